#include "games/duel/bots/threats.hpp"

#include <algorithm>
#include <array>

#include "games/duel/rules/board.hpp"
#include "games/duel/rules/stats.hpp"

namespace recre::duel {
namespace {

constexpr int outOfReach = 99;

// The walks that it takes to cover so many cells.
int walksFor(const Round& round, const Piece& piece, int cells) {
  if (cells <= 0) return 0;
  if (piece.is(Status::Rooted) || piece.is(Status::Caged) || piece.is(Status::Stunned)) return outOfReach;
  const int stride = std::max(1, strideOf(round, piece));
  return (cells + stride - 1) / stride;
}

const Piece* nearestPrey(const Round& round, const Piece& hunter) {
  const Piece* nearest = nullptr;
  int least = outOfReach;
  for (const Piece& piece : round.pieces) {
    if (piece.side == hunter.side || !piece.stands() || !isSorcerer(piece.figure) || piece.is(Status::Veiled))
      continue;
    if (const int gap = distance(piece.at, hunter.at); gap < least) {
      nearest = &piece;
      least = gap;
    }
  }
  return nearest;
}

}  // namespace

// The few that deal most for an action point, the best first.
struct Threats::Attacks {
  struct Attack {
    double damage = 0;
    int cost = 1;
  };

  int points = 0;
  std::array<Attack, 5> best{};

  void offer(Attack attack) {
    if (attack.cost > points) return;
    for (Attack& known : best) {
      if (attack.damage * known.cost > known.damage * attack.cost) std::swap(attack, known);
    }
  }

  [[nodiscard]] double total() const {
    double damage = 0;
    int left = points;
    for (const Attack& attack : best) {
      if (attack.cost > left) continue;
      damage += attack.damage;
      left -= attack.cost;
    }
    return damage;
  }
};

int damageOf(const Spell& spell) {
  int damage = 0;
  for (const Effect& effect : spell.effects) {
    if (effect.whom == Whom::Around || effect.whom == Whom::Caster) continue;
    const bool lingers =
        effect.verb == Verb::Give && (effect.status == Status::Burning || effect.status == Status::Poisoned);
    if (effect.verb == Verb::Damage || effect.verb == Verb::Drain || lingers) damage += effect.amount;
  }
  return damage;
}

Threats::Threats(const Content& content, Side viewer) : viewer_(viewer) {
  damages_.reserve(content.cards.size());
  for (const Card& card : content.cards) damages_.push_back(damageOf(card.spell));
}

void Threats::listAttacks(const Round& round, const Piece& piece, Attacks& attacks) const {
  const Piece* prey = nearestPrey(round, piece);
  if (prey == nullptr) return;
  const int gap = distance(piece.at, prey->at);
  const int edge = powerOf(round, piece) - defenceOf(round, *prey);
  const auto offer = [&](int damage, int range, int cost, double likelihood) {
    attacks.offer({likelihood * std::max(damage + edge, 0), cost + walksFor(round, piece, gap - range)});
  };
  const auto offerCard = [&](CardId id, double likelihood) {
    if (damageOfCard(id) < 2) return;
    const Card& card = round.content->card(id);
    if (!card.actsAtOnce()) return;
    const double alignment = card.aims.front().isStraight && !areAligned(piece.at, prey->at) ? 0.6 : 1;
    offer(damageOfCard(id), rangeOf(round, piece, card), card.cost, likelihood * alignment);
  };

  const Profile& profile = profileOf(round, piece);
  if (profile.blow && !(piece.hasStruck && piece.side == round.toPlay))
    offer(damageOf(profile.blow->spell), profile.blow->range, round.numbers().blowCost, 1);
  if (!isSorcerer(piece.figure) || profile.isCurse) return;
  if (piece.side == viewer_) {
    for (const CardId card : round.hand(piece.id).cards) offerCard(card, 1);
    return;
  }
  const std::vector<CardId>& deck = round.content->profile(piece.figure).deck;
  const unsigned played = round.tally(piece.id).played;
  for (size_t place = 0; place < deck.size(); ++place) {
    const bool wasDealt = place < static_cast<size_t>(round.numbers().startingCards);
    if (((played >> place) & 1U) == 0) offerCard(deck[place], wasDealt ? 1 : 0.7);
  }
}

double Threats::firepower(const Round& round, Side side, int points) const {
  if (points == 0) return 0;
  Attacks attacks{.points = points};
  for (const Piece& piece : round.pieces) {
    if (piece.side == side && piece.stands() && !piece.is(Status::Stunned))
      listAttacks(round, piece, attacks);
  }
  return attacks.total();
}

std::optional<int> pointsToRitual(const Round& round, Side side) {
  constexpr int pointsToDislodge = 4;
  const Ritual ritual = ritualOf(round, side);
  uint64_t busy = 0;  // A bit for each piece that has its site.
  const auto bitOf = [](const Piece& piece) { return uint64_t{1} << static_cast<unsigned>(piece.id); };
  for (const Cell site : ritual.held) busy |= bitOf(*round.pieceAt(site));

  int points = 0;
  for (const Cell site : ritual.sites) {
    if (ritual.held.contains(site)) continue;
    const Piece* runner = nullptr;
    int least = outOfReach;
    for (const Piece& piece : round.pieces) {
      if (piece.side != side || !piece.stands() || (busy & bitOf(piece)) != 0) continue;
      if (const int walks = walksFor(round, piece, distance(piece.at, site)); walks < least) {
        runner = &piece;
        least = walks;
      }
    }
    if (runner == nullptr) return std::nullopt;
    busy |= bitOf(*runner);
    points += least * round.numbers().walkCost + (round.square(site).occupant ? pointsToDislodge : 0);
  }
  return points;
}

}  // namespace recre::duel
