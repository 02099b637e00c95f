#include <nlohmann/json.hpp>

#include "games/gardiens/formats/outcome.hpp"
#include "games/gardiens/formats/recording_format.hpp"
#include "games/gardiens/formats/recording_walks.hpp"

namespace recre::gardiens {
namespace {

Json entryOf(const TimedDecision& timed, const Numbers& numbers) {
  Json entry = Json::array({timed.step, decisionNames[timed.decision.index()]});
  const auto addAim = [&](Aim aim) { entry.insert(entry.end(), {pointOf(aim).x, pointOf(aim).y}); };
  std::visit(
      [&](const auto& choice) {
        if constexpr (requires { choice.pedestal; }) entry.push_back(indexOf(choice.pedestal));
        if constexpr (requires { choice.kind; }) entry.push_back(numbers[choice.kind].id);
        if constexpr (requires { choice.target; }) addAim(choice.target);
        if constexpr (requires { choice.to; }) addAim(choice.to);
      },
      timed.decision);
  return entry;
}

}  // namespace

std::string writeRecording(const Scenario& scenario, const Recording& recording) {
  const auto [listed, walks] = setWalksApart(recording.decisions);
  Json decisions = Json::array();
  for (const TimedDecision& timed : listed) decisions.push_back(entryOf(timed, scenario.setup->numbers));
  Json checks = Json::array();
  for (const Checkpoint& check : recording.checks) {
    checks.push_back(
        {{"pas", check.step}, {"or", check.gold}, {"battus", check.kills}, {"empreinte", check.hash}});
  }
  Json file = {{"format", walks.empty() ? 1 : recordingFormat},
               {"regles", scenario.setup->rules},
               {"graine", recording.seed},
               {"pas", recording.steps},
               {"niveau", Json::parse(scenario.levelJson)},
               {"chiffres", Json::parse(scenario.numbersJson)},
               {"decisions", std::move(decisions)},
               {"controles", std::move(checks)}};
  if (!walks.empty()) file["marches"] = packWalks(walks);
  return toText(file) + "\n";
}

Json outcomeOf(const Game& game) {
  return {{"won", game.phase == Phase::Won},
          {"waves", game.wavesHeld},
          {"kills", game.kills},
          {"gold", game.gold},
          {"steps", game.steps},
          {"hash", hashOf(game)}};
}

}  // namespace recre::gardiens
