#include "games/duel/rules/harm.hpp"

#include <algorithm>

#include "games/duel/rules/stats.hpp"
#include "games/duel/rules/watches.hpp"

namespace recre::duel {
namespace {

// The piece itself first, then its allies by id.
Piece* saviourOf(Round& round, Piece& piece) {
  if (!isSorcerer(piece.figure)) return nullptr;
  if (wouldReact(round, piece, {Trigger::Dying})) return &piece;
  for (Piece& ally : round.pieces) {
    if (!ally.stands() || ally.side != piece.side || ally.id == piece.id) continue;
    if (wouldReact(round, ally, {Trigger::AllyDying, &piece})) return &ally;
  }
  return nullptr;
}

void fall(Action action, Piece& piece, Cell blowFrom) {
  Round& round = action.round;
  round.square(piece.at).occupant.reset();
  action.tell(Fell{piece.id, blowFrom});
  notice(action, piece, {Trigger::Fallen});
  piece.statuses = {};
  piece.form.reset();
  piece.formTurns = 0;
  if (isSorcerer(piece.figure)) round.hand(piece.id) = {};
  for (Piece& other : round.pieces) {
    if (other.stands()) notice(action, other, {Trigger::OtherFalls, &piece});
  }
}

}  // namespace

int hurt(Action action, Piece& piece, const Injury& injury) {
  if (!piece.stands()) return 0;
  const int dealt = std::max(0, injury.amount);
  const bool isParried = injury.harm == Harm::Spell && !injury.pierces;
  const int parried = isParried ? std::min(dealt, defenceOf(action.round, piece)) : 0;
  const int absorbed = injury.pierces ? 0 : std::min(dealt - parried, piece.amountOf(Status::Shielded));
  int lost = std::min<int>(dealt - parried - absorbed, piece.life);

  Piece* saviour = lost == piece.life ? saviourOf(action.round, piece) : nullptr;
  if (saviour != nullptr) --lost;
  piece.life = static_cast<int8_t>(piece.life - lost);
  action.tell(Hurt{piece.id, lost, parried + absorbed, injury.harm});
  setStatus(action, piece, Status::Shielded, piece.amountOf(Status::Shielded) - absorbed);

  if (saviour == &piece) {
    notice(action, piece, {Trigger::Dying});
  } else if (saviour != nullptr) {
    notice(action, *saviour, {Trigger::AllyDying, &piece});
  } else if (!piece.stands()) {
    fall(action, piece, injury.from.value_or(piece.at));
  }
  return lost;
}

}  // namespace recre::duel
