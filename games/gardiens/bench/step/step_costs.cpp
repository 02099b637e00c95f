// What one step costs: its allocations, and how it grows with the number of monsters.
#include <algorithm>
#include <cstdlib>
#include <ctime>

#include "engine/bench/measure.hpp"
#include "engine/platform/files.hpp"
#include "games/gardiens/bots/player.hpp"
#include "games/gardiens/formats/content.hpp"
#include "games/gardiens/rules/step.hpp"

namespace {

size_t& allocationCount() {
  static size_t count = 0;
  return count;
}

}  // namespace

// Once these are inlined, GCC takes the pairing of `new` with `free` for a mistake.
[[gnu::noinline]] void* operator new(size_t size) {
  ++allocationCount();
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, size_t /*size*/) noexcept { std::free(memory); }

namespace recre::gardiens {
namespace {

// Plays the good player's game again, counting only inside `step`.
size_t allocationsInSteps(const std::shared_ptr<const Setup>& setup) {
  const Recording recording = playGame(PlayerKind::Good, setup, 1).recording();
  Game game = startGame(setup, recording.seed);
  Events events;
  events.reserve(1024);
  size_t allocations = 0;
  for (auto next = recording.decisions.begin(); !isOver(game); events.clear()) {
    for (; next != recording.decisions.end() && next->step == game.steps; ++next) {
      if (decide(game, next->decision, events)) std::abort();
    }
    const size_t before = allocationCount();
    step(game, events);
    allocations += allocationCount() - before;
  }
  return allocations;
}

// The level's last wave, `crowding` times as dense and out of reach of death, against its full defence.
double secondsPerStep(const Setup& original, int crowding) {
  Level level = original.level;
  level.gold = 100000;
  level.waves = {level.waves.back()};
  for (Group& group : level.waves.front()) {
    group.count *= crowding;
    group.spacingSeconds /= crowding;
    group.strength = 1e6;
  }
  const auto setup = std::make_shared<const Setup>(original.numbers, level);
  int64_t steps = 0;
  const std::clock_t start = std::clock();
  for (uint32_t seed = 1; std::clock() - start < CLOCKS_PER_SEC / 2; ++seed) {
    steps += playGame(PlayerKind::Good, setup, seed).game().steps;
  }
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / static_cast<double>(steps);
}

void measure() {
  const DataFolder folder = platform::openFolder("games/gardiens/data");
  const Content content = loadContent(folder).value.value();
  const auto setupOf = [&](const std::string& id) {
    return loadScenario(content, folder(levelPath(id))).value.value().setup;
  };
  size_t allocations = 0;
  for (const std::string& id : builtInLevels(content.campaign))
    allocations += allocationsInSteps(setupOf(id));
  printMeasure("Allocations in steps, over every level", static_cast<double>(allocations), "", {.atMost = 0});

  const auto setup = setupOf("monde3-3");
  printMeasure("A step with ten times the monsters", secondsPerStep(*setup, 10) / secondsPerStep(*setup, 1),
               "times dearer", {.atMost = 12});
}

}  // namespace
}  // namespace recre::gardiens

int main() { recre::gardiens::measure(); }
