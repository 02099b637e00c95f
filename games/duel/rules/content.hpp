// All that the data files say. A content never changes, and several can exist at once: a saved match has its
// own.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text.hpp"
#include "games/duel/rules/cell.hpp"
#include "games/duel/rules/spell.hpp"

namespace recre::duel {

inline constexpr size_t maxCards = 250;
inline constexpr size_t maxDeck = 16;
inline constexpr size_t maxHand = 9;  // Even for a draw that passes the limit.

// docs/duel/cards.md describes each.
struct Numbers {
  int turns = 10;
  int pointsPerTurn = 3;
  int firstTurnPoints = 2;
  int reserve = 2;
  int maxPoints = 6;
  int startingCards = 3;
  int handLimit = 6;

  int walkCost = 1;
  int climbCost = 1;
  int blowCost = 1;
  int safeDisarmCost = 2;
  int dieDisarmCost = 1;

  int raisedDefence = 1;
  int raisedRange = 2;
  int raisedStride = 2;

  int fireDamage = 1;
  int brambleDamage = 1;
  int sporeTurns = 2;
  int chasmDamage = 3;
  int collisionDamage = 1;

  int maxShield = 6;
  int armourDefence = 1;
  int empoweredDamage = 2;
  int weakenedDamage = 2;
  int hastedStride = 2;
  int regeneration = 2;
  int burnDamage = 1;
  int poisonDamage = 1;

  int chainReach = 2;
  int familiarsAtOnce = 3;
};

struct Card {
  std::string id;
  Text name;
  Family family = Family::Attack;
  int cost = 1;
  std::vector<Aim> aims;  // One or two, chosen in this order.
  Spell spell;
  bool isHidden = false;  // Of a trap.
  bool isOmen = false;    // It strikes when its side's next turn begins.
  Watch watch;            // Of a reaction.

  // The other side sees that a card is played, and not which.
  [[nodiscard]] bool isSecret() const { return isHidden || family == Family::Reaction; }
};

struct Reflex {
  Watch watch;
  Spell spell;
};

struct Talent {
  Text name;
  int reserve = 0;
  int range = 0;  // Of its attacks.
  int defence = 0;
  Bonus damage;  // Of its attacks and blows.
  int trapDamage = 0;
  int boonTurns = 0;
  int familiarLife = 0;
  Terrain home = Terrain::None;  // It neither harms nor hinders the piece.
  bool flies = false;
  bool isSteadfast = false;  // Foes cannot move it.
  bool seesAll = false;      // Its cards need no line of sight.
  std::optional<Reflex> reflex;
};

struct Blow {
  int range = 1;
  Spell spell;
};

// A sorcerer, a familiar or a form. A form lends its stride, blow and talent, and the piece keeps its life.
struct Profile {
  Text name;
  Text title;
  Text advice;  // How to play it.
  int life = 0;
  int stride = 2;
  Talent talent;
  std::optional<Blow> blow;
  std::vector<CardId> deck;  // A sorcerer starts with the first ones in hand.
  bool isCurse = false;      // A form in which no card can be played.
};

struct Content {
  Numbers numbers;
  std::vector<Card> cards;
  std::array<Profile, figureIds.size()> profiles;
  std::vector<Figure> grimoire;  // The sorcerers that can be recruited.
  std::string source;            // As understood, in JSON: a recording carries it.

  [[nodiscard]] const Card& card(CardId id) const { return cards[static_cast<size_t>(id)]; }
  [[nodiscard]] const Profile& profile(Figure figure) const { return profiles[static_cast<size_t>(figure)]; }

  [[nodiscard]] std::optional<CardId> findCard(std::string_view id) const {
    for (size_t index = 0; index < cards.size(); ++index) {
      if (cards[index].id == id) return static_cast<CardId>(index);
    }
    return std::nullopt;
  }
};

}  // namespace recre::duel
