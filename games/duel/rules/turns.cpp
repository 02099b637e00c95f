#include "games/duel/rules/turns.hpp"

#include <algorithm>

#include "games/duel/rules/casting.hpp"
#include "games/duel/rules/hands.hpp"
#include "games/duel/rules/harm.hpp"
#include "games/duel/rules/motion.hpp"
#include "games/duel/rules/stats.hpp"
#include "games/duel/rules/watches.hpp"

namespace recre::duel {
namespace {

void conclude(Action action, std::optional<Side> winner, Victory victory) {
  action.round.outcome = Outcome{winner, victory};
  action.tell(RoundEnded{winner, victory});
}

std::optional<Side> sideWithMoreLife(const Round& round) {
  const int lead = lifeOf(round, Side::Rubis) - lifeOf(round, Side::Myrtille);
  if (lead == 0) return std::nullopt;
  return lead > 0 ? Side::Rubis : Side::Myrtille;
}

// One turn off its boons, or off its banes. A shield does not wear.
void wear(Action action, Piece& piece, bool boons) {
  for (size_t index = 0; index < statusIds.size(); ++index) {
    const auto status = static_cast<Status>(index);
    if (!piece.is(status) || status == Status::Shielded || isBoon(status) != boons) continue;
    setStatus(action, piece, status, piece.amountOf(status) - 1);
  }
  if (piece.form && profileOf(action.round, piece).isCurse != boons) {
    setForm(action, piece, piece.formTurns > 1 ? piece.form : std::nullopt, piece.formTurns - 1);
  }
}

void wearTerrain(Action action) {
  const Round& round = action.round;
  for (int index = 0; index < round.size * round.size; ++index) {
    const Square& square = round.squares[static_cast<size_t>(index)];
    if (square.tile.turnsLeft == 0 || square.coveredBy != round.toPlay) continue;
    Tile tile = square.tile;
    if (--tile.turnsLeft == 0) tile.terrain = Terrain::None;
    setTile(action, cellAt(index % round.size, index / round.size), tile);
  }
}

void fulfilOmens(Action action) {
  Round& round = action.round;
  for (const PendingOmen& due : decltype(round.omens)(round.omens)) {
    if (due.omen.owner != round.toPlay || !round.omens.remove(due)) continue;
    const Casting casting = {.side = due.omen.owner,
                             .caster = due.caster,
                             .from = due.omen.at,
                             .targets = {due.omen.at},
                             .power = due.power};
    action.tell(OmenRemoved{due.omen});
    announce(action, casting, due.omen.card, Occasion::Omen);
    resolve(action, round.content->card(due.omen.card).spell, casting);
  }
}

void wake(Action action, Piece& piece) {
  const Numbers& numbers = action.round.numbers();
  piece.hasStruck = false;
  if (piece.is(Status::Regenerating)) heal(action, piece, numbers.regeneration);
  wear(action, piece, true);
  if (isSorcerer(piece.figure)) drawCard(action, piece, static_cast<size_t>(numbers.handLimit));
  notice(action, piece, {Trigger::TurnBegins});
}

void rest(Action action, Piece& piece) {
  const Numbers& numbers = action.round.numbers();
  piece.formerLife = piece.life;
  soakIn(action, piece);
  if (piece.is(Status::Burning)) hurt(action, piece, {numbers.burnDamage, Harm::Burn, true});
  if (piece.is(Status::Poisoned)) hurt(action, piece, {numbers.poisonDamage, Harm::Poison, true});
  wear(action, piece, false);
}

template <typename Visit>
void forEachToPlay(Action action, Visit visit) {
  for (Piece& piece : action.round.pieces) {
    if (piece.stands() && piece.side == action.round.toPlay) visit(action, piece);
  }
}

}  // namespace

// Here and in `endTurn`, the order is a rule: recordings depend on it.
void beginTurn(Action action, int points) {
  Round& round = action.round;
  round.received = std::min(round.pointsOf(round.toPlay) + points, round.numbers().maxPoints);
  round.pointsOf(round.toPlay) = round.received;
  action.tell(TurnBegan{round.toPlay, round.turn});
  wearTerrain(action);
  fulfilOmens(action);
  forEachToPlay(action, wake);
}

void endTurn(Action action) {
  Round& round = action.round;
  round.pointsOf(round.toPlay) = std::min(round.pointsOf(round.toPlay), reserveOf(round, round.toPlay));
  forEachToPlay(action, rest);
  judge(action);
  if (round.outcome) return;
  if (round.toPlay != round.first) {
    if (round.turn == round.numbers().turns) return conclude(action, sideWithMoreLife(round), Victory::Life);
    ++round.turn;
  }
  round.toPlay = opponentOf(round.toPlay);
  beginTurn(action, round.numbers().pointsPerTurn);
}

void judge(Action action) {
  const Round& round = action.round;
  if (round.outcome) return;
  if (lifeOf(round, Side::Rubis) == 0 || lifeOf(round, Side::Myrtille) == 0) {
    return conclude(action, sideWithMoreLife(round), Victory::Elimination);
  }
  for (const Side side : {Side::Rubis, Side::Myrtille}) {
    const Ritual ritual = ritualOf(round, side);
    if (ritual.held.size() == ritual.sites.size()) return conclude(action, side, Victory::Ritual);
  }
}

}  // namespace recre::duel
