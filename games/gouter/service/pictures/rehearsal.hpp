// A round between bots, as a screen would see it. The same options give the same round.
#pragma once

#include <optional>

#include "games/gouter/bots/bot.hpp"
#include "games/gouter/rules/sight.hpp"
#include "games/gouter/service/pictures/shot.hpp"
#include "games/gouter/sim/world.hpp"

namespace recre::gouter {

class Rehearsal {
 public:
  // `content` and `map` must outlive it.
  Rehearsal(const Content& content, const Map& map, const ShotOptions& options);

  // Once the round is over, the scene stays as it ended.
  void step();

  [[nodiscard]] bool isOver() const { return world_.isOver(); }
  [[nodiscard]] const Sight& sight() const { return sight_; }

 private:
  const Materials* materials_;
  World world_;
  Bots bots_;
  Sight sight_;
};

struct Cue {
  int step = 0;  // How many are played when it happens.
  Event event;
};

// The event that `options.strip` asks for, if the round has one.
std::optional<Cue> findCue(const Content& content, const Map& map, const ShotOptions& options);

}  // namespace recre::gouter
