#include "games/duel/rules/offers.hpp"

#include <algorithm>

#include "games/duel/rules/routes.hpp"
#include "games/duel/rules/stats.hpp"
#include "games/duel/rules/targeting.hpp"

namespace recre::duel {
namespace {

std::optional<Refusal> checkOwnActor(const Observation& observation, PieceId piece) {
  if (const auto refusal = checkActor(observation.known, piece)) return refusal;
  if (observation.known.toPlay != observation.side) return Refusal::NotYourPiece;
  return std::nullopt;
}

// The play is sound so far, and still needs a target.
std::optional<Refusal> checkBegun(const Observation& observation, const Play& begun) {
  const Round& known = observation.known;
  if (const auto refusal = checkOwnActor(observation, begun.piece)) return refusal;
  const Piece& caster = known.piece(begun.piece);
  if (const auto refusal = checkPlayable(known, caster, begun.card)) return refusal;
  const Card& card = known.content->card(begun.card);
  if (begun.targets.size() >= card.aims.size()) return Refusal::WrongTargetCount;
  return begun.targets.empty() ? std::nullopt : checkTarget(known, caster, card, {}, begun.targets[0]);
}

std::optional<Offer> offerOf(const Round& round, const Decision& decision, PieceId piece) {
  const auto offer = [&](PieceId actor, Cell at) {
    return actor == piece ? std::optional(Offer{at, decision, costOf(round, decision)}) : std::nullopt;
  };
  if (const auto* walk = std::get_if<Walk>(&decision)) return offer(walk->piece, walk->to);
  if (const auto* strike = std::get_if<Strike>(&decision)) return offer(strike->piece, strike->target);
  if (const auto* disarm = std::get_if<Disarm>(&decision)) return offer(disarm->piece, disarm->trap);
  return std::nullopt;
}

std::vector<Cell> pathOf(const Round& round, const Walk& walk) {
  std::vector<Cell> path;
  if (const auto route = routeTo(round, round.piece(walk.piece), walk.to)) {
    for (const Step& step : route->steps) path.push_back(step.to);
  }
  return path;
}

std::vector<Cell> areaOf(const Round& round, const Strike& strike) {
  const Piece& piece = round.piece(strike.piece);
  const auto& blow = profileOf(round, piece).blow;
  const Cells cells = cellsOf(round, blow ? blow->spell.area : Area{}, piece.side, piece.at, strike.target);
  return {cells.begin(), cells.end()};
}

// Plays the decision on what the side knows, with traps that never spring: the dice there are made up.
void foresee(const Observation& observation, const Decision& decision, Preview& preview) {
  Round after = observation.known;
  for (Trap& trap : after.traps) trap.threshold = 0;
  Events events;
  if (decide(after, decision, events)) return;
  for (const Event& event : events) {
    const auto* cast = std::get_if<Cast>(&event);
    if (cast != nullptr && cast->occasion == Occasion::Played) preview.area = cast->area;
    const auto* die = std::get_if<DieRolled>(&event);
    if (die != nullptr && die->side == observation.side) preview.trapsMet.push_back(die->at);
  }
  for (const Piece& piece : observation.known.pieces) {
    const Piece& later = after.piece(piece.id);
    if (later.life != piece.life)
      preview.lives.push_back({piece.id, later.life - piece.life, !later.stands()});
  }
  preview.wins = after.outcome && after.outcome->winner == observation.side;
}

}  // namespace

std::vector<Offer> offersOf(const Observation& observation, PieceId piece) {
  if (checkOwnActor(observation, piece)) return {};
  std::vector<Decision> decisions;
  legalDecisions(observation.known, decisions);
  std::vector<Offer> offers;
  for (const Decision& decision : decisions) {
    if (const auto offer = offerOf(observation.known, decision, piece)) offers.push_back(*offer);
  }
  return offers;
}

std::optional<Refusal> checkCard(const Observation& observation, PieceId piece, CardId card) {
  const Play begun = {piece, card};
  if (const auto refusal = checkBegun(observation, begun)) return refusal;
  if (nextTargets(observation, begun).empty()) return Refusal::NoTarget;
  return std::nullopt;
}

std::vector<Cell> nextTargets(const Observation& observation, const Play& begun) {
  std::vector<Cell> cells = cellsInRange(observation, begun);
  std::erase_if(cells, [&](Cell cell) { return checkNextTarget(observation, begun, cell).has_value(); });
  return cells;
}

std::optional<Refusal> checkNextTarget(const Observation& observation, const Play& begun, Cell cell) {
  if (const auto refusal = checkBegun(observation, begun)) return refusal;
  const Round& known = observation.known;
  const Piece& caster = known.piece(begun.piece);
  const Card& card = known.content->card(begun.card);
  if (const auto refusal = checkTarget(known, caster, card, begun.targets, cell)) return refusal;
  const bool isLast = begun.targets.size() + 1 == card.aims.size();
  if (!isLast && targetsAfter(known, caster, card, {cell}).empty()) return Refusal::NoTarget;
  return std::nullopt;
}

std::vector<Cell> cellsInRange(const Observation& observation, const Play& begun) {
  if (checkBegun(observation, begun)) return {};
  const Round& known = observation.known;
  const Cells cells =
      cellsWithinAim(known, known.piece(begun.piece), known.content->card(begun.card), begun.targets);
  return {cells.begin(), cells.end()};
}

int affordableThreshold(const Observation& observation, PieceId piece) {
  const size_t held =
      static_cast<size_t>(piece) < maxSorcerers ? observation.known.hand(piece).cards.size() : 0;
  return std::clamp(lowestThreshold + static_cast<int>(held) - 1, lowestThreshold, highestThreshold);
}

Preview previewOf(const Observation& observation, const Decision& decision) {
  const Round& known = observation.known;
  if (known.toPlay != observation.side) return {.refusal = Refusal::NotYourPiece};
  Preview preview = {.refusal = check(known, decision), .cost = costOf(known, decision)};
  const auto* walk = std::get_if<Walk>(&decision);
  if (walk != nullptr && preview.refusal.value_or(Refusal::NotEnoughPoints) == Refusal::NotEnoughPoints) {
    preview.path = pathOf(known, *walk);
  }
  if (preview.refusal) return preview;
  if (const auto* strike = std::get_if<Strike>(&decision)) preview.area = areaOf(known, *strike);
  foresee(observation, decision, preview);
  return preview;
}

}  // namespace recre::duel
