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
  std::optional<Verdict> before;       // An arena has none.
  std::optional<tuning::Draft> draft;  // Empty when the target is not reached,
  std::optional<Problem> obstacle;     // for this reason.
  BalanceOptions confirmedOn;          // Seeds that had no part in the tuning.
};

class TuneJob {
 public:
  TuneJob(std::shared_ptr<const Setup> setup, Difficulty target);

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
  Tuning result_;
  bool isOver_ = false;
  std::vector<tuning::Attempt> planned_;  // The next is last.
  std::optional<tuning::Attempt> attempt_;
  BalanceOptions freshSeeds_ = {.games = 9, .firstSeed = 1001};
  int retries_ = 0;
};

}  // namespace recre::gardiens
