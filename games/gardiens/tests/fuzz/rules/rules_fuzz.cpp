// Levels, numbers, characters, the campaign, decisions and recordings.
#include <cmath>
#include <string>

#include <nlohmann/json.hpp>

#include "engine/core/json_layout.hpp"
#include "engine/tests/fuzz/kit/seeds.hpp"
#include "engine/tests/fuzz/kit/target.hpp"
#include "games/gardiens/bots/player.hpp"
#include "games/gardiens/formats/level_format.hpp"
#include "games/gardiens/formats/numbers_format.hpp"
#include "games/gardiens/formats/recording_format.hpp"
#include "games/gardiens/formats/recording_walks.hpp"
#include "games/gardiens/reports/text_edits.hpp"
#include "games/gardiens/rules/forecast.hpp"
#include "games/gardiens/rules/step.hpp"
#include "games/gardiens/tests/support/shipped.hpp"

namespace recre::gardiens {
namespace {

using fuzz::expect;
using fuzz::Parts;
using fuzz::Trial;

constexpr const char* dataFolder = "games/gardiens/data/";
constexpr const char* fixtures = "games/gardiens/tests/fixtures/";

// A step counts for one, and one more for each monster: a crowd must not make a run long.
constexpr int64_t workPerRun = 12'000;

const Scenario& arena() {
  static const Scenario scenario = shippedLevel("arene-pixel");
  return scenario;
}

int64_t workOf(const Game& game) {
  expect(game.gold >= 0, "gold is never owed");
  for (const Monster& monster : game.monsters) expect(std::isfinite(monster.life), "a life is a number");
  return 1 + std::ssize(game.monsters);
}

RecordedGame playSome(const Scenario& scenario, PlayerKind kind, uint32_t seed) {
  RecordedGame played(scenario.setup, seed);
  const Game& game = played.game();
  forecast(game);
  pedestalsByView(game);
  if (!canPlay(kind, *scenario.setup)) return played;
  Player player(kind, game);
  Events events;
  for (int64_t work = 0; work < workPerRun && !isOver(game); work += workOf(game))
    player.playStep(played, events);
  if (game.phase == Phase::Lost) causeOfDefeat(game);
  return played;
}

void play(const Scenario& scenario, Random& random) {
  const PlayerKind kind =
      random.chance(0.5) ? PlayerKind::Expert : static_cast<PlayerKind>(random.below(playerNames.size()));
  const RecordedGame played = playSome(scenario, kind, random.next());
  if (!random.chance(0.2)) return;
  const auto read = readRecording({"", writeRecording(scenario, played.recording())}).value;
  expect(read && !replay(read->scenario.setup, read->recording).divergedAt, "a game replays from its file");
}

std::vector<Parts> levelSeeds() {
  std::vector<Parts> seeds = {{arena().levelJson}};
  for (const std::string& path : fuzz::pathsIn(std::string(dataFolder) + "levels"))
    seeds.push_back({fuzz::compactTextOf(path)});
  seeds.push_back({fuzz::compactTextOf(std::string(fixtures) + "level_format_1.json")});
  return seeds;
}

void useLevel(Trial& trial) {
  const auto scenario = trial.take(loadScenario(shippedContent(), trial.file()));
  if (scenario) return play(*scenario, trial.random());
  // The editor's plan shows what it can of a level in error.
  Level level;
  readJson(trial.file(), [&](Field root) { describeLevel(root, level, shippedContent().numbers); });
}

// With a level that has them all at work from its first second.
std::vector<Parts> numbersSeeds() {
  Json level = Json::parse(arena().levelJson);
  level["or"] = 3000;
  Json wave = Json::array();
  for (const MonsterType& monster : shippedContent().numbers.monsters) {
    Json& group = wave.emplace_back(level["vagues"][0][0]);
    group.update({{"type", monster.id}, {"nombre", 1}});
  }
  level["vagues"] = Json::array({wave});
  return {{fuzz::compactTextOf(std::string(dataFolder) + "numbers.json"), toText(level)},
          {shippedContent().numbersJson, arena().levelJson}};
}

void useNumbers(Trial& trial) {
  Content content;
  const auto describe = [&](Field root) {
    describeNumbers(root, content.numbers);
    content.numbersJson = root.understood();
  };
  if (!trial.accepts(readJson(trial.file(), describe))) return;
  if (const auto scenario = trial.take(loadScenario(content, trial.file(1)))) play(*scenario, trial.random());
}

fuzz::Reader contentReader(const std::string& name) {
  const auto use = [name](Trial& trial) {
    if (const auto content = trial.take(loadContent(trial.folder({name + ".json"}, dataFolder))))
      builtInLevels(content->campaign);
  };
  return {name, fuzz::seedDocuments({dataFolder + name + ".json"}), use};
}

std::vector<Parts> recordingSeeds() {
  std::vector<Parts> seeds = {{fuzz::compactTextOf(std::string(fixtures) + "recording_format_2.json")}};
  for (const Scenario& scenario : {arena(), shippedLevel("monde1-1")})
    seeds.push_back({writeRecording(scenario, playSome(scenario, PlayerKind::Expert, 1).recording())});
  return seeds;
}

void useRecording(Trial& trial) {
  const auto file = trial.take(readRecording(trial.file(), NewerRules::TryWithAdvice));
  if (!file) return;
  const std::string text = writeRecording(file->scenario, file->recording);
  const auto again = readRecording({"", text}).value;
  expect(again && writeRecording(again->scenario, again->recording) == text, "a recording reads back alike");
  beforeLastWave(file->recording);
  Playback playback(file->scenario.setup, file->recording);
  Events events;
  for (int64_t work = 0; work < workPerRun && playback.advance(events); events.clear())
    work += workOf(playback.played().game());
}

void useWalks(Trial& trial) {
  const auto walks = unpackWalks(trial.part());
  if (!trial.accepts(walks.has_value())) return;
  const auto again = unpackWalks(packWalks(*walks));
  expect(again && packWalks(*again) == packWalks(*walks), "walks read back alike");
}

std::vector<Parts> walkSeeds() {
  const std::string walks = fuzz::documentOf(std::string(fixtures) + "recording_format_2.json")["marches"];
  std::vector<TimedDecision> first = unpackWalks(walks).value();
  first.resize(6);
  return {{packWalks(first)}};
}

// The fixture's decisions, less their steps, a dozen to a seed.
std::vector<Parts> decisionSeeds() {
  Json recording = fuzz::documentOf(std::string(fixtures) + "recording_format_1.json");
  std::vector<Parts> seeds(1);
  for (Json& decision : recording["decisions"]) {
    if (seeds.back().size() == 12) seeds.emplace_back();
    decision.erase(0);
    seeds.back().push_back(toText(decision));
  }
  return seeds;
}

void useDecisions(Trial& trial) {
  RecordedGame played(arena().setup, 1);
  Events events;
  for (size_t index = 0; index < std::min<size_t>(trial.parts().size(), 30); ++index) {
    Decision decision;
    const auto describe = [&](Field list) { describeDecision(list, decision, arena().setup->numbers); };
    if (!trial.accepts(readJson(trial.file(index), describe))) continue;
    const std::string before = hashOf(played.game());
    if (played.decide(decision, events)) expect(hashOf(played.game()) == before, "a refusal changes nothing");
    for (int step = 0; step < 60; ++step) played.step(events);
  }
}

void addOneToNumbers(Json& value) {
  if (value.is_number()) value = value.get<double>() + 1;
  if (!value.is_structured()) return;
  for (Json& member : value) addOneToNumbers(member);
}

// The tuner writes its numbers in the author's own text.
void useEditedText(Trial& trial) {
  Json before;
  if (!trial.accepts(readDocument(trial.file(), before))) return;
  Json after = before;
  addOneToNumbers(after);
  if (after.is_object() && !after.empty()) after.emplace("difficulte", "facile");
  withNewValues(decodeText(trial.part()), before, after);
}

}  // namespace
}  // namespace recre::gardiens

std::vector<recre::fuzz::Reader> recre::fuzz::targetReaders() {
  const std::string commented =
      "{ // Or.\n  \"or\": 120, /* ] */ \"vagues\": [[{\"nombre\": \"4\",}],], # Fin.\n}";
  return {{"level", gardiens::levelSeeds, gardiens::useLevel},
          {"numbers", gardiens::numbersSeeds, gardiens::useNumbers},
          briefly(gardiens::contentReader("characters")),
          briefly(gardiens::contentReader("campaign")),
          {"recording", gardiens::recordingSeeds, gardiens::useRecording},
          briefly({"walks", gardiens::walkSeeds, gardiens::useWalks}),
          briefly({"decisions", gardiens::decisionSeeds, gardiens::useDecisions, Layout::Sequence}),
          briefly({"edited-text", seedTexts({commented}), gardiens::useEditedText})};
}
