// The questions of decisions.hpp.
#include <algorithm>

#include "games/duel/rules/decisions.hpp"
#include "games/duel/rules/routes.hpp"
#include "games/duel/rules/stats.hpp"
#include "games/duel/rules/targeting.hpp"

namespace recre::duel {
namespace {

std::optional<Refusal> checkChoice(const Round& round, const Piece& piece, const Walk& walk) {
  if (const auto refusal = checkFreeToMove(piece)) return refusal;
  if (!round.contains(walk.to)) return Refusal::OffBoard;
  if (round.square(walk.to).occupant) return Refusal::Occupied;
  if (!isVacant(round, walk.to)) return Refusal::Chasm;
  if (!routeTo(round, piece, walk.to)) return Refusal::TooFar;
  return std::nullopt;
}

std::optional<Refusal> checkChoice(const Round& round, const Piece& piece, const Play& play) {
  if (const auto refusal = checkPlayable(round, piece, play.card)) return refusal;
  const Card& card = round.content->card(play.card);
  if (play.targets.size() != card.aims.size()) return Refusal::WrongTargetCount;
  Targets chosen;
  for (const Cell target : play.targets) {
    if (const auto refusal = checkTarget(round, piece, card, chosen, target)) return refusal;
    chosen.add(target);
  }
  Cards rest = round.hand(piece.id).cards;
  rest.remove(play.card);
  for (const CardId discard : play.discards) {
    if (card.family != Family::Trap || !rest.remove(discard)) return Refusal::BadDiscards;
  }
  return std::nullopt;
}

std::optional<Refusal> checkChoice(const Round& round, const Piece& piece, const Strike& strike) {
  return checkStrike(round, piece, strike.target);
}

std::optional<Refusal> checkChoice(const Round& round, const Piece& piece, const Disarm& disarm) {
  return checkDisarm(round, piece, disarm.trap);
}

struct Pricer {
  const Round& round;

  int operator()(const EndTurn& /*end*/) const { return 0; }
  int operator()(const Walk& walk) const {
    const bool exists = static_cast<size_t>(walk.piece) < round.pieces.size();
    const auto route = exists ? routeTo(round, round.piece(walk.piece), walk.to) : std::nullopt;
    return route ? route->cost : round.numbers().walkCost;
  }
  int operator()(const Play& play) const {
    return static_cast<size_t>(play.card) < round.content->cards.size() ? round.content->card(play.card).cost
                                                                        : 0;
  }
  int operator()(const Strike& /*strike*/) const { return round.numbers().blowCost; }
  int operator()(const Disarm& disarm) const {
    return disarm.byDie ? round.numbers().dieDisarmCost : round.numbers().safeDisarmCost;
  }
};

void listWalks(const Round& round, const Piece& piece, std::vector<Decision>& out) {
  if (checkFreeToMove(piece)) return;
  for (const Destination& destination : destinationsOf(round, piece)) {
    if (destination.cost <= round.pointsOf(piece.side)) out.emplace_back(Walk{piece.id, destination.at});
  }
}

void listPlays(const Round& round, const Piece& piece, CardId id, std::vector<Decision>& out) {
  const Card& card = round.content->card(id);
  const Discards spare = card.family == Family::Trap
                             ? spareCards(round, piece.id, id, highestThreshold - lowestThreshold)
                             : Discards{};
  for (const Cell first : targetsAfter(round, piece, card, {})) {
    if (card.aims.size() == 2) {
      for (const Cell second : targetsAfter(round, piece, card, {first})) {
        out.emplace_back(Play{piece.id, id, {first, second}});
      }
      continue;
    }
    Play play = {piece.id, id, {first}};
    out.emplace_back(play);
    for (const CardId discard : spare) {
      play.discards.add(discard);
      out.emplace_back(play);
    }
  }
}

void listHand(const Round& round, const Piece& piece, std::vector<Decision>& out) {
  Cards listed;
  for (const CardId card : round.hand(piece.id).cards) {
    if (listed.contains(card) || checkPlayable(round, piece, card)) continue;
    listed.add(card);
    listPlays(round, piece, card, out);
  }
}

void listDisarms(const Round& round, const Piece& piece, std::vector<Decision>& out) {
  for (const Trap& trap : round.traps) {
    if (trap.owner == piece.side || checkDisarm(round, piece, trap.at)) continue;
    for (const bool byDie : {false, true}) {
      const Disarm disarm = {piece.id, trap.at, byDie};
      if (Pricer{round}(disarm) <= round.pointsOf(piece.side)) out.emplace_back(disarm);
    }
  }
}

void listStrikes(const Round& round, const Piece& piece, std::vector<Decision>& out) {
  if (!profileOf(round, piece).blow || round.numbers().blowCost > round.pointsOf(piece.side)) return;
  for (const Piece& foe : round.pieces) {
    if (foe.stands() && !checkStrike(round, piece, foe.at)) out.emplace_back(Strike{piece.id, foe.at});
  }
}

}  // namespace

std::optional<Refusal> check(const Round& round, const Decision& decision) {
  if (round.outcome) return Refusal::RoundOver;
  const auto refusal = std::visit(
      [&](const auto& choice) -> std::optional<Refusal> {
        if constexpr (requires { choice.piece; }) {
          const auto unable = checkActor(round, choice.piece);
          return unable ? unable : checkChoice(round, round.piece(choice.piece), choice);
        }
        return std::nullopt;
      },
      decision);
  if (!refusal && costOf(round, decision) > round.pointsOf(round.toPlay)) return Refusal::NotEnoughPoints;
  return refusal;
}

int costOf(const Round& round, const Decision& decision) { return std::visit(Pricer{round}, decision); }

void legalDecisions(const Round& round, std::vector<Decision>& out) {
  out.clear();
  if (round.outcome) return;
  out.emplace_back(EndTurn{});
  if (round.pointsOf(round.toPlay) == 0) return;  // Nothing else is free.
  for (const Piece& piece : round.pieces) {
    if (checkActor(round, piece.id)) continue;
    listWalks(round, piece, out);
    listStrikes(round, piece, out);
    if (!isSorcerer(piece.figure)) continue;
    listHand(round, piece, out);
    listDisarms(round, piece, out);
  }
}

Discards spareCards(const Round& round, PieceId piece, CardId trap, size_t count) {
  Cards rest = round.hand(piece).cards;
  rest.remove(trap);
  Discards spare;
  while (spare.size() < count && !spare.isFull() && !rest.empty()) {
    const auto isDouble = [&](CardId card) { return std::count(rest.begin(), rest.end(), card) > 1; };
    const CardId* found = std::find_if(rest.begin(), rest.end(), isDouble);
    spare.add(found != rest.end() ? *found : rest[0]);
    rest.remove(spare.back());
  }
  return spare;
}

}  // namespace recre::duel
