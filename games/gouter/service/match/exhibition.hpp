// A match of bots in a real room, as fast as it will go, watched by real guests.
#pragma once

#include <vector>

#include "games/gouter/party/room.hpp"

namespace recre::gouter {

struct Exhibition {
  std::vector<Member> players;  // By seat.
  int ops = 0;
  int detached = 0;  // Blocks, and not crumbs.
  int desyncs = 0;   // Audits that a guest failed.
  int audits = 0;    // That a guest answered.
  std::vector<double> opMilliseconds;
  std::vector<double> tickMilliseconds;  // Of the rounds: bots, world and messages.
  size_t busiestSecondBytes = 0;         // To one guest, during a round.
};

// One guest is there from the start. Another joins afresh in the middle of each round.
Exhibition exhibit(const Content& content, const SharedMap& map, const Settings& settings, uint32_t seed);

// The value that `share` of them do not exceed; 0 when there is none.
double percentile(std::vector<double> values, double share);

}  // namespace recre::gouter
