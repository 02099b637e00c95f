// Judges a level by who wins it.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/core/problem.hpp"
#include "games/gardiens/bots/player.hpp"

namespace recre::gardiens {

enum class Verdict { TooHard, VeryEasy, Easy, Balanced };
inline constexpr std::array<std::string_view, 4> verdictNames = {"too-hard", "very-easy", "easy", "balanced"};

Verdict verdictFor(Difficulty target);

struct PlayerRecord {
  PlayerKind kind{};
  int wins = 0;
  std::vector<int> waves;  // Held, in each game.

  // "Wins" means at least two games in three.
  [[nodiscard]] bool winsMostly() const { return wins * 3 >= static_cast<int>(waves.size()) * 2; }
  [[nodiscard]] int usualWaves() const;  // The median.
};

// Those who have something to buy there. The expert plays arenas only.
std::vector<PlayerKind> playersOf(const Setup& setup);

// What a level is at most, once this player wins it.
Verdict verdictIfWonBy(PlayerKind kind);
Verdict verdictOn(const std::vector<PlayerRecord>& players);

// How often the first wave is held by someone who spends all the gold on pedestals taken at random.
struct BeginnerRecord {
  std::optional<GuardianKind> firstBuy;  // A guardian that hardly fights, bought before the others.
  int held = 0;
  int trials = 0;

  [[nodiscard]] bool isForgiven() const { return held * 2 >= trials; }
};

struct Balance {
  std::vector<PlayerRecord> players;
  std::vector<BeginnerRecord> beginners;
  std::optional<Verdict> verdict;  // An arena has none.
  bool met = true;                 // The verdict is the one that the level's difficulty aims for.
  double closestCells = 0;         // The nearest to the gate that a monster came against the good player.
  std::vector<Problem> advice;
  int64_t steps = 0;
};

struct BalanceOptions {
  int games = 3;  // For each player, on consecutive seeds.
  uint32_t firstSeed = 1;
};

// The work comes as independent trials of at most one game each, so that it can be spread over
// threads or over a page's frames. Different trials may run at once, in any order.
class BalanceJob {
 public:
  BalanceJob(std::shared_ptr<const Setup> setup, BalanceOptions options);

  [[nodiscard]] size_t trialCount() const { return trials_.size(); }
  void run(size_t trial);

  // Once every trial has run.
  [[nodiscard]] Balance result() const;

 private:
  struct Trial {
    std::optional<PlayerKind> player;  // Empty for the beginner.
    std::optional<GuardianKind> firstBuy;
    uint32_t seed = 0;
    bool won = false;
    int waves = 0;
    double closestCells = 0;
    int64_t steps = 0;
  };

  std::shared_ptr<const Setup> setup_;
  std::vector<Trial> trials_;
};

// All of a job, on this thread.
Balance balanceOf(std::shared_ptr<const Setup> setup, BalanceOptions options = {});

}  // namespace recre::gardiens
