// One try at a goal, from one starting point. It mends one fault at a time, each with the smallest pull
// of the best lever, then takes back all that turns out not to be needed.
#pragma once

#include <optional>
#include <vector>

#include "games/gardiens/bots/tuning/jury.hpp"

namespace recre::gardiens::tuning {

class Attempt {
 public:
  // Each lever is pulled `spareNotches` further than needed, where the goal allows it.
  Attempt(Goal goal, Draft start, int spareNotches = 1)
      : goal_(std::move(goal)), draft_(std::move(start)), spareNotches_(spareNotches) {}

  // Tries one lever, or takes one change back. False once it is over.
  bool advance(Jury& jury);

  [[nodiscard]] const Goal& goal() const { return goal_; }
  [[nodiscard]] const Draft& draft() const { return draft_; }

  // Once it is over: what could not be mended, if anything.
  [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }
  // That fault had a mend, but each mend brought another fault back.
  [[nodiscard]] bool wentInCircles() const { return fault_ && bestMend_; }

 private:
  struct Place {
    size_t wave = 0;
    size_t group = 0;
  };

  bool takeNextFault(Jury& jury);
  void tryLever(Jury& jury, const Lever& lever);
  void takeBack(Jury& jury, const std::optional<Place>& place);

  Goal goal_;
  Draft draft_;
  int spareNotches_;
  int mends_ = 0;
  std::optional<Fault> fault_;
  std::vector<Lever> levers_;  // Left to try on the fault. The next is last.
  std::optional<Draft> bestMend_;
  bool isMet_ = false;
  std::vector<std::optional<Place>> toTakeBack_;  // An empty one stands for the gold.
};

}  // namespace recre::gardiens::tuning
