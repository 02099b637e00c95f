#include "games/gardiens/bots/beginner.hpp"

#include "games/gardiens/rules/decisions.hpp"
#include "games/gardiens/rules/step.hpp"

namespace recre::gardiens {
namespace {

bool hardlyFights(const GuardianStats& stats) { return !stats.attacks() || stats.gust; }

template <typename Visit>
void forEachOnSale(const Setup& setup, Visit visit) {
  for (size_t kind = 0; kind < setup.numbers.guardians.size(); ++kind) {
    const GuardianStats& stats = setup.numbers.guardians[kind].levels.front();
    if (setup.level.arrivals[kind] == 1 && stats.price <= setup.level.gold)
      visit(static_cast<GuardianKind>(kind), stats);
  }
}

std::optional<GuardianKind> cheapestFighter(const Setup& setup) {
  std::optional<GuardianKind> cheapest;
  forEachOnSale(setup, [&](GuardianKind kind, const GuardianStats& stats) {
    if (!hardlyFights(stats) && (!cheapest || stats.price < setup.numbers[*cheapest].levels.front().price))
      cheapest = kind;
  });
  return cheapest;
}

}  // namespace

std::vector<GuardianKind> trapsIn(const Setup& setup) {
  std::vector<GuardianKind> traps;
  forEachOnSale(setup, [&](GuardianKind kind, const GuardianStats& stats) {
    if (hardlyFights(stats)) traps.push_back(kind);
  });
  return traps;
}

Game playFirstWaveAtRandom(std::shared_ptr<const Setup> setup, std::optional<GuardianKind> firstBuy,
                           uint32_t seed) {
  const std::optional<GuardianKind> fighter = cheapestFighter(*setup);
  Game game = startGame(std::move(setup), seed);
  Events events;

  std::vector<PedestalId> vacant(game.pedestalsAwake);
  for (size_t index = 0; index < vacant.size(); ++index) vacant[index] = static_cast<PedestalId>(index);
  Random whim(seed, 1);
  for (auto kind = firstBuy ? firstBuy : fighter; kind && !vacant.empty(); kind = fighter) {
    const auto chosen = vacant.begin() + whim.below(static_cast<int>(vacant.size()));
    if (decide(game, Build{*chosen, *kind}, events)) break;
    vacant.erase(chosen);
  }

  if (decide(game, LaunchWave{}, events)) return game;
  for (; game.phase == Phase::Fighting; events.clear()) step(game, events);
  return game;
}

}  // namespace recre::gardiens
