#include "games/duel/rules/hands.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace recre::duel {
namespace {

// Clears the bit of the first of `places` that holds the card.
uint16_t withoutCard(const Profile& profile, uint16_t places, CardId card) {
  for (size_t place = 0; place < profile.deck.size(); ++place) {
    const unsigned bit = 1U << place;
    if ((places & bit) != 0 && profile.deck[place] == card) return static_cast<uint16_t>(places ^ bit);
  }
  return places;
}

// When more cards are held than were never seen, the pile has been made again.
void forgetIfReshuffled(Tally& tally, const Profile& profile) {
  if (static_cast<int>(profile.deck.size()) - std::popcount(tally.played) < tally.held) tally.played = 0;
}

void tallyAsSeen(Round& round, PieceId sorcerer, CardId card) {
  const Profile& profile = round.content->profile(round.piece(sorcerer).figure);
  Tally& tally = round.tally(sorcerer);
  const uint16_t unseen = withoutCard(profile, wholeDeck(profile) ^ tally.played, card);
  tally.played = wholeDeck(profile) ^ unseen;
  forgetIfReshuffled(tally, profile);
}

}  // namespace

uint16_t wholeDeck(const Profile& profile) { return static_cast<uint16_t>((1U << profile.deck.size()) - 1); }

uint16_t placesOutOfHand(const Profile& profile, const Cards& hand) {
  uint16_t places = wholeDeck(profile);
  for (const CardId card : hand) places = withoutCard(profile, places, card);
  return places;
}

size_t pickPlace(uint16_t places, Random& random) {
  assert(places != 0);
  for (int skipped = random.below(std::popcount(places)); skipped > 0; --skipped) places &= places - 1;
  return static_cast<size_t>(std::countr_zero(places));
}

void drawCard(Action action, const Piece& sorcerer, size_t limit) {
  Round& round = action.round;
  const Profile& profile = round.content->profile(sorcerer.figure);
  Tally& tally = round.tally(sorcerer.id);
  if (tally.held < static_cast<int>(std::min(limit, profile.deck.size()))) ++tally.held;
  forgetIfReshuffled(tally, profile);

  Hand& hand = round.hand(sorcerer.id);
  if (hand.cards.size() >= limit) return;
  if (hand.pile == 0) hand.pile = placesOutOfHand(profile, hand.cards);
  if (hand.pile == 0) return;
  const size_t place = pickPlace(hand.pile, round.shuffles[static_cast<size_t>(sorcerer.side)]);
  hand.pile ^= 1U << place;
  hand.cards.add(profile.deck[place]);
  action.tell(HandChanged{sorcerer.side, sorcerer.id, HandChange::Drawn, profile.deck[place]});
}

void spendCard(Round& round, const Piece& sorcerer, CardId card) {
  round.hand(sorcerer.id).cards.remove(card);
  Tally& tally = round.tally(sorcerer.id);
  if (tally.held > 0) --tally.held;
  if (round.content->card(card).isSecret()) {
    ++tally.secrets;
  } else {
    tallyAsSeen(round, sorcerer.id, card);
  }
}

void discardCard(Action action, const Piece& sorcerer, CardId card) {
  action.round.hand(sorcerer.id).cards.remove(card);
  action.tell(HandChanged{sorcerer.side, sorcerer.id, HandChange::Discarded, card});
}

void revealSecret(Round& round, PieceId sorcerer, CardId card) {
  --round.tally(sorcerer).secrets;
  tallyAsSeen(round, sorcerer, card);
}

}  // namespace recre::duel
