// Working out a spell, whoever casts it: a card, a blow, a trap, an omen, a reaction or a talent.
// Private to the rules.
#pragma once

#include "games/duel/rules/action.hpp"
#include "games/duel/rules/board.hpp"
#include "games/duel/rules/decisions.hpp"

namespace recre::duel {

struct Casting {
  Side side{};
  PieceId caster{};  // It may have fallen.
  Cell from;
  Targets targets;
  int power = 0;                    // Added to each damage.
  Bonus bonus;                      // Likewise, from a talent.
  std::optional<PieceId> attacker;  // That a reaction answers.
  // A card or a blow of the piece itself. Only these provoke, so that reactions never answer each other.
  bool isDirect = false;
  bool isAttack = false;
};

// What a reaction does to the spell that it answers.
enum class Answer : uint8_t { None, Cancel, Reflect };

// A piece within the area when the spell began. It stays concerned wherever the spell moves it.
struct Subject {
  PieceId id{};
  bool isFoe = false;
  bool isTarget = false;
  int8_t lifeBefore = 0;
};

using Subjects = ShortList<Subject, maxSorcerers + 2 * maxSummons>;

// A spell under way.
struct Working {
  const Casting& casting;
  Area area;
  Cells cells;
  Subjects subjects;
  Answer answer = Answer::None;
  bool isCutShort = false;  // By a dash that did not arrive.
};

// Tells the `Cast` event.
void announce(Action action, const Casting& casting, CardId card, Occasion occasion);

Answer resolve(Action action, const Spell& spell, const Casting& casting);

}  // namespace recre::duel
