#include "games/gouter/party/keypad.hpp"

namespace recre::gouter {

void Keypad::press(Input input) {
  constexpr size_t mostStepsBehind = 6;  // Past it, taps are lost rather than played ever later.
  const uint8_t changed = input.keys ^ (pending_.empty() ? held_ : pending_.back().input).keys;
  const bool undoesAChange = !pending_.empty() && (pending_.back().changedKeys & changed) != 0;
  if (pending_.empty() || (undoesAChange && pending_.size() < mostStepsBehind)) pending_.emplace_back();
  pending_.back().input = input;
  pending_.back().changedKeys |= changed;
}

Input Keypad::next() {
  if (!pending_.empty()) {
    held_ = pending_.front().input;
    pending_.pop_front();
  }
  return held_;
}

}  // namespace recre::gouter
