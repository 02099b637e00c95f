#include "games/gardiens/view/solid/life/wildlife.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/core/noise.hpp"

namespace recre::gardiens::solid {
namespace {

// Creatures come one by one as an abundance rises past their rank.
float presence(double rank, double abundance) {
  return static_cast<float>(std::clamp((abundance - 0.9 * rank) * 10, 0.0, 1.0));
}

float swing(double radians) { return static_cast<float>(std::sin(radians)); }

// From 0 to 1 and round again, each seed at its own point.
double cycleOf(double seconds, double period, uint32_t seed) {
  return glm::fract(seconds / period + unitAt(0, 1, seed));
}

}  // namespace

Wildlife::Wildlife(const Landscape& landscape, std::span<const Prop> props, const Land& land)
    : playArea_(landscape.level().width, landscape.level().height) {
  constexpr double sheddingShare = 0.4;
  constexpr double perchShare = 0.3;
  std::vector<Haunt> flowers;
  for (const Prop& prop : props) {
    if (landscape.toPlayArea(prop.at) > 1) continue;
    const double rank = unitAt(0, 0, prop.variety);
    const auto hauntAmong = [&](double share) {
      return Haunt{above(prop.at, land.floorAt(prop.at)), prop.variety, static_cast<float>(rank / share)};
    };
    if (prop.kind == PropKind::Flower) flowers.push_back(hauntAmong(0.14));
    if (isTree(prop.kind) && !isPine(prop.kind) && rank < sheddingShare) {
      boughs_.push_back(
          {hauntAmong(sheddingShare), prop.foliage, static_cast<float>(0.7 * bulkOf(prop.kind).height)});
    }
    const bool isPerch =
        prop.kind == PropKind::Tuft || prop.kind == PropKind::Reed || prop.kind == PropKind::Bush;
    if (isPerch && rank < perchShare) perches_.push_back(hauntAmong(perchShare));
  }
  findRounds(flowers);

  for (const Pond& pond : landscape.level().ponds) {
    const double radius = pond.radius - 0.9;
    const bool meetsBridge = landscape.toRoad(pond.centre) < radius + 0.5;
    if (radius > std::max(0.35F, lap_.radius) && !meetsBridge)
      lap_ = {above(pond.centre, land.floorAt(pond.centre)), static_cast<float>(radius)};
  }
}

void Wildlife::findRounds(const std::vector<Haunt>& flowers) {
  constexpr float petalHeight = 0.36;
  for (const Haunt& home : flowers) {
    if (home.rank >= 1) continue;
    Round round{home, {home.at, home.at, home.at}};
    size_t stop = 0;
    for (const Haunt& other : flowers) {
      const float away = glm::distance(other.at, home.at);
      if (away > 0.6F && away < 2.8F) round.flowers[1 + stop++ % 2] = other.at;
    }
    for (glm::vec3& flower : round.flowers) flower.y += petalHeight;
    rounds_.push_back(round);
  }
}

const Swarms& Wildlife::at(const Take& take) {
  for (auto* swarm :
       {&swarms_.birds, &swarms_.butterflies, &swarms_.leaves, &swarms_.fireflies, &swarms_.ducks})
    swarm->clear();
  const double seconds = take.frame.viewSeconds;
  flyFlock(take);
  paddle(seconds);
  for (const Round& round : rounds_) {
    if (const float size = presence(round.home.rank, take.sky.butterflies); size > 0)
      flutter(round, seconds, size);
  }
  for (const Bough& bough : boughs_) {
    if (const float size = presence(bough.haunt.rank, take.sky.leaves); size > 0) fall(bough, seconds, size);
  }
  for (const Haunt& perch : perches_) {
    if (const float size = presence(perch.rank, take.sky.fireflies); size > 0) hover(perch, seconds, size);
  }
  return swarms_;
}

void Wildlife::flyFlock(const Take& take) {
  constexpr int birds = 5;
  constexpr double speed = 2.6;
  constexpr double altitude = 3.6;
  const double seconds = take.frame.viewSeconds;
  const double halfWay = playArea_.x / 2 + 18;
  const double period = 2 * halfWay / speed;
  const double flights = seconds / period + 0.3;
  Random random(take.frame.viewSeed, static_cast<uint32_t>(flights));
  const double way = random.chance(0.5) ? 1 : -1;
  const Vec2 middle{playArea_.x / 2, random.between(0.3, 1.1) * playArea_.y};
  const Vec2 heading = glm::normalize(Vec2{way, random.between(-0.3, 0.3)});
  const double flown = (2 * glm::fract(flights) - 1) * halfWay;
  const auto nearness = static_cast<float>(std::min(1.0, (halfWay - std::abs(flown)) / 3));
  for (int bird = 0; bird < birds; ++bird) {
    const float size = nearness * presence(static_cast<double>(bird) / birds, take.sky.birds);
    if (size <= 0) continue;
    const int rank = (bird + 1) / 2;
    const double aside = (bird % 2 == 0 ? 0.6 : -0.6) * rank + 0.1 * std::sin(seconds * 1.3 + bird);
    const Vec2 place = middle + heading * (flown - 0.75 * rank) + Vec2{-heading.y, heading.x} * aside;
    // Each glides a while between bouts of beating.
    const float effort = std::clamp(1 + 2 * swing(seconds * 1.1 + bird), 0.0F, 1.0F);
    swarms_.birds.push_back({{.at = above(place, altitude + 0.12 * std::sin(seconds * 2 + bird)),
                              .size = glm::vec3{size},
                              .yaw = static_cast<float>(std::atan2(heading.x, heading.y))},
                             glm::mix(0.25F, swing(seconds * 11 + bird * 1.3), effort),
                             static_cast<uint32_t>(bird)});
  }
}

void Wildlife::flutter(const Round& round, double seconds, float size) {
  constexpr double flyingShare = 0.65;
  const double stops = 3 * cycleOf(seconds, 15, round.home.seed);
  const auto stop = static_cast<size_t>(stops);
  const glm::vec3 from = round.flowers[stop % 3];
  const glm::vec3 to = round.flowers[(stop + 1) % 3];
  const glm::vec3 next = round.flowers[(stop + 2) % 3];
  const double flown = std::min(1.0, glm::fract(stops) / flyingShare);
  const auto aloft = static_cast<float>(4 * flown * (1 - flown));
  const double time = seconds + round.home.seed % 97;
  const glm::vec3 dance{0.3F * swing(time * 2.3), 0.5F + 0.12F * swing(time * 6.1), 0.3F * swing(time * 1.7)};
  // At rest, it turns towards its next flower.
  const auto turned =
      static_cast<float>(std::max(0.0, (glm::fract(stops) - flyingShare) / (1 - flyingShare)));
  const glm::vec3 heading = glm::mix(to - from, next - to, turned);
  swarms_.butterflies.push_back(
      {{.at = glm::mix(from, to, static_cast<float>(smoothStep(flown))) + dance * aloft,
        .size = glm::vec3{size},
        .yaw = std::atan2(heading.x, heading.z) + 0.5F * aloft * swing(time * 3)},
       flown < 1 ? 0.3F + 0.7F * swing(time * 24) : 0.55F + 0.35F * swing(time * 3),
       round.home.seed});
}

void Wildlife::fall(const Bough& bough, double seconds, float size) {
  const auto age = static_cast<float>(cycleOf(seconds, 7, bough.haunt.seed));
  const float fallen = std::min(1.0F, age / 0.85F);
  const float rocking = swing(fallen * 16) * (1 - fallen * fallen);
  const glm::vec3 drift{0.4F + 2.4F * fallen + 0.25F * rocking, 0.05F + bough.height * (1 - fallen),
                        0.3F + 0.9F * fallen};
  swarms_.leaves.push_back({{.at = bough.haunt.at + drift,
                             .size = glm::vec3{size * std::min({1.0F, 12 * age, 10 * (1 - age)})},
                             .yaw = 7 * fallen + static_cast<float>(bough.haunt.seed % 7),
                             .roll = 0.8F * rocking},
                            rocking,
                            static_cast<uint32_t>(bough.foliage)});
}

void Wildlife::hover(const Haunt& perch, double seconds, float size) {
  const double time = seconds + perch.seed % 89;
  const float glow = std::clamp(0.5F + swing(time * 1.3), 0.0F, 1.0F);
  if (glow <= 0) return;
  const glm::vec3 wander{0.7F * swing(time * 0.31) + 0.25F * swing(time * 0.87),
                         0.7F + 0.3F * swing(time * 0.53),
                         0.6F * swing(time * 0.41) + 0.2F * swing(time * 1.13)};
  swarms_.fireflies.push_back({{.at = perch.at + wander, .size = glm::vec3{size * glow}}, glow, perch.seed});
}

void Wildlife::paddle(double seconds) {
  if (lap_.radius <= 0) return;
  const uint32_t family = lap_.radius > 0.7F ? 4 : 1;
  for (uint32_t duck = 0; duck < family; ++duck) {
    const double behind = duck == 0 ? 0 : 0.2 + 0.36 * duck;
    const double angle = (seconds * 0.22 - behind) / lap_.radius + lap_.centre.x;
    const glm::vec2 around{std::cos(angle), std::sin(angle)};
    swarms_.ducks.push_back({{.at = lap_.centre + glm::vec3{around.x, 0, 0.8F * around.y} * lap_.radius,
                              .size = glm::vec3{duck == 0 ? 1 : 0.6F},
                              .yaw = std::atan2(-around.y, 0.8F * around.x),
                              .roll = 0.08F * swing(seconds * 3 + duck)},
                             0,
                             duck});
  }
}

}  // namespace recre::gardiens::solid
