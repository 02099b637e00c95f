#include "games/duel/rules/decisions.hpp"

#include <cassert>

#include "games/duel/rules/casting.hpp"
#include "games/duel/rules/hands.hpp"
#include "games/duel/rules/motion.hpp"
#include "games/duel/rules/stats.hpp"
#include "games/duel/rules/traps.hpp"
#include "games/duel/rules/turns.hpp"
#include "games/duel/rules/watches.hpp"

namespace recre::duel {
namespace {

void pay(Round& round, int cost) { round.pointsOf(round.toPlay) -= cost; }

Casting directCasting(const Round& round, const Piece& caster, const Targets& targets, bool isAttack) {
  return {.side = caster.side,
          .caster = caster.id,
          .from = caster.at,
          .targets = targets,
          .power = isAttack ? powerOf(round, caster) : 0,
          .bonus = isAttack ? talentOf(round, caster).damage : Bonus{},
          .isDirect = true,
          .isAttack = isAttack};
}

void layTrap(Action action, const Piece& caster, const Play& play) {
  Round& round = action.round;
  for (const CardId discard : play.discards) discardCard(action, caster, discard);
  round.traps.add({.at = play.targets[0],
                   .owner = caster.side,
                   .caster = caster.id,
                   .card = play.card,
                   .threshold = static_cast<int8_t>(play.threshold()),
                   .power = static_cast<int8_t>(talentOf(round, caster).trapDamage),
                   .isHidden = round.content->card(play.card).isHidden});
  action.tell(TrapSet{sightOf(round.traps.back())});
}

bool isCountered(Action action, const Piece& caster) {
  for (Piece& foe : action.round.pieces) {
    if (!foe.stands() || foe.side == caster.side) continue;
    if (notice(action, foe, {Trigger::FoeCasts, &caster}) == Answer::Cancel) return true;
  }
  return !caster.stands();
}

void castSpell(Action action, Piece& caster, CardId id, const Casting& casting) {
  Round& round = action.round;
  const Card& card = round.content->card(id);
  if (isCountered(action, caster)) return;
  const Piece* target = round.pieceAt(casting.targets[0]);
  if (card.isOmen) {
    round.omens.add({{casting.targets[0], caster.side, id}, caster.id, static_cast<int8_t>(casting.power)});
    action.tell(OmenSet{round.omens.back().omen});
  } else {
    resolve(action, card.spell, casting);
  }
  const Cell aimedAt = target != nullptr ? target->at : casting.targets[0];
  if (caster.stands()) notice(action, caster, {Trigger::Plays, nullptr, card.family, aimedAt});
}

void carryOut(Action action, const EndTurn& /*end*/) { endTurn(action); }

void carryOut(Action action, const Walk& decision) {
  Piece& piece = action.round.piece(decision.piece);
  const auto route = routeTo(action.round, piece, decision.to);
  assert(route);
  if (!route) return;
  pay(action.round, route->cost);
  walk(action, piece, *route);
}

void carryOut(Action action, const Play& play) {
  Round& round = action.round;
  Piece& caster = round.piece(play.piece);
  const Card& card = round.content->card(play.card);
  const Casting casting = directCasting(round, caster, play.targets, card.family == Family::Attack);
  pay(round, card.cost);
  spendCard(round, caster, play.card);
  announce(action, casting, play.card, Occasion::Played);
  if (card.family == Family::Trap) {
    layTrap(action, caster, play);
  } else if (card.family == Family::Reaction) {
    round.hand(caster.id).reaction = play.card;
  } else {
    castSpell(action, caster, play.card, casting);
  }
}

void carryOut(Action action, const Strike& strike) {
  Round& round = action.round;
  Piece& piece = round.piece(strike.piece);
  pay(round, costOf(round, strike));
  piece.hasStruck = true;
  action.tell(Struck{piece.id, strike.target});
  if (const auto& blow = profileOf(round, piece).blow) {
    resolve(action, blow->spell, directCasting(round, piece, {strike.target}, true));
  }
}

void carryOut(Action action, const Disarm& disarm) {
  Round& round = action.round;
  Piece& piece = round.piece(disarm.piece);
  const Trap& trap = *trapAt(round, disarm.trap, opponentOf(piece.side));
  pay(round, costOf(round, disarm));
  action.tell(DisarmTried{piece.id, disarm.trap, disarm.byDie});
  if (disarm.byDie) {
    rollAgainst(action, trap, piece);
  } else {
    removeTrap(action, trap, false);
  }
}

void perform(Action action, const Decision& decision) {
  std::visit([&](const auto& choice) { carryOut(action, choice); }, decision);
  judge(action);
}

}  // namespace

std::optional<Refusal> decide(Round& round, const Decision& decision, Events& events) {
  const auto refusal = check(round, decision);
  if (!refusal) perform({round, &events}, decision);
  return refusal;
}

void applyLegal(Round& round, const Decision& decision) { perform({round}, decision); }

}  // namespace recre::duel
