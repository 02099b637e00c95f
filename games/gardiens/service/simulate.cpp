#include "games/gardiens/service/simulate.hpp"

#include <chrono>
#include <iostream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "engine/platform/exit_status.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/progress_bar.hpp"
#include "engine/platform/refuse.hpp"
#include "games/gardiens/formats/outcome.hpp"
#include "games/gardiens/formats/recording_format.hpp"
#include "games/gardiens/service/story/report.hpp"

namespace recre::gardiens {
namespace {

using Clock = std::chrono::steady_clock;

double secondsSince(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

Json resultOf(const Game& game, int64_t totalSteps, double seconds) {
  Json result = outcomeOf(game);
  result["totalSteps"] = totalSteps;
  result["seconds"] = seconds;
  return result;
}

std::string storyOf(const Workbench& bench, const Game& game) {
  return wordEnding(bench, game) + "\n" +
         bench.word("game-figures", {{"waves", std::to_string(game.wavesHeld)},
                                     {"kills", std::to_string(game.kills)},
                                     {"gold", std::to_string(game.gold)},
                                     {"steps", std::to_string(game.steps)},
                                     {"seed", std::to_string(game.seed)},
                                     {"hash", hashOf(game)}});
}

// A recording holds its own level and numbers, which can make it take minutes.
Replayed replayWithProgress(const RecordingFile& file) {
  Playback playback(file.scenario.setup, file.recording);
  platform::ProgressBar progress(file.recording.steps);
  for (Events events; playback.advance(events); events.clear()) progress.show(playback.played().game().steps);
  progress.clear();
  return std::move(playback).finish();
}

std::optional<Story> whatIfOf(const Workbench& bench, const RecordingFile& file,
                              const ReplayOptions& options) {
  const auto numbers = readNumbersText(platform::readFile(platform::pathFromUtf8(options.numbersFile)));
  bench.explain(numbers.report);
  if (!numbers.value) return std::nullopt;
  const auto other = withNumbers(file, options.file, *numbers.value);
  bench.explain(other.report);
  if (!other.value) return std::nullopt;
  return tellWhatIf(other.value->scenario.setup, other.value->recording);
}

}  // namespace

int runSimulate(const Workbench& bench, const SimulateOptions& options) {
  const auto scenario = bench.loadOrExplain(options.level);
  if (!scenario) return platform::badInput;
  const Setup& setup = *scenario->setup;
  if (!canPlay(options.player, setup)) {
    const std::string player(playerNames[indexOf(options.player)]);
    return platform::refuse(bench, "player-sits-out", options.level, {{"player", player}});
  }

  const uint32_t seed = options.seed.value_or(setup.level.survival ? setup.numbers.survival.rankedSeed : 1);
  const auto start = Clock::now();
  const RecordedGame first = playGame(options.player, scenario->setup, seed);
  int64_t totalSteps = first.game().steps;
  platform::ProgressBar progress(options.games);
  for (int game = 1; game < options.games; ++game) {
    progress.show(game);
    totalSteps += playGame(options.player, scenario->setup, seed + game).game().steps;
  }
  progress.clear();
  const double seconds = secondsSince(start);

  if (!options.recordFile.empty() &&
      !bench.write(options.recordFile, writeRecording(*scenario, first.recording()))) {
    return platform::badInput;
  }
  if (options.json) {
    std::cout << toText(resultOf(first.game(), totalSteps, seconds)) << '\n';
    return platform::done;
  }
  std::cout << storyOf(bench, first.game()) << '\n';
  if (options.games > 1) {
    std::cout << bench.word("games-played", {{"games", std::to_string(options.games)},
                                             {"steps", std::to_string(totalSteps)},
                                             {"seconds", fmt::format("{:.2f}", seconds)}})
              << '\n';
  }
  return platform::done;
}

int runReplay(const Workbench& bench, const ReplayOptions& options) {
  const Loaded<RecordingFile> file = readRecording(platform::readFile(platform::pathFromUtf8(options.file)));
  bench.explain(file.report);
  if (!file.value) return platform::badInput;

  const auto start = Clock::now();
  const Replayed replayed = replayWithProgress(*file.value);
  const Game& game = replayed.played.game();
  Json result = resultOf(game, game.steps, secondsSince(start));
  result["diverged"] = replayed.divergedAt.has_value();
  std::string text = storyOf(bench, game);
  if (!options.numbersFile.empty()) {
    const auto whatIf = whatIfOf(bench, *file.value, options);
    if (!whatIf) return platform::badInput;
    result["whatIf"] = outcomeOf(whatIf->end);
    result["whatIf"]["departures"] = toJson(whatIf->departures);
    text += "\n\n" + bench.word("story-what-if") + "\n" + storyOf(bench, whatIf->end) + "\n" +
            wordDepartures(bench, whatIf->departures);
  }
  std::cout << (options.json ? toText(result) : text) << '\n';
  if (!replayed.divergedAt) return platform::done;
  bench.explain(
      {.errors = {{"diverged", options.file, "", {{"step", std::to_string(*replayed.divergedAt)}}}}});
  return platform::fellShort;
}

}  // namespace recre::gardiens
