#include "games/gardiens/rules/waves.hpp"

#include "games/gardiens/rules/blessings.hpp"
#include "games/gardiens/rules/combat.hpp"
#include "games/gardiens/rules/purse.hpp"

namespace recre::gardiens {
namespace {

// std::pow may differ in its last digit from one machine to another.
double power(double base, int exponent) {
  double result = 1;
  for (int done = 0; done < exponent; ++done) result *= base;
  return result;
}

Wave endlessWave(const Setup& setup, int index) {
  const Survival& survival = setup.numbers.survival;
  const int written = static_cast<int>(setup.level.waves.size());
  const double budget =
      threatOf(setup.numbers, setup.level.waves.back()) * power(survival.growth, index - written + 1);
  const double spacing = std::max(survival.spacingSeconds * power(survival.spacingDecay, index),
                                  survival.shortestSpacingSeconds);
  Wave wave;
  for (const ThemeGroup& part : survival.themes[index % survival.themes.size()]) {
    const MonsterType& type = setup.numbers[part.kind];
    const double wanted = std::max(std::round(budget * part.share / (type.life * type.speed)), 1.0);
    const double count = std::min<double>(wanted, survival.maxGroupSize);
    wave.push_back({.kind = part.kind,
                    .count = static_cast<int>(count),
                    .spacingSeconds = spacing * part.spacingFactor,
                    .delaySeconds = survival.groupDelaySeconds * static_cast<double>(wave.size()),
                    .strength = wanted / count});
  }
  return wave;
}

void queueArrivals(Game& game, const Wave& wave) {
  constexpr double roundingSlack = 1e-6;  // 0.1 × 3 seconds is 18 steps, not a hair more.
  for (const Group& group : wave) {
    for (int index = 0; index < group.count; ++index) {
      const double seconds = group.delaySeconds + index * group.spacingSeconds;
      const auto steps = static_cast<int64_t>(std::ceil(seconds * stepsPerSecond - roundingSlack));
      game.arrivals.push_back({game.steps + steps, group.kind, group.strength});
    }
  }
  std::stable_sort(game.arrivals.begin(), game.arrivals.end(),
                   [](const Arrival& a, const Arrival& b) { return a.step < b.step; });
  std::reverse(game.arrivals.begin(), game.arrivals.end());
}

// Room for the whole wave, so that no step allocates.
void makeRoom(Game& game, const Wave& wave) {
  constexpr size_t shotsInFlightEach = 8;
  size_t monsters = 0;
  for (const Group& group : wave) {
    monsters += static_cast<size_t>(group.count) * familySize(game.setup->numbers, group.kind);
  }
  game.monsters.reserve(monsters);
  game.arrivals.reserve(monsters);
  game.shots.reserve(game.setup->pedestals.size() * shotsInFlightEach);
  game.offer.reserve(game.setup->numbers.survival.blessingsOffered);
}

void standDown(Game& game, Events& events) {
  for (const Shot& shot : game.shots)
    events.emplace_back(event::ShotLost{shot.kind, shot.level, shot.position});
  game.shots.clear();
  game.meteors.clear();
  game.meteorsLeft = 0;
  for (Guardian& guardian : game.guardians) {
    guardian.stunSeconds = 0;
    guardian.beamTarget = MonsterId::None;
    guardian.heat = 0;
  }
  if (game.hero && game.hero->life > 0) {
    game.hero->life = statsOf(game, *game.hero).life;
    game.hero->underAttack = false;
  }
}

void payForWave(Game& game, Events& events) {
  const Economy& economy = game.blessed->economy;
  const int bonus = economy.waveBonus + economy.waveBonusGrowth * game.wavesHeld;
  earn(game, bonus);
  events.emplace_back(event::WaveHeld{game.wavesHeld, bonus});
  for (const Guardian& guardian : game.guardians) {
    const int harvest = statsOf(game, guardian).harvest;
    earn(game, harvest);
    if (harvest > 0) events.emplace_back(event::Harvested{seen(guardian), harvest});
  }
}

}  // namespace

Wave waveAt(const Setup& setup, int index) {
  return index < static_cast<int>(setup.level.waves.size()) ? setup.level.waves[index]
                                                            : endlessWave(setup, index);
}

double threatOf(const Numbers& numbers, const Wave& wave) {
  double threat = 0;
  for (const Group& group : wave) {
    threat += group.count * numbers[group.kind].life * group.strength * numbers[group.kind].speed;
  }
  return threat;
}

void launchWave(Game& game, Events& events) {
  const Wave wave = waveAt(*game.setup, game.wavesHeld);
  makeRoom(game, wave);
  queueArrivals(game, wave);
  wakeGuardians(game);
  game.phase = Phase::Fighting;
  game.purchases.clear();
  if (game.setup->level.powers) game.meteorsLeft = powersOf(game).meteor.perWave;
  events.emplace_back(event::WaveLaunched{game.wavesHeld + 1});
  if (game.hero && game.hero->life <= 0) {
    game.hero->life = statsOf(game, *game.hero).life;
    events.emplace_back(event::HeroRevived{game.hero->position});
  }
}

void endWaveIfClear(Game& game, Events& events) {
  if (!game.monsters.empty() || !game.arrivals.empty()) return;
  const Level& level = game.setup->level;
  standDown(game, events);
  ++game.wavesHeld;
  if (!level.survival && game.wavesHeld == static_cast<int>(level.waves.size())) {
    game.phase = Phase::Won;
    events.emplace_back(event::Won{});
    return;
  }
  game.phase = Phase::Preparing;
  payForWave(game, events);
  for (size_t kind = 0; kind < level.arrivals.size(); ++kind) {
    if (level.arrivals[kind] != game.wavesHeld + 1) continue;
    events.emplace_back(event::GuardianArrived{static_cast<GuardianKind>(kind)});
  }
  if (level.blessings && game.wavesHeld % game.blessed->survival.wavesPerBlessing == 0)
    offerBlessings(game, events);
}

}  // namespace recre::gardiens
