// The host's work on every built-in map, with all eight characters: four bots, and four who press keys at
// random.
#include <algorithm>
#include <chrono>
#include <filesystem>
#include <set>

#include "engine/bench/measure.hpp"
#include "engine/platform/files.hpp"
#include "games/gouter/bots/bot.hpp"
#include "games/gouter/formats/content.hpp"
#include "games/gouter/maps/map_folder.hpp"
#include "games/gouter/tests/sim/mashing.hpp"

namespace recre::gouter {
namespace {

constexpr size_t manyBlocks = 20;

struct Timings {
  std::vector<double> ops;
  std::vector<double> ticks;

  void append(const Timings& other) {
    ops.insert(ops.end(), other.ops.begin(), other.ops.end());
    ticks.insert(ticks.end(), other.ticks.begin(), other.ticks.end());
  }
};

// A tick counts if at least `blocks` are falling as it begins.
Timings timeRound(const Content& content, const Map& map, const RoundOptions& options, int steps,
                  size_t blocks) {
  World world(content, map, options);
  enterEveryone(world);
  Random random(options.seed, 1);
  Bots bots(content, options.seed);
  Inputs inputs{};
  Timings timings;
  for (int step = 0; step < steps; ++step) {
    mash(inputs, random);
    for (Seat seat = options.seed % 2; seat < seatCount; seat += 2)
      inputs[seat] = bots.play(seat, world.terrain(), world.snapshot());
    StepNews news;
    const bool counts = world.blocks().size() >= blocks;
    const auto start = std::chrono::steady_clock::now();
    world.step(inputs, news);
    const std::chrono::duration<double, std::milli> spent = std::chrono::steady_clock::now() - start;
    if (counts) timings.ticks.push_back(spent.count());
    timings.ops.insert(timings.ops.end(), news.opMilliseconds.begin(), news.opMilliseconds.end());
  }
  return timings;
}

// Two dozen balls of sponge in the sky. Nothing holds them, so they fall as the round begins.
Map withHail(Map map, const Materials& materials) {
  for (int index = 0; index < 24; ++index) {
    const int x = map.terrain.width() * (index + 4) / 31;
    apply(map.terrain, materials, Fill{{x, 30 + index % 2 * 20, 20 + index % 3 * 3}, material::sponge});
  }
  return map;
}

int measureMaps() {
  const auto content = loadContent(platform::openFolder("games/gouter/data")).value;
  if (!content) return 2;
  const std::filesystem::directory_iterator maps("games/gouter/data/maps");
  for (const std::filesystem::path& folder : std::set<std::filesystem::path>(begin(maps), end(maps))) {
    const auto map = loadMap(openMapFolder(folder), content->materials).value;
    if (!map) return 2;
    const Timings round = timeRound(*content, *map, {.seconds = 60}, 60 * 60, 0);
    printMeasure(map->id + ": an op with flood fill and colliders, p99", percentileOf(round.ops, 99), "ms",
                 {.atMost = 0.5});
    printMeasure(map->id + ": a tick with 8 players, p99", percentileOf(round.ticks, 99), "ms",
                 {.atMost = 2});
    printMeasure(map->id + ": the slowest tick", *std::max_element(round.ticks.begin(), round.ticks.end()),
                 "ms");
    const Map hail = withHail(*map, content->materials);
    Timings storms;
    for (uint32_t seed = 1; seed <= 4; ++seed)
      storms.append(timeRound(*content, hail, {.seed = seed}, 180, manyBlocks));
    printMeasure(map->id + ": a tick with 8 players and 20 falling blocks, p99",
                 percentileOf(storms.ticks, 99), "ms", {.atMost = 2});
  }
  return 0;
}

}  // namespace
}  // namespace recre::gouter

int main() { return recre::gouter::measureMaps(); }
