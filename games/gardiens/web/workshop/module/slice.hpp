// Long work goes in slices, so that a newer request never waits long.
#pragma once

#include <chrono>

namespace recre::gardiens::workshop {

// Calls `advance` until it says false, which is returned, or until the slice is spent.
template <typename Advance>
bool workForASlice(Advance advance) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(20);
  while (advance()) {
    if (std::chrono::steady_clock::now() >= end) return true;
  }
  return false;
}

}  // namespace recre::gardiens::workshop
