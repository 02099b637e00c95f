#include "games/duel/rules/routes.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "games/duel/rules/board.hpp"
#include "games/duel/rules/stats.hpp"

namespace recre::duel {
namespace {

// A path's score is its cost, then its danger, then its length, packed so that less is better.
constexpr int scorePerPoint = 1 << 16;
constexpr int scorePerDanger = 1 << 8;
constexpr int unreached = 1 << 30;

// One step of a path, with the slide that may follow it.
struct Leg {
  Cell entered;
  Cell end;
  int16_t previous = -1;
  int8_t strideUsed = 0;
  bool isLast = false;
  int score = 0;
};

class Survey {
 public:
  Survey(const Round& round, const Piece& piece)
      : round_(round), piece_(piece), stride_(strideOf(round, piece)) {
    legs_.reserve(64);
    legs_.push_back(
        {.entered = piece.at, .end = piece.at, .score = round.numbers().walkCost * scorePerPoint});
    for (const Trap& trap : round.traps) {
      if (trap.owner != piece.side && !trap.isHidden) trapped_[round.indexOf(trap.at)] = true;
    }
    if (talentOf(round, piece).flies) {
      fly();
    } else {
      for (size_t index = 0; index < legs_.size(); ++index) extend(index);
    }
  }

  [[nodiscard]] const Leg& leg(int index) const { return legs_[static_cast<size_t>(index)]; }

  [[nodiscard]] const Leg* bestTo(Cell cell) const {
    const int index = best_[round_.indexOf(cell)];
    return index == 0 ? nullptr : &leg(index);
  }

 private:
  [[nodiscard]] int scoreOfStep(Cell from, Cell to) const {
    const Terrain footing = footingOf(round_, piece_, to);
    int danger =
        footing == Terrain::Fire || footing == Terrain::Brambles || footing == Terrain::Spores ? 1 : 0;
    if (!round_.traps.empty()) {
      for (const Cell cell : cellsTouched(from, to)) danger += trapped_[round_.indexOf(cell)] ? 2 : 0;
    }
    const int length = from.x == to.x || from.y == to.y ? 2 : 3;
    return costOfClimb(from, to) * scorePerPoint + danger * scorePerDanger + length;
  }

  [[nodiscard]] int costOfClimb(Cell from, Cell to) const {
    return isClimb(round_, from, to) ? round_.numbers().climbCost : 0;
  }

  void fly() {
    for (const Cell cell : cellsAround(round_, piece_.at, stride_)) {
      if (!isVacant(round_, cell)) continue;
      const int score = legs_.front().score + costOfClimb(piece_.at, cell) * scorePerPoint;
      keep({.entered = cell, .end = cell, .previous = 0, .isLast = true, .score = score});
    }
  }

  void slide(Leg& leg, Cell heading) const {
    while (footingOf(round_, piece_, leg.end) == Terrain::Ice) {
      const Cell next = shifted(leg.end, heading);
      if (!isVacant(round_, next) || isClimb(round_, leg.end, next)) return;
      leg.score += scoreOfStep(leg.end, next);
      leg.end = next;
    }
  }

  void extend(size_t index) {
    const Leg from = legs_[index];
    if (from.isLast || from.strideUsed >= stride_) return;
    for (const Cell heading : headings) {
      const Cell to = shifted(from.end, heading);
      if (!isVacant(round_, to)) continue;
      const Terrain footing = footingOf(round_, piece_, to);
      const int used = from.strideUsed + (footing == Terrain::Water ? 2 : 1);
      if (used > stride_ && index > 0) continue;
      Leg next = {.entered = to,
                  .end = to,
                  .previous = static_cast<int16_t>(index),
                  .strideUsed = static_cast<int8_t>(used),
                  .isLast = footing == Terrain::Ice || footing == Terrain::Brambles,
                  .score = from.score + scoreOfStep(from.end, to)};
      slide(next, heading);
      keep(next);
    }
  }

  // A worse path to a cell is still worth keeping if it can go further from there.
  void keep(const Leg& next) {
    const Leg* rival = bestTo(next.end);
    const bool isBest = next.score < (rival != nullptr ? rival->score : unreached);
    const bool goesFurther = rival != nullptr && !next.isLast && next.strideUsed < stride_ &&
                             (rival->isLast || next.strideUsed < rival->strideUsed);
    if (!isBest && (!goesFurther || isOutdone(next))) return;
    if (isBest) best_[round_.indexOf(next.end)] = static_cast<int16_t>(legs_.size());
    legs_.push_back(next);
  }

  [[nodiscard]] bool isOutdone(const Leg& next) const {
    return std::any_of(legs_.begin(), legs_.end(), [&](const Leg& other) {
      return other.end == next.end && !other.isLast && other.score <= next.score &&
             other.strideUsed <= next.strideUsed;
    });
  }

  const Round& round_;
  const Piece& piece_;
  int stride_;
  std::vector<Leg> legs_;  // The first is where the piece stands.
  std::array<int16_t, maxCells> best_{};
  std::array<bool, maxCells> trapped_{};
};

}  // namespace

ShortList<Destination, maxCells> destinationsOf(const Round& round, const Piece& piece) {
  const Survey survey(round, piece);
  ShortList<Destination, maxCells> destinations;
  for (int y = 0; y < round.size; ++y) {
    for (int x = 0; x < round.size; ++x) {
      if (const Leg* leg = survey.bestTo(cellAt(x, y)))
        destinations.add({leg->end, leg->score / scorePerPoint});
    }
  }
  return destinations;
}

std::optional<Route> routeTo(const Round& round, const Piece& piece, Cell to) {
  if (!round.contains(to)) return std::nullopt;
  const Survey survey(round, piece);
  const Leg* last = survey.bestTo(to);
  if (last == nullptr) return std::nullopt;
  Route route = {.cost = last->score / scorePerPoint};
  for (const Leg* leg = last; leg->previous >= 0; leg = &survey.leg(leg->previous)) {
    const Cell back = headingOf(leg->end, leg->entered);
    for (Cell cell = leg->end; cell != leg->entered; cell = shifted(cell, back))
      route.steps.add({cell, true});
    route.steps.add({leg->entered, false});
  }
  std::reverse(route.steps.begin(), route.steps.end());
  return route;
}

}  // namespace recre::duel
