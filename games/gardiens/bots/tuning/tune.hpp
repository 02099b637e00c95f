// Changes a level's wave sizes, spacing and gold, as little as it can find, until it gets the verdict
// that a difficulty aims for. The same level always gives the same result.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/core/problem.hpp"
#include "games/gardiens/bots/tuning/attempt.hpp"

namespace recre::gardiens {

struct Tuning {
  Difficulty target{};
  std::optional<Verdict> before;       // None for an arena, or a level too long to judge.
  std::optional<tuning::Draft> draft;  // Empty when the target is not reached,
  std::optional<Problem> obstacle;     // for this reason.
  BalanceOptions confirmedOn;          // Seeds that had no part in the tuning.
};

// In the jury's unit of effort, of which a core spends about 400 million a second.
struct TuneAllowance {
  int64_t toReach = 1'600'000'000;
  int64_t toImprove = 200'000'000;  // Until then, it looks for a smaller change than one that works.
};

class TuneJob {
 public:
  TuneJob(std::shared_ptr<const Setup> setup, Difficulty target, TuneAllowance allowance = {});

  // Plays a few games. False once the result is there.
  bool advance();

  // The share of its allowance that is spent. Most levels need little of it.
  [[nodiscard]] double progress() const;
  [[nodiscard]] const Tuning& result() const { return result_; }

 private:
  bool begin();
  void planAttempts();
  bool takeNextAttempt();
  void judge(const tuning::Attempt& attempt);
  bool isConfirmed(const tuning::Draft& draft);
  bool finish();

  tuning::Jury jury_;
  TuneAllowance allowance_;
  Tuning result_;
  bool isPlanned_ = false;
  bool isOver_ = false;
  std::optional<size_t> unheldWave_;      // While that is the obstacle.
  std::vector<tuning::Attempt> planned_;  // The next is last.
  std::optional<tuning::Attempt> attempt_;
  BalanceOptions freshSeeds_ = {.games = 9, .firstSeed = 1001};
  int retries_ = 0;
};

}  // namespace recre::gardiens
