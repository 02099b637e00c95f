#include "games/gardiens/moments/moments.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/step_clock.hpp"
#include "games/gardiens/bots/player.hpp"

namespace recre::gardiens {
namespace {

// Many monsters, apart and well into the map, with shots in the air.
double livelinessOf(const Game& game) {
  constexpr double wellIn = 10;
  double liveliness = 1.5 * static_cast<double>(game.shots.size());
  Vec2 ahead{};
  for (const Monster& monster : game.monsters) {
    const double elbowRoom =
        std::min(1.0, distance(std::exchange(ahead, monster.position), monster.position));
    liveliness += elbowRoom * std::min(1.0, monster.travelled / wellIn);
  }
  return liveliness;
}

}  // namespace

Frame Moment::frame(const Camera& camera, Ambiance ambiance) const {
  return {.game = game,
          .previous = game,
          .recent = recent.list(),
          .viewSeconds = static_cast<double>(game.steps) * stepSeconds,
          .viewSeed = game.setup->level.scenerySeed,
          .camera = camera,
          .daylight = {ambiance, ambiance},
          .reducedMotion = true};
}

std::vector<Moment> momentsOf(const std::shared_ptr<const Setup>& setup) {
  const uint32_t seed = setup->level.survival ? setup->numbers.survival.rankedSeed : 1;
  std::vector<Moment> moments{{startGame(setup, seed)}};
  RecentEvents recent;
  size_t wave = 1;
  playGame(PlayerKind::Good, setup, seed, [&](const Game& game, const Events& events) {
    recent.age(stepSeconds);
    recent.add(events);
    moments.resize(wave + 1);
    const double liveliness = livelinessOf(game);
    if (liveliness > moments[wave].liveliness) moments[wave] = {game, recent, liveliness};
    wave = game.wavesHeld + 1;
  });
  return moments;
}

}  // namespace recre::gardiens
