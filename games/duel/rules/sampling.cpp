// Guesses at the other side's secrets, for `sampleRound`.
#include <algorithm>

#include "games/duel/rules/board.hpp"
#include "games/duel/rules/hands.hpp"
#include "games/duel/rules/observation.hpp"

namespace recre::duel {
namespace {

int8_t guessThreshold(Random& random) {
  return static_cast<int8_t>(lowestThreshold + random.below(highestThreshold - lowestThreshold + 1));
}

// Somewhere that its caster could lay it from where it stands now.
void guessHiddenTrap(Round& round, const Piece& caster, CardId card, Random& random) {
  const auto isOwn = [&](const Trap& trap) { return trap.owner == caster.side; };
  if (static_cast<size_t>(std::count_if(round.traps.begin(), round.traps.end(), isOwn)) >= maxTraps) return;
  Cells free;
  for (const Cell cell : cellsAround(round, caster.at, round.content->card(card).aims.front().range)) {
    if (isVacant(round, cell) && trapAt(round, cell, caster.side) == nullptr) free.add(cell);
  }
  if (free.empty()) return;
  const Cell at = free[static_cast<size_t>(random.below(static_cast<int>(free.size())))];
  const int8_t threshold = guessThreshold(random);
  const auto power = static_cast<int8_t>(round.content->profile(caster.figure).talent.trapDamage);
  round.traps.add({at, caster.side, caster.id, card, threshold, power, true});
}

// Takes the cards that it guesses out of `unseen`.
void guessSecrets(Round& round, const Piece& sorcerer, uint16_t& unseen, Random& random) {
  const Profile& profile = round.content->profile(sorcerer.figure);
  Hand& hand = round.hand(sorcerer.id);
  for (int secret = 0; secret < round.tally(sorcerer.id).secrets; ++secret) {
    uint16_t candidates = 0;
    for (size_t place = 0; place < profile.deck.size(); ++place) {
      const Card& card = round.content->card(profile.deck[place]);
      if (card.isHidden || (card.isSecret() && !hand.reaction)) candidates |= 1U << place;
    }
    if (candidates == 0) return;
    const size_t place = pickPlace((candidates & unseen) != 0 ? candidates & unseen : candidates, random);
    unseen &= ~(1U << place);
    if (round.content->card(profile.deck[place]).isHidden) {
      guessHiddenTrap(round, sorcerer, profile.deck[place], random);
    } else {
      hand.reaction = profile.deck[place];
    }
  }
}

void guessHand(Round& round, const Piece& sorcerer, Random& random) {
  const Profile& profile = round.content->profile(sorcerer.figure);
  const Tally& tally = round.tally(sorcerer.id);
  Hand& hand = round.hand(sorcerer.id);
  uint16_t unseen = wholeDeck(profile) ^ tally.played;
  guessSecrets(round, sorcerer, unseen, random);
  // A starting card that was never seen is most likely still in hand.
  const unsigned starting = (1U << static_cast<unsigned>(round.numbers().startingCards)) - 1;
  while (static_cast<int>(hand.cards.size()) < tally.held && unseen != 0) {
    const size_t place = pickPlace((unseen & starting) != 0 ? unseen & starting : unseen, random);
    unseen ^= 1U << place;
    hand.cards.add(profile.deck[place]);
  }
  hand.pile = unseen;
  if (!sorcerer.stands()) hand = {};
}

}  // namespace

Round sampleRound(const Observation& observation, Random& random) {
  Round round = observation.known;
  const uint32_t seed = random.next();
  round.dice = Random(seed, 1);
  round.shuffles = {Random(seed, 2), Random(seed, 3)};
  for (Trap& trap : round.traps) {
    if (trap.owner != observation.side) trap.threshold = guessThreshold(random);
  }
  for (const Piece& piece : round.pieces) {
    if (piece.side != observation.side && isSorcerer(piece.figure)) guessHand(round, piece, random);
  }
  return round;
}

}  // namespace recre::duel
