// The one evaluation, of `greedy` and `search` alike: by how much a side leads, in points of life.
// It reads nothing that is hidden from that side.
#pragma once

#include "games/duel/bots/threats.hpp"

namespace recre::duel {

class Appraiser {
 public:
  static constexpr double victory = 1000;

  Appraiser(const Content& content, Side side) : side_(side), threats_(content, side) {}

  // A position is worth what it leaves to the other side, so the turn is ended first if it is still going.
  double endTurnAndAppraise(Round& round) const;

  // What the side to play could still do with the action points that it has left.
  [[nodiscard]] double followUp(const Round& round) const;

 private:
  [[nodiscard]] double prospectsOf(const Round& round, Side side) const;
  [[nodiscard]] double cardsOf(const Round& round, const Piece& sorcerer) const;
  [[nodiscard]] double worthOfTrap(const Round& round, const Trap& trap) const;

  Side side_;
  Threats threats_;
};

}  // namespace recre::duel
