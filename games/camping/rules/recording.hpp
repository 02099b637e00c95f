// A game as it is kept: no state, but all that is needed to play it again.
#pragma once

#include <vector>

#include "games/camping/rules/move.hpp"

namespace recre::camping {

struct Recording {
  Content content;  // Its own copy, so that it outlives any change to the built-in cards.
  Setup setup;
  std::vector<Move> moves;
};

struct RecordedGame {
  Recording recording;
  Game game;  // After the last move.
};

}  // namespace recre::camping
