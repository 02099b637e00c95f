// How a simulated player leads the hero.
#pragma once

#include <optional>
#include <vector>

#include "games/gardiens/bots/habits.hpp"
#include "games/gardiens/bots/seat.hpp"

namespace recre::gardiens {

class HeroPilot {
 public:
  explicit HeroPilot(Habits::Skill skill) : skill_(skill) {}

  // Notes where monsters fall, which tells where to stand next.
  void watch(const Events& events);
  void prepare(Seat& seat);
  void lead(Seat& seat);

 private:
  Habits::Skill skill_;
  std::vector<double> fellAt_;   // Along the path, during this wave.
  std::optional<double> post_;   // Along the path.
  std::optional<Vec2> shelter_;  // While he is away to heal.
};

}  // namespace recre::gardiens
