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

// docs/duel/rules.md describes each.
struct Numbers {
  int turns = 0;
  int pointsPerTurn = 0;
  int firstTurnPoints = 0;
  int reserve = 0;
  int maxPoints = 0;
  int startingCards = 0;
  int handLimit = 0;

  int walkCost = 0;
  int climbCost = 0;
  int blowCost = 0;
  int safeDisarmCost = 0;
  int dieDisarmCost = 0;

  int raisedDefence = 0;
  int raisedRange = 0;
  int raisedStride = 0;

  int fireDamage = 0;
  int brambleDamage = 0;
  int sporeTurns = 0;
  int chasmDamage = 0;
  int collisionDamage = 0;

  int maxShield = 0;
  int armourDefence = 0;
  int empoweredDamage = 0;
  int weakenedDamage = 0;
  int hastedStride = 0;
  int regeneration = 0;
  int burnDamage = 0;
  int poisonDamage = 0;

  int chainReach = 0;
  int familiarsAtOnce = 0;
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
  // A trap, a reaction or an omen does its work later, on whatever is there then.
  [[nodiscard]] bool actsAtOnce() const {
    return family != Family::Trap && family != Family::Reaction && !isOmen;
  }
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

  [[nodiscard]] std::vector<std::string> cardIds() const {
    std::vector<std::string> ids;
    ids.reserve(cards.size());
    for (const Card& each : cards) ids.push_back(each.id);
    return ids;
  }

  [[nodiscard]] std::optional<CardId> findCard(std::string_view id) const {
    for (size_t index = 0; index < cards.size(); ++index) {
      if (cards[index].id == id) return static_cast<CardId>(index);
    }
    return std::nullopt;
  }
};

}  // namespace recre::duel
