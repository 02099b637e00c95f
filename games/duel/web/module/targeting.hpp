// How clicks become a decision, one step at a time. All of it is worked out from one side's observation.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "games/duel/rules/offers.hpp"

namespace recre::duel {

// `Disarm` is the safe way, and `Gamble` the one by the die.
enum class Tool : uint8_t { None, Walk, Strike, Disarm, Gamble, Card };
inline constexpr std::array<std::string_view, 6> toolIds = {"none",   "walk",   "strike",
                                                            "disarm", "gamble", "card"};

// The id of one of the rules' refusals, or of those below. Empty when nothing stands in the way.
using Objection = std::optional<std::string_view>;
inline constexpr std::string_view notYourTurn = "not-your-turn";
inline constexpr std::string_view notInLesson = "not-in-lesson";
inline constexpr std::string_view nothingInHand = "nothing-in-hand";

Objection objectionOf(std::optional<Refusal> refusal);

// What a player has chosen so far. Nothing is spent until it is whole.
struct Intent {
  PieceId piece{};
  Tool tool = Tool::None;
  size_t slot = 0;  // Of a card, in its sorcerer's hand.
  Targets targets;
  std::optional<int> threshold;  // Of a trap.
  std::vector<size_t> discards;  // Slots too.
};

enum class Awaiting : uint8_t { Tool, Target, Threshold, Discard, Nothing };

// Empty for a familiar.
Cards handOf(const Observation& observation, PieceId piece);

Awaiting awaitedBy(const Observation& observation, const Intent& intent);
// How many cells the tool needs in all.
size_t targetCount(const Observation& observation, const Intent& intent);
// With a threshold, how many cards are still to be given up.
int discardsLeft(const Intent& intent);

// Why the tool cannot be used at all just now.
Objection checkTool(const Observation& observation, const Intent& intent);
Objection checkThreshold(const Observation& observation, PieceId piece, int threshold);

// For the next target.
std::vector<Cell> offeredCells(const Observation& observation, const Intent& intent);

// Whether aiming at this offered cell would concern anybody: a foe for a hostile card, else any piece.
bool reachesSomebody(const Observation& observation, const Intent& intent, Cell cell);

// The intent must have a tool. A card's may still lack targets or discards.
Decision decisionOf(const Observation& observation, const Intent& intent);

// Undoes the last choice, and at last puts the tool down. False when there was no tool.
bool stepBack(Intent& intent);

// What a click on a cell would do.
struct Outlook {
  std::optional<PieceId> activates;
  bool isWhole = false;  // It would be played at once, with no further step.
  Objection objection;
  std::optional<int> cost;
  Preview preview;
};

Outlook outlookOf(const Observation& observation, const Intent& intent, Cell cell);

}  // namespace recre::duel
