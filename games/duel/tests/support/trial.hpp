// A small position with the tests' own cards and numbers, played through `decide`.
//
// Every sorcerer has 10 life and walks 2. A wolf has 3 life, and bites for 2. Every card costs 1 and reaches
// 4:
//   zap    attack: 3 damage to a foe        snare   trap: 4 damage          raise, dispel   on a cell
//   shove  pushes a foe 2 cells             pit     the same, hidden        wolf            on a vacant cell
//   ward   3 of shield to an ally           blink   teleports the caster    spell           the test's own
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/data_file.hpp"
#include "games/duel/rules/decisions.hpp"
#include "games/duel/rules/observation.hpp"
#include "games/duel/rules/opening.hpp"

namespace recre::duel {

using CellNames = std::vector<std::string>;

struct TrialSetup {
  CellNames rubis = {"b2"};  // Where the sorcerers stand.
  CellNames myrtille = {"b6"};
  // JSON members: of the card "spell", less its name and cost; and of the talent of each side's first
  // sorcerer.
  std::string spell = R"("family": "power", "effects": [{"do": "heal", "amount": 1}])";
  std::string talent;
  std::string foeTalent;
  std::optional<int> points = 6;
};

DataFolder trialFolder(const TrialSetup& setup = {});
std::shared_ptr<const Content> trialContent(const TrialSetup& setup = {});

// Members for `TrialSetup::spell`: a card aimed at `mark` within 4, and a reaction.
std::string aimed(const std::string& family, const std::string& mark, const std::string& effects,
                  const std::string& more = "");
std::string reaction(const std::string& watch, const std::string& effects);

// On a board of 8, whose runes are c4 and f5, and whose sanctums are e1 and d8.
Cell at(const std::string& name);

// Pieces are named by the cell where they stand. What must succeed throws when it is refused.
class Trial {
 public:
  explicit Trial(const TrialSetup& setup = {});

  Round round;
  Events events;  // Of the last decision.

  [[nodiscard]] CardId card(const std::string& id) const;
  [[nodiscard]] PieceId idOn(const std::string& cell) const;
  Piece& on(const std::string& cell) { return round.piece(idOn(cell)); }
  [[nodiscard]] int life(const std::string& cell) const { return round.piece(idOn(cell)).life; }
  [[nodiscard]] bool isEmpty(const std::string& cell) const { return round.pieceAt(at(cell)) == nullptr; }
  [[nodiscard]] int points() const { return round.pointsOf(round.toPlay); }
  Tile& tile(const std::string& cell) { return round.square(at(cell)).tile; }
  Cards& hand(const std::string& cell) { return round.hand(idOn(cell)).cards; }
  [[nodiscard]] Observation seenBy(Side side) const { return observe(round, side); }

  void afflict(const std::string& cell, Status status, int amount);
  // A trap of Myrtille's, at 4+.
  void trap(const std::string& cell, const std::string& id = "snare");
  void arm(const std::string& cell, const std::string& id = "spell");
  void loadDie(int value);

  // It first puts the card in the hand, in place of the oldest if that is full.
  Play playOf(const std::string& caster, const std::string& id, const CellNames& targets);
  std::optional<Refusal> attempt(const Decision& decision);
  std::optional<Refusal> tryCast(const std::string& caster, const std::string& id, const CellNames& targets);
  std::optional<Refusal> tryWalk(const std::string& from, const std::string& to);

  void play(const Decision& decision);
  void cast(const std::string& caster, const std::string& id, const CellNames& targets);
  void walk(const std::string& from, const std::string& to);
  void endTurns(int count = 1);

  template <typename Happening>
  [[nodiscard]] std::vector<Happening> told() const {
    std::vector<Happening> found;
    for (const Event& event : events) {
      if (const auto* happening = std::get_if<Happening>(&event)) found.push_back(*happening);
    }
    return found;
  }

 private:
  std::shared_ptr<const Content> content_;
};

// Picks a kind of decision or a card first, so that the many walks do not crowd out the rest.
Decision randomDecision(const Round& round, Random& random);

}  // namespace recre::duel
