#include "games/duel/rules/effects.hpp"

#include <algorithm>

#include "games/duel/rules/hands.hpp"
#include "games/duel/rules/harm.hpp"
#include "games/duel/rules/motion.hpp"
#include "games/duel/rules/stats.hpp"

namespace recre::duel {
namespace {

using PieceIds = ShortList<PieceId, maxSorcerers + 2 * maxSummons>;

bool concerns(Whom whom, const Subject& subject) {
  switch (whom) {
    case Whom::Target: return subject.isTarget;
    case Whom::All: return true;
    case Whom::Around: return !subject.isTarget;
    case Whom::Foes: return subject.isFoe;
    case Whom::Allies: return !subject.isFoe;
    default: return false;
  }
}

PieceIds piecesFor(const Round& round, const Working& working, const Effect& effect) {
  if (effect.whom == Whom::Caster) return {working.casting.caster};
  if (const Piece* mark = distantMarkOf(round, working.casting, effect.whom)) return {mark->id};
  PieceIds ids;
  for (const Subject& subject : working.subjects) {
    if (concerns(effect.whom, subject)) ids.add(subject.id);
  }
  // The furthest go first, or a row would run into itself.
  if (effect.verb == Verb::Push) std::reverse(ids.begin(), ids.end());
  return ids;
}

Cells cellsFor(const Working& working, Whom whom) {
  if (whom == Whom::Caster) return {working.casting.from};
  if (whom == Whom::Target) return {working.casting.targets[0]};
  Cells cells = working.cells;
  if (whom == Whom::Around) cells.removeAt(0);
  return cells;
}

int strike(Action action, const Casting& casting, const Effect& effect, Piece& piece) {
  int amount = effect.amount + casting.power;
  for (const Bonus& bonus : {effect.bonus, casting.bonus}) {
    if (bonus.amount > 0 && meets(action.round, piece, bonus.against)) amount += bonus.amount;
  }
  return hurt(action, piece, {.amount = amount, .pierces = effect.pierces, .from = casting.from});
}

void cleanse(Action action, Piece& piece, bool boonsToo) {
  for (size_t index = 0; index < statusIds.size(); ++index) {
    const auto status = static_cast<Status>(index);
    if (boonsToo || !isBoon(status)) setStatus(action, piece, status, 0);
  }
  if (boonsToo || profileOf(action.round, piece).isCurse) setForm(action, piece, std::nullopt, 0);
}

int durationOf(const Round& round, const Piece& caster, const Effect& effect) {
  const bool isLengthened = isBoon(effect.status) && effect.status != Status::Shielded && caster.stands();
  return effect.amount + (isLengthened ? talentOf(round, caster).boonTurns : 0);
}

// A burst or a cross pushes from its centre and pulls towards it. Otherwise the caster is the origin.
Cell originOf(const Working& working, const Piece& piece) {
  const bool isRound = working.area.shape == Shape::Burst || working.area.shape == Shape::Cross;
  const Cell centre = working.casting.targets[0];
  return isRound && piece.at != centre ? centre : working.casting.from;
}

void displace(Action action, const Working& working, const Effect& effect, Piece& piece) {
  const Casting& casting = working.casting;
  if (!canBeMoved(action.round, piece, casting.side)) return;
  if (effect.verb == Verb::Push) {
    const bool isAbreast = working.area.shape == Shape::Wall && piece.id != casting.caster;
    const Cell heading = isAbreast ? headingOf(casting.from, casting.targets[0])
                                   : headingOf(originOf(working, piece), piece.at);
    push(action, piece, heading, effect.amount);
  } else if (effect.verb == Verb::Pull) {
    pull(action, piece, originOf(working, piece), effect.amount);
  } else if (effect.verb == Verb::Flee) {
    flee(action, piece, casting.attacker ? action.round.piece(*casting.attacker).at : casting.from,
         effect.amount);
  } else if (isVacant(action.round, casting.targets.back())) {
    leap(action, piece, casting.targets.back(), effect.verb == Verb::Fly ? Gait::Flight : Gait::Teleport);
  }
}

void affect(Action action, const Working& working, const Effect& effect, Piece& piece) {
  Piece& caster = action.round.piece(working.casting.caster);
  switch (effect.verb) {
    case Verb::Damage: strike(action, working.casting, effect, piece); break;
    case Verb::Drain: {
      const int drained = strike(action, working.casting, effect, piece);
      if (piece.id != caster.id) heal(action, caster, drained);
      break;
    }
    case Verb::Sacrifice:
      hurt(action, piece, {.amount = effect.amount, .harm = Harm::Sacrifice, .pierces = true});
      break;
    case Verb::Heal: heal(action, piece, effect.amount); break;
    case Verb::Rewind: heal(action, piece, piece.formerLife - piece.life); break;
    case Verb::Give:
      giveStatus(action, piece, effect.status, durationOf(action.round, caster, effect));
      break;
    case Verb::Strip: setStatus(action, piece, effect.status, 0); break;
    case Verb::Cleanse: cleanse(action, piece, false); break;
    case Verb::Transform: setForm(action, piece, effect.figure, effect.amount); break;
    case Verb::Draw:
      for (int card = 0; card < effect.amount && isSorcerer(piece.figure); ++card) {
        drawCard(action, piece,
                 effect.passesLimit ? maxHand : static_cast<size_t>(action.round.numbers().handLimit));
      }
      break;
    default: displace(action, working, effect, piece); break;
  }
}

// Fire melts ice, and fire and water make steam.
Terrain mixOf(Terrain under, Terrain over) {
  if (over == Terrain::Fire && under == Terrain::Ice) return Terrain::Water;
  const bool steams = (over == Terrain::Fire && under == Terrain::Water) ||
                      (over == Terrain::Water && under == Terrain::Fire);
  return steams ? Terrain::Smoke : over;
}

void cover(Action action, Cell cell, Side side, const Effect& effect) {
  Square& square = action.round.square(cell);
  if (square.tile.terrain == Terrain::Chasm || (effect.terrain == Terrain::Chasm && !canSink(square))) return;
  Tile tile = square.tile;
  tile.terrain = mixOf(tile.terrain, effect.terrain);
  tile.turnsLeft = static_cast<int8_t>(effect.amount);
  square.coveredBy = side;
  setTile(action, cell, tile);
}

void raiseCell(Action action, Cell cell) {
  Tile tile = action.round.tile(cell);
  tile.isRaised = tile.terrain != Terrain::Chasm;
  setTile(action, cell, tile);
}

void dispel(Action action, Cell cell) {
  Round& round = action.round;
  setTile(action, cell, {.site = round.tile(cell).site});
  for (const Side owner : {Side::Rubis, Side::Myrtille}) {
    if (const Trap* trap = visibleTrapAt(round, cell, owner)) removeTrap(action, *trap, false);
  }
  for (const PendingOmen& pending : decltype(round.omens)(round.omens)) {
    if (pending.omen.at != cell) continue;
    action.tell(OmenRemoved{pending.omen});
    round.omens.remove(pending);
  }
  if (const auto occupant = round.square(cell).occupant) cleanse(action, round.piece(*occupant), true);
}

void summon(Action action, const Casting& casting, Cell cell, Figure figure) {
  Round& round = action.round;
  if (!isVacant(round, cell) || !canSummon(round, casting.side)) return;
  const Piece& caster = round.piece(casting.caster);
  const int life =
      round.content->profile(figure).life + (caster.stands() ? talentOf(round, caster).familiarLife : 0);
  Piece& familiar = addPiece(round, casting.side, figure, cell, life);
  action.tell(Summoned{standeeOf(familiar)});
  land(action, familiar);
}

void reshape(Action action, const Casting& casting, const Effect& effect, Cell cell) {
  switch (effect.verb) {
    case Verb::Cover: cover(action, cell, casting.side, effect); break;
    case Verb::Raise: raiseCell(action, cell); break;
    case Verb::Dispel: dispel(action, cell); break;
    default: summon(action, casting, cell, effect.figure); break;
  }
}

void stealPoints(Action action, Side thief, int amount) {
  int& points = action.round.pointsOf(opponentOf(thief));
  const int stolen = std::min(amount, points);
  if (stolen == 0) return;
  points -= stolen;
  action.tell(PointsChanged{opponentOf(thief), -stolen});
  gainPoints(action, thief, stolen);
}

void swapTargets(Action action, const Casting& casting) {
  Round& round = action.round;
  const auto first = round.square(casting.targets.size() == 2 ? casting.targets[0] : casting.from).occupant;
  const auto second = round.square(casting.targets.back()).occupant;
  if (first && second && first != second) swapPlaces(action, round.piece(*first), round.piece(*second));
}

}  // namespace

void applyEffect(Action action, Working& working, const Effect& effect) {
  const Casting& casting = working.casting;
  switch (effect.verb) {
    case Verb::Cancel: working.answer = Answer::Cancel; break;
    case Verb::Reflect: working.answer = Answer::Reflect; break;
    case Verb::GainPoints: gainPoints(action, casting.side, effect.amount); break;
    case Verb::StealPoints: stealPoints(action, casting.side, effect.amount); break;
    case Verb::Swap: swapTargets(action, casting); break;
    case Verb::Dash:
      working.isCutShort = !dash(action, action.round.piece(casting.caster), casting.targets[0]);
      break;
    case Verb::Cover:
    case Verb::Raise:
    case Verb::Dispel:
    case Verb::Summon:
      for (const Cell cell : cellsFor(working, effect.whom)) reshape(action, casting, effect, cell);
      break;
    default:
      for (const PieceId id : piecesFor(action.round, working, effect)) {
        if (action.round.piece(id).stands()) affect(action, working, effect, action.round.piece(id));
      }
      break;
  }
}

const Piece* distantMarkOf(const Round& round, const Casting& casting, Whom whom) {
  if (whom == Whom::Attacker && casting.attacker && round.piece(*casting.attacker).stands()) {
    return &round.piece(*casting.attacker);
  }
  if (whom != Whom::NearestFoe) return nullptr;
  const Piece* nearest = nullptr;
  for (const Piece& piece : round.pieces) {
    if (!piece.stands() || piece.side == casting.side) continue;
    if (nearest == nullptr || distance(casting.from, piece.at) < distance(casting.from, nearest->at)) {
      nearest = &piece;
    }
  }
  return nearest;
}

bool canSummon(const Round& round, Side side) {
  size_t summoned = 0;
  int standing = 0;
  for (const Piece& piece : round.pieces) {
    if (piece.side != side || isSorcerer(piece.figure)) continue;
    ++summoned;
    if (piece.stands()) ++standing;
  }
  return summoned < maxSummons && standing < round.numbers().familiarsAtOnce;
}

bool hasAnythingToDispel(const Round& round, Cell cell) {
  const Tile& tile = round.tile(cell);
  if (tile.isRaised || tile.terrain != Terrain::None) return true;
  if (visibleTrapAt(round, cell, Side::Rubis) || visibleTrapAt(round, cell, Side::Myrtille)) return true;
  for (const PendingOmen& pending : round.omens) {
    if (pending.omen.at == cell) return true;
  }
  const Piece* piece = round.pieceAt(cell);
  return piece != nullptr && (piece->form || piece->statuses != decltype(piece->statuses){});
}

}  // namespace recre::duel
