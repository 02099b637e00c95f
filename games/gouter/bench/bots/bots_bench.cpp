// Bots on every built-in map: what they cost the host, how their brawls sound, and who wins.
#include <algorithm>
#include <chrono>

#include "engine/audio/measures/loudness.hpp"
#include "engine/bench/measure.hpp"
#include "engine/platform/files.hpp"
#include "games/gouter/formats/content.hpp"
#include "games/gouter/maps/map_folder.hpp"
#include "games/gouter/service/audio/brawl.hpp"
#include "games/gouter/service/balance/survey.hpp"
#include "games/gouter/service/workbench/workbench.hpp"

namespace recre::gouter {
namespace {

constexpr double brawlSeconds = 45;

std::vector<double> timeTicks(const Content& content, const Map& map) {
  std::vector<double> ticks;
  auto last = std::chrono::steady_clock::now();
  playBotRound(content, map, drawLineup(1, seatCount, brawlSeconds), [&](const World&, const StepNews&) {
    const auto now = std::chrono::steady_clock::now();
    ticks.push_back(std::chrono::duration<double, std::milli>(now - last).count());
    last = now;
  });
  return ticks;
}

// A seed always gives the same round, so each tick keeps its better time: the rest is other programs'.
void measureTicks(const Content& content, const std::vector<Map>& maps) {
  double worst = 0;
  for (const Map& map : maps) {
    std::vector<double> ticks = timeTicks(content, map);
    const std::vector<double> again = timeTicks(content, map);
    for (size_t index = 0; index < ticks.size(); ++index) ticks[index] = std::min(ticks[index], again[index]);
    worst = std::max(worst, percentileOf(ticks, 99));
  }
  printMeasure("A step of the world and its eight bots, p99 on the worst map", worst, "ms", {.atMost = 2});
}

void measureBrawls(const Content& content, const std::vector<Map>& maps, const sound::EffectBook& book,
                   const sound::Music& music) {
  double peak = audio::silentLufs;
  double loudness = audio::silentLufs;
  double covered = 0;
  for (const Map& map : maps) {
    const sound::Tape tape = tapeBrawl(content, map, book, music, 1, brawlSeconds);
    const audio::Stereo mix = tape.mix();
    peak = std::max(peak, audio::peakLevel(mix));
    loudness = std::max(loudness, audio::integratedLoudness(mix));
    covered = std::max(covered, audio::coveredShare(tape.music(), tape.effects(), 10));
  }
  printMeasure("An eight-player brawl's peak, with no limiter", peak, "dBFS", {.atMost = -1});
  printMeasure("An eight-player brawl's loudness", loudness, "LUFS", {.atMost = -14});
  printMeasure("Time that its effects are 10 LU over the music", 100 * covered, "%", {.atMost = 2});
}

void measureBalance(const Content& content, const std::vector<Map>& maps) {
  const Survey survey = runSurvey(content, maps, {});
  for (const MapSurvey& map : survey.maps) {
    printMeasure(map.id + ": handovers of the cherry", map.handovers, "a match",
                 {.atLeast = fewestHandovers});
    printMeasure(map.id + ": fallen blocks", map.blocks, "a match", {.atLeast = fewestBlocks});
    printMeasure(map.id + ": longest stall", map.longestStall.seconds, "s", {.atMost = longestStallSeconds});
  }
  const auto [worst, best] = std::minmax_element(
      survey.characters.begin(), survey.characters.end(),
      [](const CharacterSurvey& a, const CharacterSurvey& b) { return a.winRatio() < b.winRatio(); });
  printMeasure("The best character's wins in 200 matches", best->winRatio(), "× its share",
               {.atMost = widestWinRatio});
  printMeasure("The worst character's wins in 200 matches", worst->winRatio(), "× its share",
               {.atLeast = 1 / widestWinRatio});
}

int measureBots() {
  const DataFolder folder = platform::openFolder("games/gouter/data");
  const auto content = loadContent(folder).value;
  const auto book = sound::loadEffectBook(folder).value;
  const auto music = sound::loadMusic(folder).value;
  if (!content || !book || !music) return 2;
  std::vector<Map> maps;
  for (const auto& path : foldersIn("games/gouter/data/maps")) {
    auto map = loadMap(openMapFolder(path), content->materials).value;
    if (!map) return 2;
    maps.push_back(std::move(*map));
  }
  // In the order of `recre gouter balance`, so that it plays the same matches.
  std::stable_partition(maps.begin(), maps.end(), [](const Map& map) { return map.id == referenceMap; });
  measureTicks(*content, maps);
  measureBrawls(*content, maps, *book, *music);
  measureBalance(*content, maps);
  return 0;
}

}  // namespace
}  // namespace recre::gouter

int main() { return recre::gouter::measureBots(); }
