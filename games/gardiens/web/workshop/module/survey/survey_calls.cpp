// The balance workshop's games, one a call. calls.ts describes them.
#include <map>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "games/gardiens/bots/balance.hpp"
#include "games/gardiens/bots/story/ledger.hpp"
#include "games/gardiens/bots/story/story.hpp"
#include "games/gardiens/formats/ids.hpp"
#include "games/gardiens/formats/recording_format.hpp"
#include "games/gardiens/reports/dummy_report.hpp"
#include "games/gardiens/web/workshop/module/topics.hpp"

namespace recre::gardiens::workshop {
namespace {

struct SurveyDesk {
  std::shared_ptr<const Setup> setup;
  DefenceMeter meter;
  std::map<std::string, RecordingFile> games;
};

const std::shared_ptr<const Setup>& surveyedSetup(const Call& call) {
  const auto& setup = deskOf<SurveyDesk>(call).setup;
  if (!setup) throw std::logic_error("no level is open");
  return setup;
}

Json damageAnswer(const Numbers& numbers, const DamageTally& tally) {
  Json damage = Json::object();
  const auto add = [&](std::string_view id, double dealt) {
    if (dealt > 0) damage[std::string(id)] = dealt;
  };
  for (size_t kind = 0; kind < tally.guardians.size(); ++kind)
    add(numbers.guardians[kind].id, tally.guardians[kind]);
  add(heroId, tally.hero);
  add(meteorDealer, tally.meteor);
  return damage;
}

Json ledgerAnswer(const Call& call, const Ledger& ledger) {
  // It takes a game on the training ground for each guardian and each monster.
  const bool withDefence = call.flag("withDefence");
  DefenceMeter& meter = deskOf<SurveyDesk>(call).meter;
  Json waves = Json::array();
  for (const WaveLedger& wave : ledger.waves) {
    waves.push_back({{"closest", wave.closestCells},
                     {"fall", wave.fallCells ? Json(*wave.fallCells) : Json()},
                     {"spent", wave.spent},
                     {"goldAtLaunch", wave.goldAtLaunch},
                     {"bounties", wave.bounties},
                     {"bonus", wave.bonus},
                     {"harvest", wave.harvest},
                     {"threat", wave.threat},
                     {"defence", withDefence ? Json(meter.defenceIn(ledger, waves.size())) : Json()},
                     {"damage", damageAnswer(ledger.end.setup->numbers, wave.damage)}});
  }
  const char* unwon = ledger.end.phase == Phase::Lost ? "lost" : "unfinished";
  const auto [late, dropped, replaced] = ledger.departures;
  return {{"ending", ledger.end.phase == Phase::Won ? "won" : unwon},
          {"wavesHeld", ledger.end.wavesHeld},
          {"waves", std::move(waves)},
          {"isFaithful", ledger.isFaithful},
          {"departures", {{"late", late}, {"dropped", dropped}, {"replaced", replaced}}}};
}

Json useNumbers(const Call& call) {
  auto content = loadContent(call.module.folder());
  if (content.value) call.module.content = std::move(content.value);
  return toJson(content.report);
}

Json openSurvey(const Call& call) {
  auto& desk = deskOf<SurveyDesk>(call);
  const auto scenario = loadScenario(call.content(), {"", std::string(call.bytes)});
  desk.setup = scenario.value ? scenario.value->setup : nullptr;
  desk.meter = {};
  return toJson(scenario.report);
}

Json surveyPlayer(const Call& call) {
  const auto player = choiceOf<PlayerKind>(call.args.at("player"), playerNames);
  return ledgerAnswer(call, ledgerOf(player, surveyedSetup(call), BalanceOptions{}.firstSeed));
}

Json keepGame(const Call& call) {
  auto read = readRecording({call.string("id"), std::string(call.bytes)});
  if (read.value) deskOf<SurveyDesk>(call).games.insert_or_assign(call.string("id"), std::move(*read.value));
  return toJson(read.report);
}

Json surveyGame(const Call& call) {
  const RecordingFile& game = deskOf<SurveyDesk>(call).games.at(call.string("id"));
  const auto& own = game.scenario.setup;
  const auto& setup = call.flag("asPlayed") ? own : surveyedSetup(call);
  // Decisions name guardians and blessings by their places.
  if (idsOf(own->numbers.guardians) != idsOf(setup->numbers.guardians) ||
      idsOf(own->numbers.blessings) != idsOf(setup->numbers.blessings))
    return nullptr;
  return ledgerAnswer(call, ledgerOf(game.recording, setup));
}

Json tryOnDummies(const Call& call) {
  const Numbers& numbers = call.content().numbers;
  const auto guardian = choiceOf<GuardianKind>(call.args.at("guardian"), idsOf(numbers.guardians));
  Json rows = Json::array();
  for (const DummyRow& row : tryEachLevel(numbers, guardian)) rows.push_back(dummyReport(numbers, row));
  return rows;
}

}  // namespace

Calls surveyCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"useNumbers", useNumbers},
      {"openSurvey", openSurvey},
      {"surveyPlayer", surveyPlayer},
      {"keepGame", keepGame},
      {"surveyGame", surveyGame},
      {"tryOnDummies", tryOnDummies},
  });
  return calls;
}

}  // namespace recre::gardiens::workshop
