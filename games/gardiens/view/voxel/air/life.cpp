#include "games/gardiens/view/voxel/air/life.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>

#include "engine/core/noise.hpp"
#include "engine/gfx/model/shapes.hpp"
#include "games/gardiens/view/solid/life/breeze.hpp"

namespace recre::gardiens::voxel {
namespace {

using gfx::matrixOf;

constexpr float halfTurn = std::numbers::pi_v<float>;
constexpr float leapLength = 0.8;

float waveOf(double radians) { return static_cast<float>(std::sin(radians)); }

bool isOpenWater(const Terrain& terrain, Vec2 place, double radius) {
  for (const Vec2 step : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}}) {
    const Column column = terrain.columnUnder(place + step * radius);
    if (!column.water || column.isBridged) return false;
  }
  return true;
}

// Under the cliff, away from the middle of the picture, which the interface covers.
std::optional<glm::vec3> mooringOf(const Country& country) {
  const Level& level = country.landscape().level();
  for (int step = 2; step < 10; ++step) {
    const Vec2 place{0.82 * level.width, level.height + 0.5 * step};
    if (isOpenWater(country.terrain(), place, 1))
      return solid::above(place, country.terrain().floorAt(place));
  }
  return std::nullopt;
}

// The ponds' middles, and a few places along the river, where a fish has room to leap.
std::vector<glm::vec3> poolsOf(const Country& country) {
  const Level& level = country.landscape().level();
  std::vector<Vec2> places;
  for (const Pond& pond : level.ponds) places.push_back(pond.centre);
  for (const double share : {0.3, 0.62}) places.emplace_back(share * level.width, level.height + 2.2);

  std::vector<glm::vec3> pools;
  for (const Vec2 place : places) {
    if (isOpenWater(country.terrain(), place, leapLength / 2))
      pools.push_back(solid::above(place, country.terrain().floorAt(place)));
  }
  return pools;
}

}  // namespace

Life::Life(const Country& country, const solid::Land& land, gfx::Material& material,
           const Skies<solid::Sky>& skies)
    : material_(material),
      skies_(skies),
      box_(gfx::cube()),
      wildlife_(country.landscape(), country.props(), land),
      pools_(poolsOf(country)),
      mooring_(mooringOf(country)),
      playArea_(country.landscape().level().width, country.landscape().level().height) {}

void Life::put(const solid::Take& take, const Fixtures& fixtures) {
  putWildlife(take);
  putDust(take);
  if (mooring_) putBoat(take, *mooring_);
  for (const glm::vec3 pool : pools_) putFish(take, pool);
  for (const glm::vec3 top : fixtures.flags) putFlag(take, top);
  for (const glm::vec3 hub : fixtures.sails) putSails(take, hub);
  for (const glm::vec3 rift : fixtures.rifts) putSparks(take, rift);
  for (const glm::vec3 foot : fixtures.sprays) {
    for (const int splash : {-1, 0, 1})
      putSplash(take, foot + glm::vec3{0.24 * splash, 0, 0},
                static_cast<float>(glm::fract(take.frame.viewSeconds * 1.3 + splash / 3.0)));
  }
  for (const glm::vec3 source : fixtures.smokes) {
    for (const gfx::Placing& puff : solid::smokeFrom(source, take))
      putBox(take, matrixOf({.at = puff.at, .size = puff.size * 0.55F, .yaw = puff.at.y}), rgb(0xc8c4c8));
  }
}

void Life::putBox(const solid::Take& take, const glm::mat4& place, Color color, float glow) {
  take.scene.add(box_, material_, {.place = place, .tint = color, .glow = glow, .castsShadow = glow == 0});
}

void Life::putWings(const solid::Take& take, const solid::Creature& creature, glm::vec3 size, Color color) {
  for (const float side : {-1.0F, 1.0F}) {
    const glm::mat4 hinge = matrixOf(creature.placing) * matrixOf({.roll = side * creature.beat});
    putBox(take, hinge * matrixOf({.at = {side * size.x / 2, 0, 0}, .size = size}), color);
  }
}

