// A recording that can be entered at any step. It is played through once, and keeps copies of the
// game along the way. They live in memory only: a file never holds state.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "games/gardiens/rules/recording.hpp"

namespace recre::gardiens {

class Reel {
 public:
  Reel(std::shared_ptr<const Setup> setup, Recording script);

  // Plays on for up to `moves` steps and decisions.
  void wind(int moves);
  [[nodiscard]] double shareWound() const;
  // Empty until it is wound to its end.
  [[nodiscard]] const std::optional<Replayed>& whole() const { return whole_; }

  // Just after that step, before the decisions that followed it. Valid for as long as the reel.
  [[nodiscard]] Playback at(int64_t step) const;

 private:
  std::unique_ptr<const Recording> script_;  // Playbacks point to it, so it must not move.
  int64_t stepsBetweenCopies_;
  Playback head_;
  std::vector<Playback> copies_;
  std::optional<Replayed> whole_;
};

}  // namespace recre::gardiens
