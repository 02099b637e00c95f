#include "games/duel/bots/appraiser.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "games/duel/rules/board.hpp"
#include "games/duel/rules/decisions.hpp"
#include "games/duel/rules/stats.hpp"

namespace recre::duel {
namespace {

constexpr double pointWorth = 1.3;
constexpr double cardWorth = 0.15;
constexpr size_t cardsWorthKeeping = 4;  // A fuller hand will soon miss its draws.
constexpr double secretWorth = 1.9;
constexpr double raisedWorth = 0.8;
constexpr double siteWorth = 0.5;
constexpr double formTurnWorth = 0.9;
constexpr double stepWorth = 0.08;  // Toward the middle: it draws distant sides together.

// A shield's for each point, and the others' for each turn left. In the order of `Status`.
constexpr std::array<double, statusIds.size()> statusWorths = {
    0.8,  0.6,  0.6,   0.2,  1.2,  0.8,                // Shielded to veiled.
    -1.1, -1.1, -0.25, -0.4, -0.7, -0.8, -0.5, -0.25,  // Burning to muted.
};

// The last points of life are worth most, which makes a side finish off the wounded.
double worthOfLife(const Piece& sorcerer) {
  return 2 + sorcerer.life + 3 * std::sqrt(static_cast<double>(sorcerer.life));
}

double worthOfFamiliar(const Round& round, const Piece& familiar) {
  const auto& blow = profileOf(round, familiar).blow;
  return 0.3 + 0.3 * familiar.life + (blow ? 0.2 * damageOf(blow->spell) : 0);
}

double worthOfStatuses(const Round& round, const Piece& piece) {
  double worth = 0;
  for (size_t index = 0; index < statusWorths.size(); ++index)
    worth += statusWorths[index] * piece.statuses[index];
  if (piece.life == piece.maxLife) worth -= piece.amountOf(Status::Regenerating);
  if (piece.form) worth += formTurnWorth * piece.formTurns * (profileOf(round, piece).isCurse ? -1 : 1);
  return worth;
}

double nuisanceOf(Terrain terrain) {
  switch (terrain) {
    case Terrain::Fire:
    case Terrain::Brambles:
    case Terrain::Spores:
    case Terrain::Chasm: return 1;
    case Terrain::Water:
    case Terrain::Ice: return 0.3;
    default: return 0;
  }
}

double worthOfGround(const Round& round, const Piece& piece) {
  const Tile& tile = round.tile(piece.at);
  double worth = (tile.isRaised ? raisedWorth : 0) - 0.8 * nuisanceOf(footingOf(round, piece, piece.at));
  if (tile.site != Site::None) worth += siteWorth;
  if (tile.terrain == Terrain::Smoke) worth += 0.5;
  for (const Cell heading : headings) {
    const Cell next = shifted(piece.at, heading);
    if (round.contains(next) && round.tile(next).terrain != Terrain::None)
      worth -= 0.1 * nuisanceOf(footingOf(round, piece, next));
  }
  const int fromMiddle =
      std::abs(2 * piece.at.x + 1 - round.size) + std::abs(2 * piece.at.y + 1 - round.size);
  return worth - (isSorcerer(piece.figure) ? stepWorth * fromMiddle / 2 : 0);
}

// Those under it can step aside, at the price of a walk each.
double worthOfOmen(const Round& round, const Omen& omen) {
  double worth = 0;
  for (const Piece& piece : round.pieces) {
    if (piece.stands() && distance(piece.at, omen.at) <= round.content->card(omen.card).spell.area.size)
      worth += piece.side == omen.owner ? -3 : 2;
  }
  return worth;
}

// The side that is about to play may simply go and win; the other can still be stopped.
double worthOfRitual(const Round& round, Side side, int points) {
  const auto needed = pointsToRitual(round, side);
  if (!needed) return 0;
  const int missing = std::max(*needed - points, 0);
  if (side == round.toPlay && missing == 0) return 30;
  return 8.0 / (missing + 2) + 2.0 / (*needed + 1);
}

}  // namespace

double Appraiser::cardsOf(const Round& round, const Piece& sorcerer) const {
  if (sorcerer.side != side_) return secretWorth * round.tally(sorcerer.id).secrets;
  const Hand& hand = round.hand(sorcerer.id);
  return cardWorth * static_cast<double>(std::min(hand.cards.size(), cardsWorthKeeping)) +
         (hand.reaction ? secretWorth : 0);
}

double Appraiser::worthOfTrap(const Round& round, const Trap& trap) const {
  const bool isOwn = trap.owner == side_;
  if (trap.isHidden && !isOwn) return 0;  // Counted among its caster's secrets.
  int gap = round.size;
  for (const Piece& piece : round.pieces) {
    if (piece.stands() && piece.side != trap.owner) gap = std::min(gap, distance(piece.at, trap.at));
  }
  const double odds = static_cast<double>(isOwn ? trap.threshold - 1 : lowestThreshold) / dieFaces;
  const double traffic =
      1.2 / (gap + 1) + (round.tile(trap.at).site != Site::None ? 0.25 : 0) + (trap.isHidden ? 0.15 : 0);
  return (threats_.damageOfCard(trap.card) + trap.power + 1) * odds * traffic;
}

// All but life: it counts for less as the last turn nears.
double Appraiser::prospectsOf(const Round& round, Side side) const {
  const bool isNext = side == round.toPlay;
  const int points = round.pointsOf(side) + (isNext ? 0 : round.numbers().pointsPerTurn);
  double worth = pointWorth * points + worthOfRitual(round, side, points) +
                 threats_.firepower(round, side, points) * (isNext ? 0.45 : 0.4);
  for (const Piece& piece : round.pieces) {
    if (piece.side != side || !piece.stands()) continue;
    const double condition = worthOfStatuses(round, piece) + worthOfGround(round, piece);
    worth += isSorcerer(piece.figure) ? condition + cardsOf(round, piece)
                                      : condition / 2 + worthOfFamiliar(round, piece);
  }
  for (const Trap& trap : round.traps) {
    if (trap.owner == side) worth += worthOfTrap(round, trap);
  }
  for (const PendingOmen& pending : round.omens) {
    if (pending.omen.owner == side) worth += worthOfOmen(round, pending.omen);
  }
  return worth;
}

double Appraiser::endTurnAndAppraise(Round& round) const {
  if (!round.outcome && round.toPlay == side_) applyLegal(round, EndTurn{});
  double lead = 0;
  for (const Piece& piece : round.pieces) {
    if (piece.stands() && isSorcerer(piece.figure))
      lead += piece.side == side_ ? worthOfLife(piece) : -worthOfLife(piece);
  }
  if (round.outcome) {
    const std::optional<Side> winner = round.outcome->winner;
    return winner ? lead + (*winner == side_ ? victory : -victory) : 0;
  }
  const double future = std::min(1.0, (round.numbers().turns - round.turn + 1) / 2.5);
  return lead + future * (prospectsOf(round, side_) - prospectsOf(round, opponentOf(side_)));
}

double Appraiser::followUp(const Round& round) const {
  if (round.outcome || round.toPlay != side_) return 0;
  const int points = round.pointsOf(side_);
  if (points == 0) return 0;
  if (const auto needed = pointsToRitual(round, side_); needed && *needed <= points)
    return victory / 10 - *needed;
  // Points that it could not keep are worth at least some small move.
  const int kept = std::min(points, reserveOf(round, side_));
  return std::max(threats_.firepower(round, side_, points) - pointWorth * kept, 0.5 * (points - kept));
}

}  // namespace recre::duel
