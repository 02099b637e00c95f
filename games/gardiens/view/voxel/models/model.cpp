#include "games/gardiens/view/voxel/models/model.hpp"

#include <cmath>
#include <iterator>

namespace recre::gardiens::voxel {

void Model::add(Model part) {
  const auto take = [](auto& list, auto& more) {
    list.insert(list.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
  };
  take(growths, part.growths);
  take(buildings, part.buildings);
  take(boxes, part.boxes);
  take(fixtures.flags, part.fixtures.flags);
  take(fixtures.smokes, part.fixtures.smokes);
  take(fixtures.sprays, part.fixtures.sprays);
  take(fixtures.sails, part.fixtures.sails);
  take(fixtures.rifts, part.fixtures.rifts);
  take(fixtures.lamps, part.fixtures.lamps);
}

Box& Model::addBox(glm::vec3 base, glm::vec3 size, Block block) {
  boxes.push_back({.placing = {.at = base, .size = size}, .block = block});
  return boxes.back();
}

Box& Model::addBlade(glm::vec3 foot, float length, Color tint) {
  Box& blade = addBox(foot, {0.05, length, 0}, {Stuff::Blades, tint});
  blade.sway = 0.5;
  blade.castsShadow = false;
  return blade;
}

Grid& Model::addGrowth(glm::vec3 foot, int radius, int height) {
  return growths.emplace_back(glm::ivec3{-radius, 0, -radius}, glm::ivec3{radius, height - 1, radius},
                              blockSide, onColumn(foot) - glm::vec3{0.5, 0, 0.5} * blockSide);
}

Grid& Model::addBuilding(glm::vec3 foot, int radius, int height) {
  constexpr float side = blockSide / 2;
  Grid& grid =
      buildings.emplace_back(glm::ivec3{-radius, -1, -radius}, glm::ivec3{radius, height - 1, radius}, side,
                             foot - glm::vec3{0.5, 0, 0.5} * side);
  // The ground, which darkens the foot of its walls.
  grid.fill(grid.first(), {radius, -1, radius}, {Stuff::Unseen});
  return grid;
}

glm::vec3 onColumn(glm::vec3 foot) {
  const glm::vec3 middle = (glm::floor(foot / blockSide) + 0.5F) * blockSide;
  return {middle.x, foot.y, middle.z};
}

}  // namespace recre::gardiens::voxel
