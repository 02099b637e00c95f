#include "games/gardiens/view/voxel/models/trees.hpp"

#include <cmath>

#include "engine/core/noise.hpp"

namespace recre::gardiens::voxel {
namespace {

// In blocks.
struct Habit {
  int bareTrunk = 0;
  std::vector<double> radii;  // Of each layer of its crown, from the bottom.
};

Habit habitOf(const Prop& prop) {
  const auto extra = static_cast<int>(prop.variety % 2);
  switch (prop.kind) {
    case PropKind::GreatOak: return {3 + extra, {2.7, 3.3, 3.1, 2.4, 1.4}};
    case PropKind::Oak: return {2 + extra, {2.3, 2.5, 1.7, 1.1}};
    case PropKind::Birch: return {3 + extra, {1.6, 2.1, 1.6, 1.1}};
    case PropKind::Pine: return {1 + extra, {2.4, 1.5, 2.1, 1.2, 1.6, 1.05, 0.5, 0.5}};
    case PropKind::YoungPine: return {1, {1.6, 0.6, 1.1, 0.5, 0.5}};
    default: return {2, {1.8, 1.45, 0.9}};
  }
}

Block trunkOf(const Prop& prop) { return {prop.kind == PropKind::Birch ? Stuff::BirchBark : Stuff::Bark}; }

// `height` goes from 0 at the bottom of the crown to 1 at its top, which is lighter.
Block leafOf(const Prop& prop, double height) {
  const Color own = mix(rgb(0xbcccd4), rgb(0xdcd0b8), unitAt(3, 0, prop.variety));
  return {isPine(prop.kind) ? Stuff::Needles : leavesOf(prop.foliage), dimmed(own, 0.74 + 0.36 * height)};
}

}  // namespace

Model treeOf(const Prop& prop, glm::vec3 foot) {
  const Habit habit = habitOf(prop);
  const auto layers = static_cast<int>(habit.radii.size());
  const double raggedness = isPine(prop.kind) || layers < 4 ? 0.35 : 0.85;
  Model tree;
  Grid& grid = tree.addGrowth(foot, 3, habit.bareTrunk + layers);
  eachPlace({-3, 0, -3}, {3, layers - 1, 3}, [&](glm::ivec3 place) {
    const double chance = unitAt(place.x + 16 * place.y, place.z, prop.variety);
    if (std::sqrt(place.x * place.x + place.z * place.z) > habit.radii[place.y] + raggedness * (chance - 0.5))
      return;
    grid.set(place + glm::ivec3{0, habit.bareTrunk, 0}, leafOf(prop, (place.y + chance) / layers));
  });
  grid.fill({}, {0, habit.bareTrunk - 1, 0}, trunkOf(prop));
  return tree;
}

Model bushOf(const Prop& prop, glm::vec3 foot) {
  Model bush;
  const float side = prop.variety % 2 == 0 ? 1 : -1;
  const auto height = static_cast<float>(0.36 + 0.16 * unitAt(5, 0, prop.variety));
  // Sunk a block deep, in case it overhangs a step.
  foot.y -= blockSide;
  bush.addBox(foot, {0.56, blockSide + height, 0.5}, leafOf(prop, 0.25));
  bush.addBox(foot + glm::vec3{0.3F * side, 0, 0.16}, {0.36, blockSide + 0.6F * height, 0.36},
              leafOf(prop, 0.1));
  bush.addBox(foot + glm::vec3{-0.3F * side, 0, 0.1}, {0.22, blockSide + 0.4F * height, 0.24},
              leafOf(prop, 0));
  return bush;
}

Model plainTreeOf(const Prop& prop, glm::vec3 foot) {
  const Habit habit = habitOf(prop);
  const auto layers = static_cast<int>(habit.radii.size());
  Model tree;
  // A hair apart, so that no two trees have faces in one plane.
  glm::vec3 base = onColumn(foot) + static_cast<float>(0.05 * unitAt(4, 0, prop.variety));
  tree.addBox(base - glm::vec3{0, blockSide, 0}, glm::vec3{1, habit.bareTrunk + 1, 1} * blockSide,
              trunkOf(prop));
  base.y += habit.bareTrunk * blockSide;
  const int tiers = isPine(prop.kind) ? 3 : 2;
  for (int tier = 0; tier < tiers; ++tier) {
    const double radius = std::max(habit.radii[0], habit.radii[1]) * (tiers - tier) / tiers;
    const glm::vec3 size = glm::vec3{2 * radius + 0.3, 0.9 * layers / tiers, 2 * radius + 0.3} * blockSide;
    tree.addBox(base, size, leafOf(prop, (tier + 0.5) / tiers));
    base.y += size.y;
  }
  return tree;
}

}  // namespace recre::gardiens::voxel
