// Quick estimates of what a side could do in one turn. They go by distance, and ignore sight and obstacles.
#pragma once

#include <optional>
#include <vector>

#include "games/duel/rules/round.hpp"

namespace recre::duel {

// To its first target, bonuses aside.
int damageOf(const Spell& spell);

class Threats {
 public:
  // The viewer's hands are read. The other side's are guessed from their decks and the cards seen played.
  Threats(const Content& content, Side viewer);

  // The damage that the side could deal with these action points, walks included.
  [[nodiscard]] double firepower(const Round& round, Side side, int points) const;

  [[nodiscard]] int damageOfCard(CardId card) const { return damages_[static_cast<size_t>(card)]; }

 private:
  struct Attacks;

  void listAttacks(const Round& round, const Piece& piece, Attacks& attacks) const;

  Side viewer_;
  std::vector<int> damages_;  // By card.
};

// The action points that the side needs to hold every site of its ritual. None with too few pieces.
std::optional<int> pointsToRitual(const Round& round, Side side);

}  // namespace recre::duel
