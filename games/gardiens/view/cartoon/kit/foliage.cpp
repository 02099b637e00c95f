#include "games/gardiens/view/cartoon/kit/foliage.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/cartoon/kit/ink.hpp"

namespace recre::gardiens::cartoon {
namespace {

// A fan of triangles round its first vertex, and behind it a fan of ink for the sides that `isInked`.
template <typename IsInked>
void addFan(gfx::Geometry& whole, const std::vector<gfx::Vertex>& fan, bool castsShadow, IsInked isInked) {
  const auto count = static_cast<uint32_t>(fan.size());
  const auto after = [count](uint32_t point) { return point % (count - 1) + 1; };
  const auto first = static_cast<uint32_t>(whole.vertices.size());
  whole.vertices.insert(whole.vertices.end(), fan.begin(), fan.end());
  for (uint32_t point = 0; point < count; ++point) {
    const glm::vec2 along =
        inPicture(fan[after(point)].position - fan[point > 1 ? point - 1 : count - 1].position);
    gfx::Vertex ink = inkedOutward(fan[point], {along.y, -along.x}, point > 0 ? 1 : 0);
    ink.position -= towardEye * 0.01F;
    whole.vertices.push_back(ink);
  }
  for (uint32_t point = 1; point < count; ++point) {
    const bool hasInk = isInked(fan[point].position) || isInked(fan[after(point)].position);
    for (const uint32_t corner : {0U, point, after(point)})
      (castsShadow ? whole.casting : whole.shadowless).push_back(first + corner);
    for (const uint32_t corner : {0U, point, after(point)}) {
      if (hasInk) whole.shadowless.push_back(first + count + corner);
    }
  }
}

// The rim of a puff: round lobes, with a notch between each two.
std::vector<glm::vec2> lobedRim(float radius, Finesse finesse, uint32_t seed) {
  const int lobes = finesse == Finesse::Rough ? 5 : static_cast<int>(4.5F + 6 * radius);
  const int steps = finesse == Finesse::Fine ? 4 : 3;
  const auto notchAt = [&](int lobe) {
    const double turns = (lobe + 0.45 * unitAt(lobe % lobes, 0, seed)) / lobes + unitAt(0, 1, seed);
    return wayOf(2 * halfTurn * static_cast<float>(turns)) * radius * 0.9F;
  };
  std::vector<glm::vec2> rim;
  for (int lobe = 0; lobe < lobes; ++lobe) {
    const glm::vec2 from = notchAt(lobe);
    const glm::vec2 chord = notchAt(lobe + 1) - from;
    for (int step = 0; step < steps; ++step) {
      const glm::vec2 arc = wayOf(halfTurn * static_cast<float>(step) / static_cast<float>(steps));
      const float share =
          glm::mix(0.5F - arc.x / 2, static_cast<float>(step) / static_cast<float>(steps), 0.35F);
      rim.push_back(from + chord * share + glm::vec2{chord.y, -chord.x} * 0.3F * arc.y);
    }
  }
  return rim;
}

glm::vec3 domeAt(glm::vec2 offset) {
  return facingEye(offset, std::sqrt(std::max(0.04F, 1 - glm::dot(offset, offset))));
}

}  // namespace

void addCrown(Workbench& bench, glm::vec3 heart, const std::vector<Puff>& puffs, Hues hues, uint32_t seed) {
  constexpr float puffSpacing = 0.05;
  float extent = 0;
  for (const Puff& puff : puffs) extent = std::max(extent, glm::length(puff.centre) + puff.radius);
  float depth = 0;
  for (const Puff& puff : puffs) {
    const auto vertexAt = [&](glm::vec2 offset) {
      const glm::vec2 place = puff.centre + offset;
      const float height = 0.5F + 0.42F * place.y / extent + 0.3F * offset.y / puff.radius;
      return gfx::Vertex{
          .position = heart + facingEye(place, depth),
          .uv = place * glm::vec2{1, -1} + depth * 7,
          .normal = gfx::packNormal(domeAt(offset / puff.radius) + 0.55F * domeAt(place / extent)),
          .color = mix(hues.low, hues.high, std::clamp(height, 0.0F, 1.0F)),
          .layer = static_cast<uint8_t>(Stuff::Leaves)};
    };
    std::vector<gfx::Vertex> fan{vertexAt({})};
    for (const glm::vec2 offset : lobedRim(puff.radius, bench.finesse(), ++seed))
      fan.push_back(vertexAt(offset));
    const auto isOutside = [&](glm::vec3 point) {
      return std::none_of(puffs.begin(), puffs.end(), [&](const Puff& other) {
        return &other != &puff && glm::distance(inPicture(point - heart), other.centre) < 0.9F * other.radius;
      });
    };
    const bool shapesTheShadow = glm::length(puff.centre) + puff.radius > 0.7F * extent;
    addFan(bench.model.geometry, fan, shapesTheShadow, isOutside);
    depth += puffSpacing;
  }
}

void addTier(Workbench& bench, glm::vec3 hem, glm::vec2 size, Hues hues, uint32_t seed) {
  const auto vertexAt = [&](glm::vec2 share) {
    const float aside = share.x * (share.y > 0.2F && share.y < 0.9F ? 1.8F : 0.95F);
    return gfx::Vertex{.position = hem + facingEye(share * size * glm::vec2{0.5, 1}),
                       .uv = share * size * glm::vec2{0.5, -1} + hem.y,
                       .normal = gfx::packNormal(domeAt({aside, 0.12F - 0.4F * share.y})),
                       .color = mix(hues.high, hues.low, std::clamp(1.7F * share.y + 0.1F, 0.0F, 1.0F)),
                       .layer = static_cast<uint8_t>(Stuff::Needles)};
  };
  std::vector<gfx::Vertex> fan{vertexAt({0, 0.4}), vertexAt({0, 1}), vertexAt({-0.42, 0.48})};
  const int boughs = (size.x > 1 ? 5 : 4) - (bench.finesse() == Finesse::Rough ? 1 : 0);
  const float halfBough = 1 / static_cast<float>(boughs - 1);
  for (int bough = 0; bough < boughs; ++bough) {
    const float aside = 2 * halfBough * static_cast<float>(bough) - 1;
    const float droop = 0.26F * aside * aside - 0.12F - 0.06F * static_cast<float>(unitAt(bough, 0, seed));
    const bool isBlunt = bench.finesse() != Finesse::Rough;
    if (isBlunt) fan.push_back(vertexAt({aside * 0.96F - 0.3F * halfBough, droop + 0.05F - 0.05F * aside}));
    fan.push_back(vertexAt({aside, droop}));
    if (isBlunt) fan.push_back(vertexAt({aside * 0.96F + 0.3F * halfBough, droop + 0.05F + 0.05F * aside}));
    const float notch = aside + halfBough;
    if (bough + 1 < boughs) fan.push_back(vertexAt({0.86F * notch, 0.16F * notch * notch + 0.05F}));
  }
  fan.push_back(vertexAt({0.42, 0.48}));
  addFan(bench.model.geometry, fan, true, [](glm::vec3 /*point*/) { return true; });
}

void addBlade(Workbench& bench, glm::vec3 foot, glm::vec2 tip, float width, Hues hues) {
  const auto vertexAt = [&](glm::vec2 place, double height) {
    // It stands upright, so that it does not sink into the ground behind it.
    return gfx::Vertex{.position = foot + glm::vec3{place.x, place.y / pictureUp.y, 0},
                       .normal = gfx::packNormal({0, 1, 0.45}),
                       .color = mix(hues.low, hues.high, height)};
  };
  const glm::vec2 waist = tip * glm::vec2{0.32, 0.48};
  const glm::vec2 aside = glm::normalize(glm::vec2{tip.y, -tip.x}) * width / 2.0F;
  bench.model.geometry.addQuad(
      {vertexAt({}, 0), vertexAt(waist + aside, 0.5), vertexAt(tip, 1), vertexAt(waist - aside, 0.5)}, false);
}

}  // namespace recre::gardiens::cartoon