void Life::putWildlife(const solid::Take& take) {
  constexpr std::array wingColors = {rgb(0xf8d848), rgb(0xe8e8f0), rgb(0x68b0f8), rgb(0xf89040)};
  constexpr std::array leafColors = {rgb(0x68a838), rgb(0x98c848), rgb(0x488840),
                                     rgb(0xe8b838), rgb(0xd86830), rgb(0xf8b0c8)};
  constexpr Color beak = rgb(0xf09830);
  const auto putPart = [&](const solid::Creature& creature, glm::vec3 at, glm::vec3 size, Color color,
                           float glow = 0) {
    putBox(take, matrixOf(creature.placing) * matrixOf({.at = at, .size = size}), color, glow);
  };
  const solid::Swarms& swarms = wildlife_.at(take);
  for (solid::Creature bird : swarms.birds) {
    // One that passes close to the eye must not hide the play.
    bird.placing.size *= std::min(0.85F, glm::distance(bird.placing.at, take.lens.eye()) / 30);
    putPart(bird, {}, {0.08, 0.07, 0.3}, rgb(0xd8d8e0));
    putPart(bird, {0, 0, 0.18}, {0.04, 0.03, 0.07}, beak);
    putWings(take, bird, {0.27, 0.02, 0.13}, rgb(0xc8ccd8));
  }
  for (const solid::Creature& butterfly : swarms.butterflies)
    putWings(take, butterfly, {0.085, 0.015, 0.11}, wingColors[butterfly.variety % wingColors.size()]);
  for (const solid::Creature& leaf : swarms.leaves)
    putPart(leaf, {}, {0.1, 0.02, 0.07}, leafColors[leaf.variety]);
  for (const solid::Creature& firefly : swarms.fireflies)
    putPart(firefly, {}, glm::vec3{0.065}, rgb(0xd8f860), 1);
  for (const solid::Creature& duck : swarms.ducks) {
    const Color down = duck.variety == 0 ? rgb(0xe0dcd0) : rgb(0xf0d048);
    putPart(duck, {0, 0.04, 0}, {0.18, 0.13, 0.27}, down);
    putPart(duck, {0, 0.16, 0.11}, {0.11, 0.13, 0.11}, down);
    putPart(duck, {0, 0.15, 0.2}, {0.08, 0.03, 0.07}, beak);
  }
}

// Strips that a wave runs along, wider as it nears the tip.
void Life::putFlag(const solid::Take& take, glm::vec3 top) {
  constexpr int strips = 5;
  constexpr float stripWidth = 0.085;
  for (int strip = 0; strip < strips; ++strip) {
    const float along = (strip + 0.5F) * stripWidth;
    const float wave = waveOf(take.frame.viewSeconds * 6 - along * 11 + top.x * 3 + top.z);
    const auto wind = static_cast<float>(take.sky.wind);
    const glm::vec3 offset{along, -0.13F + along * (0.08F * wave - 0.3F * (1 - wind)),
                           along * wave * (0.08F + 0.14F * wind)};
    putBox(take, matrixOf({.at = top + offset, .size = {stripWidth, 0.24F - 0.3F * along, 0.05}}),
           rgb(0xe83830));
  }
}

void Life::putSails(const solid::Take& take, glm::vec3 hub) {
  const float turn = solid::sailTurnAt({hub.x, hub.z}, take.frame, skies_);
  for (int sail = 0; sail < 4; ++sail) {
    const glm::mat4 arm = matrixOf({.at = hub, .roll = sail * halfTurn / 2 - turn});
    putBox(take, arm * matrixOf({.at = {0, 0.55, 0}, .size = {0.06, 1.1, 0.06}}), rgb(0x785030));
    putBox(take, arm * matrixOf({.at = {0.15, 0.68, 0}, .size = {0.26, 0.8, 0.03}}), rgb(0xe0d8c0));
  }
}

void Life::putBoat(const solid::Take& take, glm::vec3 mooring) {
  constexpr Color hull = rgb(0x946038);
  const double seconds = take.frame.viewSeconds;
  const glm::mat4 boat = matrixOf({.at = mooring,
                                   .yaw = 0.25F + 0.12F * waveOf(seconds * 0.3),
                                   .pitch = 0.06F * waveOf(seconds * 1.3),
                                   .roll = 0.03F * waveOf(seconds)});
  const auto putPart = [&](glm::vec3 at, glm::vec3 size, Color color) {
    putBox(take, boat * matrixOf({.at = at, .size = size}), color);
  };
  putPart({0, 0.03, 0}, {1.1, 0.12, 0.4}, rgb(0xc09860));
  for (const float side : {-1.0F, 1.0F}) {
    putPart({0, 0.08, 0.22F * side}, {1, 0.22, 0.07}, hull);
    putPart({0.58F * side, 0.11, 0}, {0.18, 0.26, 0.32}, hull);
  }
  putPart({-0.2, 0.55, 0}, {0.05, 1, 0.05}, hull);
  for (const float height : {0.4F, 0.6F, 0.8F}) {
    const float width = 1.1F * (1 - height);
    putPart({width / 2 - 0.17F, height, 0}, {width, 0.2, 0.03}, rgb(0xf0e8d8));
  }
}

