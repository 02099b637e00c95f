#include "games/gardiens/tests/support/match.hpp"

#include <algorithm>

#include "engine/core/step_clock.hpp"
#include "games/gardiens/rules/step.hpp"
#include "games/gardiens/tests/support/shipped.hpp"

namespace recre::gardiens {
namespace {

std::shared_ptr<const Setup> setupFor(const MatchOptions& options) {
  Numbers numbers = shippedContent().numbers;
  numbers.combat.laneHalfWidth = 0;
  for (MonsterType& type : numbers.monsters) type.speed *= options.standing ? 1e-10 : 1;
  Level level;
  level.width = static_cast<int>(pathLength);
  level.gold = options.gold;
  level.path = {{0, pathY}, {pathLength, pathY}};
  level.pedestals = {{10, pathY + 1}, {11, pathY + 1}, {12, pathY + 1}};
  level.bonusPedestals = {{13, pathY + 1}};
  level.arrivals.assign(numbers.guardians.size(), 1);
  level.waves = options.waves;
  level.survival = level.powers = level.blessings = level.hero = options.arena;
  if (options.tweak) options.tweak(numbers, level);
  return std::make_shared<const Setup>(std::move(numbers), std::move(level));
}

}  // namespace

Match::Match(const MatchOptions& options) : game_(startGame(setupFor(options), options.seed)) {}

void Match::play(const Decision& decision) {
  if (const auto refusal = attempt(decision)) {
    throw std::runtime_error("refused: " + std::string(refusalCodes[indexOf(*refusal)]));
  }
}

std::optional<Refusal> Match::attempt(const Decision& decision) { return decide(game_, decision, events_); }

MonsterId Match::put(MonsterKind kind, double x, double strength) {
  if (game_.phase == Phase::Preparing) play(LaunchWave{});
  game_.arrivals.insert(game_.arrivals.end() - monstersPut_, {game_.steps, kind, strength, x});
  return static_cast<MonsterId>(game_.monstersEntered + ++monstersPut_);
}

void Match::steps(int count) {
  for (int done = 0; done < count; ++done) step(game_, events_);
  monstersPut_ = 0;
}

void Match::seconds(double duration) { steps(static_cast<int>(std::round(duration * stepsPerSecond))); }

void Match::stepUntil(const std::function<bool()>& isDone) {
  for (int waited = 0; !isDone(); ++waited) {
    if (waited > 60 * stepsPerSecond) throw std::runtime_error("it never happened");
    steps(1);
  }
}

void Match::playWave() {
  play(LaunchWave{});
  stepUntil([&] { return game_.phase != Phase::Fighting; });
}

double Match::now() const { return static_cast<double>(game_.steps) * stepSeconds; }

const Monster& Match::monster(MonsterId id) const {
  const Monster* found = monsterWithId(game_, id);
  if (found == nullptr) throw std::runtime_error("the monster is gone");
  return *found;
}

const Guardian& Match::guardian(PedestalId pedestal) const {
  const Guardian* found = guardianOn(game_, pedestal);
  if (found == nullptr) throw std::runtime_error("the pedestal is empty");
  return *found;
}

double Match::speedOf(MonsterId id) {
  const double before = monster(id).travelled;
  steps(1);
  return (monster(id).travelled - before) * stepsPerSecond;
}

void Match::bless(std::string_view id) {
  const BlessingKind kind = findBlessing(game_.setup->numbers, id).value();
  game_.offer = {kind};
  play(ChooseBlessing{kind});
}

}  // namespace recre::gardiens
