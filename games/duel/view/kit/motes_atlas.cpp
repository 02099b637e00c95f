#include "games/duel/view/kit/motes_atlas.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include "engine/core/noise.hpp"
#include "engine/core/shares.hpp"
#include "games/duel/view/kit/motes.hpp"

namespace recre::duel {
namespace {

// Points go from -1 to 1, upwards. A depth is 0 on the edge and 1 at the heart.
struct MoteTexel {
  float depth = 0;
  float light = 0.5F;
};

MoteTexel ballTexel(glm::vec2 point, glm::vec2 centre, float radius) {
  const glm::vec2 within = (point - centre) / radius;
  return {1 - glm::length(within), 0.95F - 0.48F * glm::length(within - glm::vec2{-0.3F, 0.45F})};
}

float cloudDepth(glm::vec2 point) {
  constexpr std::array<glm::vec3, 5> lobes = {{{-0.08F, 0.24F, 0.52F},
                                               {-0.5F, -0.14F, 0.3F},
                                               {0.42F, 0.02F, 0.38F},
                                               {-0.18F, -0.32F, 0.36F},
                                               {0.24F, -0.34F, 0.3F}}};
  float depth = -9;
  for (const glm::vec3 lobe : lobes) depth = std::max(depth, lobe.z - glm::distance(point, glm::vec2{lobe}));
  return depth * 1.3F + 0.6F * std::max(0.0F, 0.7F - glm::length(point));
}

// What its own outline, moved towards the light, leaves uncovered is in shade.
MoteTexel cloudTexel(glm::vec2 point) {
  return {cloudDepth(point), std::min(0.4F + 0.6F * cloudDepth(point - glm::vec2{-0.14F, 0.24F}), 0.66F)};
}

// Round below, and drawn to a point above.
float tearDepth(glm::vec2 point, float lean) {
  const float above = std::max(0.0F, point.y + 0.3F) / 1.2F;
  const float across = point.x - lean * above * std::sin(above * 5);
  if (above == 0) return 1 - glm::length(point + glm::vec2{0, 0.3F}) / 0.52F;
  return 1 - above * above * 0.35F - std::hypot(across / 0.52F * (1 + above * 0.7F), above * 0.68F);
}

MoteTexel moteTexel(MoteShape shape, glm::vec2 point) {
  const glm::vec2 folded = glm::abs(point);
  const float radius = glm::length(point);
  switch (shape) {
    case MoteShape::Glow:
    case MoteShape::Mist: return {1 - radius / 0.72F};
    case MoteShape::Flame: return {tearDepth(point, 0.16F)};
    case MoteShape::Smoke:
    case MoteShape::Puff: return cloudTexel(point);
    case MoteShape::Spark: return {1 - folded.x / 0.55F - folded.y * folded.y / 0.72F};
    case MoteShape::Star: return {1.7F * (1 - (std::sqrt(folded.x) + std::sqrt(folded.y)) / 0.96F)};
    case MoteShape::Ember: return {1 - radius / 0.6F};
    case MoteShape::Crystal:
      return {1 - folded.x / 0.48F - std::abs(point.y - 0.2F) / (point.y > 0.2F ? 0.6F : 1.0F),
              (point.x < 0 ? 0.62F : 0.28F) + (point.y > 0.2F ? 0.33F : 0)};
    case MoteShape::Drop:
      return {tearDepth({point.x, -point.y}, 0), ballTexel(point, {0, 0.25F}, 0.5F).light};
    case MoteShape::Bubble: {
      const float glint = 1 - glm::length(point - glm::vec2{-0.27F, 0.3F}) / 0.17F;
      return {std::max(0.6F - std::abs(radius - 0.72F) * 7, glint),
              glint > -0.3F ? 1 : 0.6F + 0.2F * point.y};
    }
    case MoteShape::Leaf:
      return {1 - std::abs(point.x + 0.2F * point.y * point.y) / 0.42F - point.y * point.y / 0.66F,
              point.x + 0.2F * point.y * point.y < 0 ? 0.7F : 0.36F};
    case MoteShape::Ring: return {radius > 0.86F ? 1 - (radius - 0.86F) * 26 : 1 - (0.86F - radius) * 15};
  }
  return {};
}

// Value noise that comes round after `period` features.
double tilingNoise(glm::dvec2 point, int period, uint32_t seed) {
  const glm::ivec2 corner{point * static_cast<double>(period)};
  const glm::dvec2 within = point * static_cast<double>(period) - glm::dvec2{corner};
  const auto row = [&](int y) {
    return glm::mix(unitAt(corner.x, y % period, seed), unitAt((corner.x + 1) % period, y % period, seed),
                    smoothStep(within.x));
  };
  return glm::mix(row(corner.y), row(corner.y + 1), smoothStep(within.y));
}

}  // namespace

Image moteAtlas() {
  constexpr int side = 96;
  Image atlas(4 * side, 4 * side, rgb(0x008000));
  for (int shape = 0; shape < static_cast<int>(moteShapeIds.size()); ++shape) {
    for (int y = 1; y < side - 1; ++y) {
      for (int x = 1; x < side - 1; ++x) {
        const glm::vec2 point = glm::vec2{2 * x + 1 - side, side - 2 * y - 1} / float{side};
        const MoteTexel texel = moteTexel(static_cast<MoteShape>(shape), point);
        atlas.set(shape % 4 * side + x, shape / 4 * side + y,
                  {shareAsByte(0.25 + 0.75 * texel.depth), shareAsByte(texel.light), 0, 255});
      }
    }
  }
  return atlas;
}

Image moteGrain() {
  constexpr int side = 64;
  Image grain(side, side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const glm::dvec2 point = glm::dvec2{x, y} / double{side};
      const auto channel = [&](uint32_t seed) {
        return shareAsByte(0.65 * tilingNoise(point, 6, seed) + 0.35 * tilingNoise(point, 16, seed + 8));
      };
      grain.set(x, y, {channel(1), channel(2), channel(3), 255});
    }
  }
  return grain;
}

}  // namespace recre::duel
