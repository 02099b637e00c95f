// Drawing and spending cards, and the public tally of both. Private to the rules.
#pragma once

#include "games/duel/rules/action.hpp"

namespace recre::duel {

// A bit for each place of a deck.
uint16_t wholeDeck(const Profile& profile);

// The places of the deck, less one for each card of the hand.
uint16_t placesOutOfHand(const Profile& profile, const Cards& hand);

// One of the set bits, at random. There must be one.
size_t pickPlace(uint16_t places, Random& random);

// An empty pile is made again from all the cards that are not in hand.
void drawCard(Action action, const Piece& sorcerer, size_t limit);
void spendCard(Round& round, const Piece& sorcerer, CardId card);
void discardCard(Action action, const Piece& sorcerer, CardId card);

// A card that was played face down has shown itself.
void revealSecret(Round& round, PieceId sorcerer, CardId card);

}  // namespace recre::duel
