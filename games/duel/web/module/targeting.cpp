#include "games/duel/web/module/targeting.hpp"

#include "games/duel/rules/board.hpp"
#include "games/duel/rules/stats.hpp"

namespace recre::duel {
namespace {

const Card& cardIn(const Observation& observation, const Intent& intent) {
  return observation.known.content->card(observation.known.hand(intent.piece).cards[intent.slot]);
}

Play playOf(const Observation& observation, const Intent& intent) {
  const Cards& hand = observation.known.hand(intent.piece).cards;
  Play play{.piece = intent.piece, .card = hand[intent.slot], .targets = intent.targets};
  for (const size_t slot : intent.discards) play.discards.add(hand[slot]);
  return play;
}

Decision deedOn(const Intent& intent, Cell cell) {
  if (intent.tool == Tool::Walk) return Walk{intent.piece, cell};
  if (intent.tool == Tool::Strike) return Strike{intent.piece, cell};
  return Disarm{intent.piece, cell, intent.tool == Tool::Gamble};
}

// The cells that a deed is meant for, whether or not it is allowed there.
std::vector<Cell> likelyCells(const Observation& observation, const Intent& intent) {
  const Round& round = observation.known;
  const Piece& piece = round.piece(intent.piece);
  std::vector<Cell> cells;
  if (intent.tool == Tool::Walk) {
    for (const Cell cell : cellsAround(round, piece.at, 1)) {
      if (isVacant(round, cell)) cells.push_back(cell);
    }
  } else if (intent.tool == Tool::Strike) {
    const auto& blow = profileOf(round, piece).blow;
    for (const Piece& foe : round.pieces) {
      if (blow && foe.stands() && foe.side != piece.side && distance(piece.at, foe.at) <= blow->range)
        cells.push_back(foe.at);
    }
  } else {
    for (const Trap& trap : round.traps) {
      if (trap.owner != piece.side && distance(piece.at, trap.at) <= 1) cells.push_back(trap.at);
    }
  }
  return cells;
}

Outlook outlookOfCard(const Observation& observation, Intent intent, Cell cell) {
  const auto refusal = checkNextTarget(observation, playOf(observation, intent), cell);
  if (refusal) return {.objection = objectionOf(refusal)};
  intent.targets.add(cell);
  const Awaiting next = awaitedBy(observation, intent);
  if (next == Awaiting::Target) return {.cost = cardIn(observation, intent).cost};
  const Preview preview = previewOf(observation, playOf(observation, intent));
  return {.isWhole = next == Awaiting::Nothing,
          .objection = objectionOf(preview.refusal),
          .cost = preview.cost,
          .preview = preview};
}

}  // namespace

Objection objectionOf(std::optional<Refusal> refusal) {
  if (!refusal) return std::nullopt;
  return refusalIds[static_cast<size_t>(*refusal)];
}

Cards handOf(const Observation& observation, PieceId piece) {
  return isSorcerer(observation.known.piece(piece).figure) ? observation.known.hand(piece).cards : Cards{};
}

size_t targetCount(const Observation& observation, const Intent& intent) {
  return intent.tool == Tool::Card ? cardIn(observation, intent).aims.size() : 1;
}

int discardsLeft(const Intent& intent) {
  return intent.threshold.value_or(lowestThreshold) - lowestThreshold -
         static_cast<int>(intent.discards.size());
}

Awaiting awaitedBy(const Observation& observation, const Intent& intent) {
  if (intent.tool == Tool::None) return Awaiting::Tool;
  if (intent.targets.size() < targetCount(observation, intent)) return Awaiting::Target;
  if (intent.tool != Tool::Card || cardIn(observation, intent).family != Family::Trap)
    return Awaiting::Nothing;
  if (!intent.threshold) return Awaiting::Threshold;
  return discardsLeft(intent) > 0 ? Awaiting::Discard : Awaiting::Nothing;
}

Objection checkTool(const Observation& observation, const Intent& intent) {
  if (observation.known.toPlay != observation.side) return notYourTurn;
  if (intent.tool == Tool::Card) {
    const Cards hand = handOf(observation, intent.piece);
    if (intent.slot >= hand.size()) return objectionOf(Refusal::NotInHand);
    return objectionOf(checkCard(observation, intent.piece, hand[intent.slot]));
  }
  if (!offeredCells(observation, intent).empty()) return std::nullopt;
  const std::vector<Cell> likely = likelyCells(observation, intent);
  const auto refusal =
      likely.empty() ? std::nullopt : check(observation.known, deedOn(intent, likely.front()));
  return objectionOf(refusal.value_or(Refusal::NoTarget));
}

Objection checkThreshold(const Observation& observation, PieceId piece, int threshold) {
  if (threshold >= lowestThreshold && threshold <= affordableThreshold(observation, piece))
    return std::nullopt;
  return objectionOf(Refusal::BadDiscards);
}

std::vector<Cell> offeredCells(const Observation& observation, const Intent& intent) {
  if (awaitedBy(observation, intent) != Awaiting::Target) return {};
  if (intent.tool == Tool::Card) return nextTargets(observation, playOf(observation, intent));
  std::vector<Cell> cells;
  for (const Offer& offer : offersOf(observation, intent.piece)) {
    if (offer.decision == deedOn(intent, offer.at)) cells.push_back(offer.at);
  }
  return cells;
}

bool reachesSomebody(const Observation& observation, const Intent& intent, Cell cell) {
  if (intent.tool != Tool::Card) return true;
  const Round& round = observation.known;
  const Card& card = cardIn(observation, intent);
  const Mark mark = card.aims[intent.targets.size()].mark;
  if (mark != Mark::Cell) return mark != Mark::Vacant;
  const bool isHostile = card.family == Family::Attack || card.family == Family::Hindrance;
  for (const Cell reached :
       cellsOf(round, card.spell.area, observation.side, round.piece(intent.piece).at, cell)) {
    const Piece* piece = round.pieceAt(reached);
    if (piece && (!isHostile || piece->side != observation.side)) return true;
  }
  return false;
}

Decision decisionOf(const Observation& observation, const Intent& intent) {
  if (intent.tool == Tool::Card) return playOf(observation, intent);
  return deedOn(intent, intent.targets[0]);
}

bool stepBack(Intent& intent) {
  if (intent.tool == Tool::None) return false;
  if (!intent.discards.empty())
    intent.discards.pop_back();
  else if (intent.threshold)
    intent.threshold.reset();
  else if (!intent.targets.empty())
    intent.targets.removeAt(intent.targets.size() - 1);
  else
    intent.tool = Tool::None;
  return true;
}

Outlook outlookOf(const Observation& observation, const Intent& intent, Cell cell) {
  const Piece* there = observation.known.pieceAt(cell);
  const bool isAlly = there != nullptr && there->side == observation.side;
  // A card may be meant for an ally, so a click on one never drops it.
  if (isAlly && intent.tool != Tool::Card) return {.activates = there->id};
  if (observation.known.toPlay != observation.side) return {.objection = notYourTurn};
  if (awaitedBy(observation, intent) != Awaiting::Target) return {.objection = nothingInHand};
  if (intent.tool == Tool::Card) return outlookOfCard(observation, intent, cell);

  const Preview preview = previewOf(observation, deedOn(intent, cell));
  const bool hasPrice = !preview.refusal || preview.refusal == Refusal::NotEnoughPoints;
  return {.isWhole = true,
          .objection = objectionOf(preview.refusal),
          .cost = hasPrice ? std::optional(costOf(observation.known, deedOn(intent, cell))) : std::nullopt,
          .preview = preview};
}

}  // namespace recre::duel
