#include "games/duel/view/show/staging/performance.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "engine/core/noise.hpp"

namespace recre::duel::theatre {
namespace {

constexpr float impactPhaseSeconds = 0.5F;
constexpr float longestStagger = 0.45F;  // However large the area.

std::vector<Spot> spotsOf(const Performance& performance, Anchor anchor) {
  const std::vector<Spot>& area = performance.area;
  switch (anchor) {
    case Anchor::Caster: return {performance.caster};
    case Anchor::Second: return {performance.targets.back()};
    case Anchor::Area: return area;
    case Anchor::Far:
      return {*std::max_element(area.begin(), area.end(), [&](const Spot& left, const Spot& right) {
        return glm::distance(left.at, performance.caster.at) < glm::distance(right.at, performance.caster.at);
      })};
    case Anchor::Pieces: {
      std::vector<Spot> taken = area;
      std::erase_if(taken, [](const Spot& spot) { return !spot.piece; });
      return taken.empty() ? performance.targets : taken;
    }
    default: return {performance.targets.front()};
  }
}

glm::vec3 originOf(const Performance& performance, Anchor from, const std::vector<Spot>& spots,
                   size_t index) {
  if (from == Anchor::Here) return spots[index].at;
  if (from == Anchor::Previous) return index == 0 ? performance.caster.at : spots[index - 1].at;
  return spotsOf(performance, from).front().at;
}

std::pair<float, float> startAndLengthOf(const Performance& performance, Phase phase) {
  if (phase == Phase::Start) return {0, performance.staging->windup};
  if (phase == Phase::Flight) return {performance.staging->windup, performance.flight};
  return {performance.impactSeconds(), impactPhaseSeconds};
}

}  // namespace

glm::vec3 Showing::onPath(float share) const {
  return glm::mix(from, to, share) + stray * (4 * share * (1 - share));
}

std::vector<Showing> showingsOf(const Performance& performance, const Part& part, float idleHeading) {
  const glm::vec3 aim = performance.targets.front().at - performance.caster.at;
  const float heading = std::hypot(aim.x, aim.z) < 0.01F ? idleHeading : std::atan2(aim.x, aim.z);
  const glm::mat3 axes{gfx::matrixOf({.yaw = heading})};
  const auto [phaseStart, phaseSeconds] = startAndLengthOf(performance, part.phase);
  const std::vector<Spot> spots = spotsOf(performance, part.on);
  const float stagger = std::min(part.stagger, longestStagger / static_cast<float>(spots.size()));

  std::vector<Showing> showings;
  for (size_t cell = 0; cell < spots.size(); ++cell) {
    for (int copy = 0; copy < part.copies; ++copy) {
      const uint32_t seed = hashAt(static_cast<int>(cell), copy, performance.seed);
      // By the golden angle, so that copies never bunch.
      const float angle = 2.4F * static_cast<float>(copy + cell) + static_cast<float>(performance.seed % 7);
      const float reach = 0.45F + 0.55F * static_cast<float>(unitAt(0, 0, seed));
      const glm::vec3 aside = glm::vec3{std::cos(angle), 0, std::sin(angle)} * reach;
      const glm::vec3 to = spots[cell].at + axes * part.offset + aside * part.scatter;
      glm::vec3 from =
          part.from ? originOf(performance, *part.from, spots, cell) + axes * part.fromOffset : to;
      if (part.from == Anchor::Here) from += aside * part.scatter;
      showings.push_back(
          {.start = phaseStart + part.delay + stagger * static_cast<float>(cell) +
                    part.lag * static_cast<float>(copy),
           .seconds = part.seconds.value_or(phaseSeconds),
           .from = from,
           .to = to,
           .stray = axes * glm::vec3{aside.x * part.weave, part.arc + std::abs(aside.z) * part.weave / 2, 0},
           .heading = heading,
           .copy = copy,
           .cells = spots.size(),
           .piece = spots[cell].piece,
           .seed = seed});
    }
  }
  return showings;
}

float lengthOf(const Performance& performance) {
  const Staging& staging = *performance.staging;
  float length = performance.impactSeconds() + (staging.gloom > 0 ? staging.hold + gloomSeconds : 0);
  for (const Part& part : staging.parts) {
    const Showing last = showingsOf(performance, part, 0).back();
    const auto* spray = std::get_if<Spray>(&part.kind);
    length = std::max(length, last.start + last.seconds + (spray ? spray->life : 0));
  }
  return length;
}

Color colorAt(const Performance& performance, const Part& part, float share) {
  const auto colorOfKey = [&](size_t key) {
    const Tint& tint = part.colors[std::min(key, part.colors.size() - 1)];
    if (const auto* color = std::get_if<Color>(&tint)) return *color;
    const Hue hue = std::get<Hue>(tint);
    return hue == Hue::Side ? colorOf(performance.side) : performance.palette[static_cast<size_t>(hue)];
  };
  const float place = std::clamp(share, 0.0F, 1.0F) * static_cast<float>(part.colors.size() - 1);
  const auto key = static_cast<size_t>(place);
  return mix(colorOfKey(key), colorOfKey(key + 1), place - static_cast<float>(key));
}

}  // namespace recre::duel::theatre
