#include "games/gardiens/rules/hero.hpp"

namespace recre::gardiens {
namespace {

constexpr double shoreCells = 0.2;  // Kept between his feet and the water.
constexpr double edgeCells = 0.3;   // Kept between his feet and the map's edge.

Vec2 ontoMap(const Level& level, Vec2 point) {
  return {std::clamp(point.x, edgeCells, level.width - edgeCells),
          std::clamp(point.y, edgeCells, level.height - edgeCells)};
}

const Pond* pondAt(const Level& level, Vec2 point) {
  const auto found = std::find_if(level.ponds.begin(), level.ponds.end(), [&](const Pond& pond) {
    return isWithin(point, pond.centre, pond.radius);
  });
  return found == level.ponds.end() ? nullptr : &*found;
}

// Following the shore could trap him between two ponds or lead him off the map. There he wades.
bool canWalkRound(const Level& level, const Pond& pond) {
  const double reach = pond.radius + shoreCells;
  const bool onMap = pond.centre.x >= reach && pond.centre.x <= level.width - reach &&
                     pond.centre.y >= reach && pond.centre.y <= level.height - reach;
  return onMap && std::none_of(level.ponds.begin(), level.ponds.end(), [&](const Pond& other) {
           return &other != &pond && isWithin(other.centre, pond.centre, other.radius + reach + shoreCells);
         });
}

Vec2 strideToward(const Level& level, Vec2 from, Vec2 to, double stride) {
  const Vec2 ahead = lerp(from, to, stride / distance(from, to));
  const Pond* pond = pondAt(level, ahead);
  if (pond == nullptr || pondAt(level, from) != nullptr || pondAt(level, to) == pond ||
      !canWalkRound(level, *pond)) {
    return ahead;
  }
  const Vec2 outward = (from - pond->centre) / distance(from, pond->centre);
  const Vec2 alongShore{-outward.y, outward.x};
  return from + alongShore * (dot(alongShore, to - from) >= 0 ? stride : -stride);
}

void arrive(Hero& hero, const HeroNumbers& numbers) {
  hero.position = *hero.destination;
  hero.destination.reset();
  hero.reloadSeconds = std::max(hero.reloadSeconds, numbers.settleSeconds);
}

void takeBlowsOrHeal(Game& game, Hero& hero) {
  const HeroNumbers& numbers = heroNumbersOf(game);
  double blows = 0;
  const std::optional<Zone> barred = barredArea(game);
  hero.calmSeconds += stepSeconds;
  forEachIn(game, {hero.position, std::max({numbers.calmRadius, numbers.blockRadius, numbers.range})},
            [&](const Monster& monster) {
              hero.calmSeconds = 0;
              if (isHeld(monster) || !barred || !barred->holds(monster)) return;
              blows += statsOf(game, monster.kind).blow * std::sqrt(std::sqrt(monster.strength));
            });
  const StoneSkin skin = hero.level >= numbers.stoneSkin.level ? numbers.stoneSkin : StoneSkin{};
  const double fullLife = statsOf(game, hero).life;
  hero.underAttack = blows > 0;
  hero.life -= blows * skin.damageFactor * stepSeconds;
  if (hero.calmSeconds >= numbers.calmSeconds) {
    hero.life = std::min(hero.life + fullLife * numbers.healShare * skin.healFactor * stepSeconds, fullLife);
  }
}

}  // namespace

Vec2 heroFooting(const Level& level, Vec2 wanted) {
  const Vec2 point = ontoMap(level, wanted);
  const Pond* pond = pondAt(level, point);
  if (pond == nullptr) return point;
  // The nearest shore, or failing that another that is dry and on the map.
  const double gap = distance(point, pond->centre);
  const Vec2 out = gap > 0 ? (point - pond->centre) / gap : Vec2{0, 1};
  for (const Vec2 way : {out, Vec2{-out.y, out.x}, Vec2{out.y, -out.x}, -out}) {
    const Vec2 shore = ontoMap(level, pond->centre + way * (pond->radius + shoreCells));
    if (pondAt(level, shore) == nullptr) return shore;
  }
  return ontoMap(level, level.path.back());
}

Hero newHero(const Setup& setup) {
  const HeroNumbers& numbers = setup.numbers.hero;
  return {.position = setup.path.pointAt(setup.path.length() - numbers.startBeforeGate),
          .life = numbers.levels.front().life};
}

void shakeGround(Game& game, const HeroMove& move, Events& events) {
  const Hero& hero = *game.hero;
  const Blow blow{statsOf(game, hero).damage * move.strikes, {Source::Kind::Hero}};
  forEachIn(game, {hero.position, move.radius, false}, [&](Monster& monster) {
    monster.stunSeconds = std::max(monster.stunSeconds, move.stunSeconds);
    monster.isBusy = true;
    if (blow.damage > 0) hurt(game, monster, blow, events);
  });
}

void moveHero(Game& game, Events& events) {
  Hero& hero = *game.hero;
  if (!hero.destination) return;
  const HeroNumbers& numbers = heroNumbersOf(game);
  const double stride = numbers.speed * stepSeconds;
  if (hero.leapSeconds > 0) {
    const bool airborne = countDown(hero.leapSeconds);
    hero.position = lerp(*hero.destination, hero.leapFrom, hero.leapSeconds / numbers.leapSeconds);
    if (airborne) return;
    arrive(hero, numbers);
    events.emplace_back(event::HeroLanded{hero.position, numbers.leap.radius});
    shakeGround(game, numbers.leap, events);
  } else if (isWithin(hero.position, *hero.destination, stride)) {
    arrive(hero, numbers);
  } else {
    hero.position = strideToward(game.setup->level, hero.position, *hero.destination, stride);
  }
}

void fightAsHero(Game& game, Events& events) {
  Hero& hero = *game.hero;
  countDown(hero.shockwaveRechargeSeconds);
  countDown(hero.leapRechargeSeconds);
  if (hero.life <= 0) return;

  takeBlowsOrHeal(game, hero);
  if (hero.life <= 0) {
    hero.life = 0;
    hero.underAttack = false;
    events.emplace_back(event::HeroKnockedOut{hero.position});
    return;
  }

  const HeroNumbers& numbers = heroNumbersOf(game);
  if (countDown(hero.reloadSeconds) || hero.destination || hero.calmSeconds > 0) return;
  const Blow blow{statsOf(game, hero).damage, {Source::Kind::Hero}};
  if (hurtNearest(game, {hero.position, numbers.range, false}, numbers.maxVictims, blow, events) > 0) {
    hero.reloadSeconds = numbers.reloadSeconds;
    events.emplace_back(event::HeroStruck{hero.position, numbers.range});
  }
}

void rewardHero(Game& game, const Monster& defeated, Events& events) {
  Hero& hero = *game.hero;
  const HeroNumbers& numbers = heroNumbersOf(game);
  const double share = defeated.lastBlow.kind == Source::Kind::Hero ? 1 : numbers.sharedExperience;
  // The bounty before blessings: gold is no shortcut to experience.
  hero.experience += game.setup->numbers[defeated.kind].bounty * share;
  while (hero.level < static_cast<int>(numbers.levels.size()) &&
         hero.experience >= numbers.levels[hero.level].experience) {
    if (hero.life > 0) hero.life += numbers.levels[hero.level].life - statsOf(game, hero).life;
    ++hero.level;
    events.emplace_back(event::HeroLevelled{hero.position, hero.level});
  }
}

}  // namespace recre::gardiens
