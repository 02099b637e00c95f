// `recre gouter shot`: a picture of a round between bots, from the page's own renderer.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/gouter/rules/event.hpp"
#include "games/gouter/service/workbench/workbench.hpp"

namespace recre::gouter {

struct ShotOptions {
  std::string map = referenceMap;
  int players = seatCount;              // With none, the cake alone.
  Character first = Character::Castor;  // Of the first seat. The others follow in their order.
  uint32_t seed = 1;
  int roundSeconds = 180;
  int atSeconds = 0;
  int follow = 0;               // Sees what this player sees, from 1. With 0, watches.
  std::vector<double> closeUp;  // Empty, or its x, y and width in pixels of cake.

  // A sheet of frames round the first such event from `atSeconds` on.
  std::optional<EventKind> strip;
  std::optional<Character> by;
  int minRadius = 0;
  int frames = 12;
  int stepsApart = 3;

  bool isPoster = false;  // The box's cover, rather than a round.
  std::string size = "1280x720";
  std::string file;
};

int runShot(const Workbench& bench, const ShotOptions& options);

}  // namespace recre::gouter
