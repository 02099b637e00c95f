// What each player did, and the trophies that come of it.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "games/gouter/rules/input.hpp"

namespace recre::gouter {

struct Tally {
  int cherrySteps = 0;  // Sixty make a point.
  int pixelsDug = 0;
  int pixelsBuilt = 0;
  int pixelsBroughtDown = 0;
  int ownFalls = 0;     // Out with nobody else to blame.
  int blamedFalls = 0;  // Out soon after someone's blow, or under someone's block.
  int blasts = 0;
  int pickUps = 0;  // The cherry and the items.

  [[nodiscard]] int score() const { return cherrySteps / 60; }
};

using Tallies = std::array<Tally, seatCount>;

enum class Trophy : uint8_t { Glutton, Kamikaze, Developer, NotTheirFault, Pyrotechnist, Picker };
inline constexpr std::array<std::string_view, 6> trophyIds = {"glouton",      "kamikaze",   "promoteur",
                                                              "pas-sa-faute", "artificier", "cueilleur"};

struct Award {
  Trophy trophy = Trophy::Glutton;
  std::vector<Seat> seats;  // All who tie; none when nobody did such a thing.
  int figure = 0;  // Pixels dug, own falls, pixels built or brought down, blamed falls, blasts, pick-ups.
};

// One for each trophy, in their order.
std::vector<Award> awardsOf(const Tallies& tallies);

}  // namespace recre::gouter
