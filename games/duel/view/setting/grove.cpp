#include "games/duel/view/setting/grove.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>

#include "engine/core/random.hpp"
#include "engine/gfx/model/geometry.hpp"

namespace recre::duel {
namespace {

// Of each species' model.
constexpr std::array<Bulk, speciesCount> bulks = {{{{}, 5, 2.2F, 2.2F},
                                                   {{}, 5.6F, 2.2F, 2.2F},
                                                   {{}, 3.6F, 1.6F, 1.6F},
                                                   {{}, 3.2F, 1.1F, 0.6F},
                                                   {{}, 1.9F, 0.8F, 0.8F},
                                                   {{}, 2.6F, 1, 1}}};

}  // namespace

std::vector<Tree> plantGrove() {
  constexpr float halfTurn = std::numbers::pi_v<float>;
  std::vector<Tree> grove;
  // Each side looks at a house to its left and another to its right, with open sky between them.
  for (const float side : {1.0F, -1.0F}) {
    const float behind = side > 0 ? 0 : halfTurn;
    const auto plant = [&](Species species, glm::vec2 at, float size, float yaw) {
      grove.push_back({species, onTheHill(side * at), size, behind + yaw});
    };
    plant(Species::Cottage, {-7.7F, -2.6F}, 0.9F, 1.4F);
    plant(Species::Lookout, {7.8F, -2.7F}, 0.86F, -1.4F);
    plant(Species::Stag, {side > 0 ? 2.6F : -2.2F, -6.3F}, 0.66F, 0);
    plant(Species::Owl, {side > 0 ? -6.6F : 6.4F, -6.7F}, 0.9F, 0);
  }

  Random random(4);
  const auto between = [&random](double low, double high) {
    return static_cast<float>(random.between(low, high));
  };
  constexpr int attempts = 700;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const float bearing = between(0, 2 * halfTurn);
    const float outward = between(8.4, 13);
    const glm::vec3 foot = onTheHill(bearing, outward);
    const bool isInTheVista = std::abs(foot.x) < 1.15F * std::abs(foot.z);
    const bool isCrowded = std::any_of(grove.begin(), grove.end(), [&](const Tree& other) {
      return glm::distance(other.foot, foot) < (other.species < Species::Oak ? 2.7F : 1.6F);
    });
    if (isCrowded || (isInTheVista && outward < 9.3F)) continue;
    const Species species = !isInTheVista && random.chance(0.18) ? Species::Oak : Species::Fir;
    const float size = between(0.8, 1.1) * (isInTheVista ? 0.24F * (outward - 7.6F) : 0.05F + 0.1F * outward);
    grove.push_back({species, foot, size, between(0, 2 * halfTurn)});
  }
  return grove;
}

glm::mat4 placeOf(const Tree& tree, const Clearing& clearing, glm::vec3 eye) {
  const float size = tree.size * clearing.scale();
  const Bulk& model = bulks[static_cast<size_t>(tree.species)];
  const Bulk bulk{clearing.toWorld(tree.foot), model.height * size, model.footRadius * size,
                  model.topRadius * size};
  const float excess = (bulk.height - clearing.headroomOf(bulk, eye)) / clearing.scale();
  const glm::vec3 foot = clearing.toWorld(downhillFrom(tree.foot, excess));
  const float yaw = tree.species >= Species::Stag ? std::atan2(eye.x - foot.x, eye.z - foot.z) : tree.yaw;
  return gfx::matrixOf({.at = foot, .size = glm::vec3{size}, .yaw = yaw});
}

}  // namespace recre::duel
