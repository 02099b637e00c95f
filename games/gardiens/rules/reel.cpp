#include "games/gardiens/rules/reel.hpp"

#include <algorithm>

namespace recre::gardiens {
namespace {

// Each copy holds the decisions so far, so a recording that has very many gets fewer copies.
int64_t spacingOfCopies(const Recording& script) {
  constexpr int64_t closest = 600;
  constexpr int64_t mostCopies = 256;
  constexpr int64_t mostDecisionsHeld = 1000000;
  const auto decisions = static_cast<int64_t>(script.decisions.size());
  const int64_t copies = std::clamp<int64_t>(mostDecisionsHeld / (decisions + 1), 1, mostCopies);
  return std::max(closest, script.steps / copies);
}

}  // namespace

Reel::Reel(std::shared_ptr<const Setup> setup, Recording script)
    : script_(std::make_unique<const Recording>(std::move(script))),
      stepsBetweenCopies_(spacingOfCopies(*script_)),
      head_(std::move(setup), *script_),
      copies_{head_} {}

void Reel::wind(int moves) {
  constexpr int monstersInAMove = 32;
  for (Events events; moves > 0 && !whole_; events.clear()) {
    moves -= 1 + static_cast<int>(head_.played().game().monsters.size()) / monstersInAMove;
    if (!head_.advance(events)) whole_ = Playback(head_).finish();
    if (head_.played().game().steps == static_cast<int64_t>(copies_.size()) * stepsBetweenCopies_)
      copies_.push_back(head_);
  }
}

double Reel::shareWound() const {
  if (whole_) return 1;
  return static_cast<double>(head_.played().game().steps) / static_cast<double>(script_->steps + 1);
}

Playback Reel::at(int64_t step) const {
  const auto latest = static_cast<int64_t>(copies_.size()) - 1;
  Playback playback = copies_[std::clamp<int64_t>(step / stepsBetweenCopies_, 0, latest)];
  for (Events events; playback.played().game().steps < step && playback.advance(events);) events.clear();
  return playback;
}

}  // namespace recre::gardiens
