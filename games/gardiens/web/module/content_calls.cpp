// The calls that need no game: files, the campaign, levels.
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "games/gardiens/bots/player.hpp"
#include "games/gardiens/formats/outcome.hpp"
#include "games/gardiens/web/module/answers.hpp"
#include "games/gardiens/web/module/calls.hpp"

namespace recre::gardiens {
namespace {

Json readContent(const Call& call) {
  const DataFolder folder = call.module.folder();
  auto content = loadContent(folder);
  if (!content.value) return loaded(content.report);
  const auto art = loadArt(folder, content.value->numbers);
  content.report.append(art.report);
  if (!art.value) return loaded(content.report);
  call.module.content = std::move(content.value);
  call.module.art = *art.value;
  return loaded(content.report, answer::content(call.content()));
}

Json campaign(const Call& call) {
  std::set<std::string> won;
  for (const Json& id : call.args.at("won")) won.insert(id.get<std::string>());
  return answer::campaign(call.content().campaign, won);
}

Json checkLevel(const Call& call) {
  const auto scenario = loadScenario(call.content(), call.file(call.string("name")));
  if (!scenario.value) return loaded(scenario.report);
  return loaded(scenario.report, answer::level(*scenario.value, call.content().campaign));
}

Json simulate(const Call& call) {
  const auto scenario = loadScenario(call.content(), call.file(call.string("name")));
  if (!scenario.value) return loaded(scenario.report);
  const auto& setup = scenario.value->setup;
  const auto player = choiceOf<PlayerKind>(call.args.at("player"), playerNames);
  if (!canPlay(player, *setup)) throw std::invalid_argument("this player has nothing to buy here");
  Json outcomes = Json::array();
  for (const Json& seed : call.args.at("seeds")) {
    outcomes.push_back(outcomeOf(playGame(player, setup, seed.get<uint32_t>()).game()));
  }
  return loaded(scenario.report, std::move(outcomes));
}

}  // namespace

Calls contentCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"loadContent", readContent},
      {"campaign", campaign},
      {"checkLevel", checkLevel},
      {"simulate", simulate},
  });
  return calls;
}

}  // namespace recre::gardiens
