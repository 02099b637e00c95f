// All that a simulated player holds of a game: a view of it, and a way to decide.
#pragma once

#include "games/gardiens/rules/recording.hpp"

namespace recre::gardiens {

class Seat {
 public:
  Seat(RecordedGame& played, Events& events) : played_(played), events_(events) {}

  [[nodiscard]] const Game& game() const { return played_.game(); }
  [[nodiscard]] bool can(const Decision& decision) const { return !check(game(), decision); }

  // Whether it was accepted.
  bool attempt(const Decision& decision) { return !played_.decide(decision, events_); }

 private:
  RecordedGame& played_;
  Events& events_;
};

}  // namespace recre::gardiens
