// Has the simulated players try drafts of one level. It never plays the same game twice.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "games/gardiens/bots/balance.hpp"
#include "games/gardiens/bots/tuning/draft.hpp"

namespace recre::gardiens::tuning {

// Who must win every game, and who must lose every game. It asks more than a verdict does, as a margin.
struct Goal {
  std::vector<PlayerKind> winners;
  std::vector<PlayerKind> losers;
};

struct Fault {
  PlayerKind player{};
  std::optional<size_t> lostWave;  // From 0. Empty: he should lose, and wins.
};

class Jury {
 public:
  Jury(std::shared_ptr<const Setup> setup, int64_t mostEffort)
      : setup_(std::move(setup)), mostEffort_(mostEffort) {}

  [[nodiscard]] const Setup& setup() const { return *setup_; }
  [[nodiscard]] Draft original() const { return {setup_->level.gold, setup_->level.waves}; }

  // Grows with the time spent playing, and is the same on every machine.
  [[nodiscard]] int64_t effort() const { return effort_; }

  // From then on, games are cut short and its answers mean nothing.
  [[nodiscard]] bool isSpent() const { return effort_ > mostEffort_; }

  // A quick guess, from one game.
  bool holdsOnce(const Draft& draft, PlayerKind player, size_t waves);

  // These four play the seeds that are tuned on: at first, the usual verdict's and a few more.
  bool alwaysHolds(const Draft& draft, PlayerKind player, size_t waves);
  bool neverHolds(const Draft& draft, PlayerKind player, size_t waves);
  size_t fewestWaves(const Draft& draft, PlayerKind player);
  std::optional<Fault> faultIn(const Draft& draft, const Goal& goal);

  // From now on, also tunes on those of `seeds` where the goal is missed.
  void learnFrom(const Draft& draft, const Goal& goal, BalanceOptions seeds);

  // Plays one of the games that `verdictOf` needs. False when none is left.
  bool playOneFor(const Draft& draft, BalanceOptions seeds);
  Verdict verdictOf(const Draft& draft, BalanceOptions seeds);

 private:
  // Of the first `waves`.
  size_t wavesHeld(const Draft& draft, PlayerKind player, uint32_t seed, size_t waves);

  std::shared_ptr<const Setup> setup_;
  int64_t mostEffort_;
  std::vector<uint32_t> seeds_ = {1, 2, 3, 4, 5, 6};
  std::map<std::vector<double>, size_t> played_;
  int64_t effort_ = 0;
};

}  // namespace recre::gardiens::tuning
