#include "games/duel/view/setting/clearing.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "games/duel/view/kit/frame.hpp"

namespace recre::duel {
namespace {

constexpr float steepness = 0.15F;

}  // namespace

float outwardOf(glm::vec2 place) {
  // The slope starts sooner behind each side, so that the other sees far over it.
  const glm::vec2 stretched = place * glm::vec2{1, 1.15F};
  return std::sqrt(glm::length(stretched * stretched));
}

glm::vec3 onTheHill(glm::vec2 place) {
  const float beyond = std::max(0.0F, outwardOf(place) - hilltop);
  return {place.x, -steepness * beyond * beyond, place.y};
}

glm::vec3 onTheHill(float bearing, float outward) {
  const glm::vec2 way{std::sin(bearing), std::cos(bearing)};
  return onTheHill(way * (outward / outwardOf(way)));
}

glm::vec3 downhillFrom(glm::vec3 place, float drop) {
  if (drop <= 0) return place;
  return onTheHill(std::atan2(place.x, place.z), hilltop + std::sqrt((drop - place.y) / steepness));
}

float Clearing::scale() const { return (std::max(half.x, half.y) + frameWidth) / (4 + frameWidth); }

glm::mat4 Clearing::toWorld() const {
  return gfx::matrixOf({.at = {0, groundHeight, 0}, .size = glm::vec3{scale()}});
}

glm::vec3 Clearing::toWorld(glm::vec3 place) const { return place * scale() + glm::vec3{0, groundHeight, 0}; }

float Clearing::headroomOf(const Bulk& bulk, glm::vec3 eye) const {
  constexpr int slices = 16;
  // It starts to give way before it must, by this much height for each cell of room left.
  constexpr float courtesy = 4;
  const glm::vec2 from{eye.x, eye.z};
  const float step = bulk.height / slices;
  float headroom = bulk.height;
  for (int slice = 0; slice <= slices; ++slice) {
    const float rise = step * static_cast<float>(slice);
    const float height = std::clamp(bulk.foot.y + rise, 0.0F, 0.95F * eye.y);
    // The disc that this slice covers on the plane of the board.
    const float spread = eye.y / (eye.y - height);
    const glm::vec2 centre = from + (glm::vec2{bulk.foot.x, bulk.foot.z} - from) * spread;
    const float radius = glm::mix(bulk.footRadius, bulk.topRadius, rise / bulk.height) * spread;
    const float room = glm::length(glm::max(glm::abs(centre) - half, 0.0F)) - radius;
    headroom = std::min(headroom, std::max(rise, -bulk.foot.y) - step + courtesy * std::max(0.0F, room));
  }
  return std::max(0.0F, headroom);
}

}  // namespace recre::duel