void Life::putSparks(const solid::Take& take, glm::vec3 rift) {
  constexpr int sparks = 14;
  for (int spark = 0; spark < sparks; ++spark) {
    const double lives = take.frame.viewSeconds / 3 + static_cast<double>(spark) / sparks;
    const auto age = static_cast<float>(glm::fract(lives));
    const auto life = static_cast<uint32_t>(lives);
    const glm::vec3 offset{2 * unitAt(spark, 0, life) - 1, 0.1F + 1.5F * age, 2 * unitAt(spark, 1, life) - 1};
    putBox(take,
           matrixOf({.at = rift + offset, .size = glm::vec3{0.08F * waveOf(halfTurn * age)}, .yaw = 3 * age}),
           rgb(0xc060f8), 1);
  }
}

void Life::putFish(const solid::Take& take, glm::vec3 pool) {
  constexpr double secondsBetweenLeaps = 7;
  constexpr double leapSeconds = 0.85;
  const double leaps = take.frame.viewSeconds / secondsBetweenLeaps + pool.x * 0.37;
  const auto flown = static_cast<float>(glm::fract(leaps) * secondsBetweenLeaps / leapSeconds);
  const auto yaw = static_cast<float>(2 * halfTurn * unitAt(static_cast<int>(leaps), 0, take.frame.viewSeed));
  const glm::vec3 halfLeap = gfx::directionOf({.yaw = yaw, .pitch = 0}) * (leapLength / 2);
  putSplash(take, pool - halfLeap, flown);
  putSplash(take, pool + halfLeap, flown - 0.95F);
  if (flown >= 1) return;
  const glm::mat4 fish =
      matrixOf({.at = pool + halfLeap * (2 * flown - 1) + glm::vec3{0, 2.8F * flown * (1 - flown) - 0.1F, 0},
                .yaw = yaw,
                .pitch = 2.4F * (flown - 0.5F)});
  putBox(take, fish * matrixOf({.size = {0.08, 0.12, 0.26}}), rgb(0xf88038));
  putBox(take,
         fish * matrixOf({.at = {0, 0, -0.17}, .size = {0.03, 0.17, 0.1}, .yaw = 0.5F * waveOf(flown * 25)}),
         rgb(0xf8d8b0));
}

// Drops, and a ring that widens. It shows while `age` goes from 0 to 1.
void Life::putSplash(const solid::Take& take, glm::vec3 at, float age) {
  constexpr int drops = 8;
  constexpr Color spray = rgb(0xc8e4f0);
  if (age < 0 || age > 1) return;
  for (int drop = 0; drop < drops; ++drop) {
    const float yaw = 2 * halfTurn * drop / drops;
    const glm::vec3 outward = gfx::directionOf({.yaw = yaw, .pitch = 0}) * std::sqrt(age);
    const glm::vec3 lift{0, (1 + drop % 3 * 0.4F) * age * (1 - age), 0};
    putBox(take, matrixOf({.at = at + 0.2F * outward + lift, .size = glm::vec3{0.075F * (1 - age * age)}}),
           spray, 0.1);
    putBox(take,
           matrixOf({.at = at + 0.36F * outward,
                     .size = {0.2F * std::sqrt(age), 0.01, 0.05F * (1 - age)},
                     .yaw = yaw}),
           spray, 0.1);
  }
}

// Motes drift with the wind, as many as the sun's rays show.
void Life::putDust(const solid::Take& take) {
  constexpr int motes = 40;
  for (int mote = 0; mote < motes; ++mote) {
    const double presence = std::clamp(10 * (take.sky.rays - static_cast<double>(mote) / motes), 0.0, 1.0);
    if (presence <= 0) return;
    const double lives = take.frame.viewSeconds / 9 + unitAt(mote, 0, 0);
    const double age = glm::fract(lives);
    const auto life = static_cast<uint32_t>(lives);
    const Vec2 start = playArea_ * Vec2{unitAt(mote, 1, life), unitAt(mote, 2, life)};
    const double height = 1 + 1.5 * unitAt(mote, 3, life) + 0.2 * std::sin(7 * age + mote);
    const auto size = static_cast<float>(0.035 * presence) * waveOf(halfTurn * age);
    putBox(take,
           matrixOf({.at = solid::above(start + Vec2{1.6, 0.4} * age, height), .size = glm::vec3{size}}),
           take.sky.sunlight, 0.8);
  }
}

}  // namespace recre::gardiens::voxel
