#include "games/duel/rules/observation.hpp"

#include <utility>

#include "games/duel/rules/action.hpp"

namespace recre::duel {
namespace {

// Blanks what `side` may not know of an event, and says whether it sees the event at all.
bool censor(const Content& content, Event& event, Side side) {
  if (const auto* changed = std::get_if<HandChanged>(&event)) return changed->side == side;
  if (auto* set = std::get_if<TrapSet>(&event); set != nullptr && set->trap.owner != side) {
    set->trap.threshold = 0;
    return !set->trap.isHidden;
  }
  auto* cast = std::get_if<Cast>(&event);
  if (cast != nullptr && cast->side != side && cast->occasion == Occasion::Played && cast->card &&
      content.card(*cast->card).isSecret()) {
    cast->card.reset();
    cast->targets.clear();
    cast->area.clear();
  }
  return true;
}

}  // namespace

Observation observe(const Round& round, Side side) {
  Observation observation = {side, round};
  Round& known = observation.known;
  known.dice = Random();
  known.shuffles = {Random(), Random()};
  for (const Piece& piece : known.pieces) {
    if (piece.side != side && isSorcerer(piece.figure)) known.hand(piece.id) = {};
  }
  known.traps = {};
  for (Trap trap : round.traps) {
    if (trap.owner != side) trap.threshold = 0;
    if (trap.owner == side || !trap.isHidden) known.traps.add(trap);
  }
  return observation;
}

Tableau tableauOf(const Observation& observation) {
  const Round& known = observation.known;
  Tableau tableau = {.width = known.size, .height = known.size};
  for (int index = 0; index < known.size * known.size; ++index) {
    tableau.tiles.push_back(known.squares[static_cast<size_t>(index)].tile);
  }
  for (const Piece& piece : known.pieces) {
    if (piece.stands()) tableau.pieces.push_back(standeeOf(piece));
  }
  for (const Trap& trap : known.traps) tableau.traps.push_back(sightOf(trap));
  for (const PendingOmen& pending : known.omens) tableau.omens.push_back(pending.omen);
  return tableau;
}

Events seenBy(const Content& content, const Events& events, Side side) {
  Events seen;
  for (Event event : events) {
    if (censor(content, event, side)) seen.push_back(std::move(event));
  }
  return seen;
}

bool mayFaceHiddenTrap(const Round& round, Side side) {
  for (const Piece& piece : round.pieces) {
    if (piece.side == side || !isSorcerer(piece.figure) || round.tally(piece.id).secrets == 0) continue;
    for (const CardId card : round.content->profile(piece.figure).deck) {
      if (round.content->card(card).isHidden) return true;
    }
  }
  return false;
}

}  // namespace recre::duel
