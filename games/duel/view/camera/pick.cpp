#include "games/duel/view/camera/pick.hpp"

#include <algorithm>
#include <limits>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "games/duel/view/figures/figures.hpp"

namespace recre::duel {
namespace {

constexpr float never = std::numeric_limits<float>::infinity();

float heightOf(const Standee& piece) { return heightOf(piece.form.value_or(piece.figure)); }

float distanceToBox(const gfx::Ray& ray, const gfx::Bounds& box) {
  float enters = 0;
  float leaves = never;
  for (int axis = 0; axis < 3; ++axis) {
    const float pace = ray.direction[axis] == 0 ? 1e-9F : ray.direction[axis];
    const float low = (box.min[axis] - ray.origin[axis]) / pace;
    const float high = (box.max[axis] - ray.origin[axis]) / pace;
    enters = std::max(enters, std::min(low, high));
    leaves = std::min(leaves, std::max(low, high));
  }
  return enters <= leaves ? enters : never;
}

// A body is taken for a stack of balls that narrows to the head.
float distanceToBody(const gfx::Ray& ray, glm::vec3 feet, float height) {
  constexpr int balls = 7;
  float nearest = never;
  for (int ball = 0; ball < balls; ++ball) {
    const float share = static_cast<float>(ball) / (balls - 1);
    const glm::vec3 centre = feet + glm::vec3{0, glm::mix(0.15F, height - 0.18F, share), 0};
    const float along = glm::dot(centre - ray.origin, ray.direction);
    if (glm::distance(ray.at(along), centre) < glm::mix(0.33F, 0.22F, share))
      nearest = std::min(nearest, along);
  }
  return nearest;
}

}  // namespace

Pick pick(const gfx::Lens& lens, const Tableau& tableau, glm::vec2 pixel) {
  const gfx::Ray ray = lens.rayThrough(pixel);
  Pick found;
  float nearest = never;
  for (int index = 0; index < tableau.width * tableau.height; ++index) {
    const Cell cell{static_cast<int8_t>(index % tableau.width), static_cast<int8_t>(index / tableau.width)};
    const glm::vec3 top = placeOf(tableau, cell);
    const float distance =
        distanceToBox(ray, {{top.x - 0.5F, -0.001F, top.z - 0.5F}, top + glm::vec3{0.5F, 0, 0.5F}});
    if (distance >= nearest) continue;
    nearest = distance;
    found.ground = cell;
  }
  found.cell = found.ground;
  for (const Standee& piece : tableau.pieces) {
    const float distance = distanceToBody(ray, placeOf(tableau, piece.at), heightOf(piece));
    if (distance >= nearest) continue;
    nearest = distance;
    found.cell = piece.at;
  }
  for (const Standee& piece : tableau.pieces) {
    if (piece.at == found.cell) found.piece = piece.id;
  }
  return found;
}

glm::vec3 overhead(const Standee& piece, glm::vec3 feet) {
  return feet + glm::vec3{0, heightOf(piece) + 0.15F, 0};
}

}  // namespace recre::duel
