#include "games/gardiens/bots/hero_pilot.hpp"

#include <algorithm>

#include "games/gardiens/bots/battlefield.hpp"
#include "games/gardiens/rules/stats.hpp"

namespace recre::gardiens {
namespace {

constexpr double retreatLifeShare = 0.3;
constexpr double returnLifeShare = 0.85;
constexpr double dangerCells = 5;  // From the gate.

// A person does not click again for half a step, and each order costs a pause.
void sendTo(Seat& seat, Vec2 point) {
  const Hero& hero = *seat.game().hero;
  const Vec2 footing = heroFooting(seat.game().setup->level, point);
  if (!isWithin(hero.destination.value_or(hero.position), footing, 0.5))
    seat.attempt(SendHero{aimAt(footing)});
}

void runAhead(Seat& seat, const Monster& leader) {
  constexpr double cellsAhead = 1.2;
  const Game& game = seat.game();
  const bool isHoldingIt = !game.hero->destination &&
                           isWithin(game.hero->position, leader.position, heroNumbersOf(game).blockRadius);
  if (!isHoldingIt) sendTo(seat, game.setup->path.pointAt(leader.travelled + cellsAhead));
}

// The nearest cell that no passing monster disturbs, or else the calmest.
Vec2 findShelter(const Game& game) {
  const Level& level = game.setup->level;
  const double calm = heroNumbersOf(game).calmRadius + game.blessed->combat.laneHalfWidth;
  std::pair<double, double> bestScore;
  Vec2 best = game.hero->position;
  for (int row = 0; row < level.height; ++row) {
    for (int column = 0; column < level.width; ++column) {
      const Vec2 cell = heroFooting(level, {column + 0.5, row + 0.5});
      const std::pair score(std::min(game.setup->path.distanceTo(cell), calm),
                            -distanceSquared(cell, game.hero->position));
      if (score <= bestScore) continue;
      bestScore = score;
      best = cell;
    }
  }
  return best;
}

}  // namespace

void HeroPilot::watch(const Events& events) {
  for (const Event& event : events) {
    if (const auto* defeated = std::get_if<event::Defeated>(&event)) fellAt_.push_back(defeated->travelled);
  }
}

void HeroPilot::prepare(Seat& seat) {
  shelter_.reset();
  if (fellAt_.empty()) return;
  std::sort(fellAt_.begin(), fellAt_.end());
  // The expert stands where the first monsters fell, to gain experience and to pack the rest.
  const size_t rank = skill_ == Habits::Skill::Expert ? 0 : fellAt_.size() * 9 / 10;
  post_ = fellAt_[rank] + 0.5;
  fellAt_.clear();
  sendTo(seat, seat.game().setup->path.pointAt(*post_));
}

void HeroPilot::lead(Seat& seat) {
  const Game& game = seat.game();
  const Hero& hero = *game.hero;
  if (hero.life <= 0) return;
  if (seat.can(Shockwave{}) && walkersNear(game, hero.position, heroNumbersOf(game).shockwave.radius) >= 3) {
    seat.attempt(Shockwave{});
  }

  const double lifeShare = hero.life / statsOf(game, hero).life;
  if (lifeShare >= returnLifeShare) shelter_.reset();
  if (lifeShare < retreatLifeShare && !shelter_) shelter_ = findShelter(game);

  const Monster* leader = leadingMonster(game);
  const bool inDanger = leader != nullptr && cellsToGate(game, *leader) <= dangerCells;
  if (inDanger && seat.attempt(Leap{aimAt(game.setup->path.pointAt(leader->travelled + leader->pace / 2))}))
    return;
  if (shelter_) {
    sendTo(seat, *shelter_);
  } else if (inDanger ||
             (skill_ == Habits::Skill::Expert && leader != nullptr && post_ && leader->travelled > *post_)) {
    runAhead(seat, *leader);
  } else if (post_) {
    sendTo(seat, game.setup->path.pointAt(*post_));
  }
}

}  // namespace recre::gardiens
