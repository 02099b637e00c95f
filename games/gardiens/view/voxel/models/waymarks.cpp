#include "games/gardiens/view/voxel/models/waymarks.hpp"

#include <cmath>

#include <glm/geometric.hpp>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/solid/land.hpp"

namespace recre::gardiens::voxel {

namespace {

constexpr glm::vec3 riftLight{0.7, 0.3, 1};

}  // namespace

Model portalOf(const Level& level) {
  const Vec2 heading = glm::normalize(level.path[1] - level.path[0]);
  const bool facesSouth = std::abs(heading.y) > std::abs(heading.x);
  const auto place = [facesSouth](int across, int height, int along) {
    return facesSouth ? glm::ivec3{across, height, along} : glm::ivec3{along, height, across};
  };
  Model portal;
  const glm::vec3 foot = solid::above(level.path[0] - heading * 0.1);
  Grid& grid = portal.addBuilding(foot, 7, 13);
  grid.fill(place(-5, 0, -1), place(5, 9, 1), {Stuff::Obsidian});
  grid.fill(place(-3, 10, -1), place(3, 10, 1), {Stuff::Obsidian});
  grid.fill(place(-3, 0, -1), place(3, 7, 1), {});
  grid.fill(place(-3, 0, 0), place(3, 7, 0), {Stuff::Rift});
  for (const int side : {-1, 1}) {
    grid.fill(place(4 * side, 0, -2), place(6 * side, 1, 2), {Stuff::Obsidian});
    grid.fill(place(5 * side, 10, 0), place(5 * side, 11, 0), {Stuff::Rift});
    grid.fill(place(5 * side, 3, 0), place(5 * side, 7, 0), {Stuff::Rift});
  }
  grid.fill(place(-2, 10, 0), place(2, 10, 0), {Stuff::Rift});
  portal.fixtures.rifts.push_back(foot + solid::above(heading * 1.1));
  portal.fixtures.lamps.push_back({level.path[0] + heading * 0.7, 3, riftLight * 0.8F});
  return portal;
}

Model obeliskOf(glm::vec3 foot, float height) {
  constexpr float gem = 0.26;
  Model obelisk;
  obelisk.addBox(foot, {0.42, 0.1, 0.42}, {Stuff::Obsidian});
  obelisk.addBox(foot, {0.28, height - gem, 0.28}, {Stuff::Obsidian});
  obelisk.addBox(foot + glm::vec3{0, height - gem, 0}, {0.19, gem, 0.19}, {Stuff::Rift}).placing.yaw = 0.78;
  obelisk.fixtures.lamps.push_back({{foot.x, foot.z}, 1.8, riftLight * 0.5F});
  return obelisk;
}

double thresholdOf(const Landscape& landscape) {
  constexpr double step = 0.1;
  const Path path(landscape.level().path);
  double travelled = 0.8;
  while (travelled < path.length() / 2 && landscape.toPlayArea(path.pointAt(travelled)) > -0.3)
    travelled += step;
  return travelled;
}

Model lanternOf(glm::vec3 foot) {
  Model lantern;
  const auto stack = [&](float width, float height, Block block) {
    lantern.addBox(foot, {width, height, width}, block);
    foot.y += height;
  };
  stack(0.22, 0.12, {Stuff::Paving});
  stack(0.085, 0.6, {Stuff::Bark});
  stack(0.21, 0.23, {Stuff::Lamp});
  stack(0.15, 0.04, {Stuff::Bark, dimmed(plainTint, 0.8)});
  stack(0.07, 0.05, {Stuff::Bark, dimmed(plainTint, 0.8)});
  return lantern;
}

Model railingsOf(const Landscape& landscape) {
  constexpr double span = 0.5;
  constexpr double aside = 0.72;
  const Path& road = landscape.road();
  const Path path(landscape.level().path);
  Model railings;
  // From the castle back to a little before the path's start.
  for (int step = 1; step * span < path.length() + 8; ++step) {
    const double travelled = road.length() - step * span;
    for (const double offset : {-aside, aside}) {
      const Vec2 post = road.pointAt(travelled, offset);
      const Vec2 next = road.pointAt(travelled + span, offset);
      const bool isOverWater = std::min(landscape.toWater(post), landscape.toWater(next)) < 0;
      if (!isOverWater || landscape.toRoad(lerp(post, next, 0.5)) < 0) continue;
      for (const Vec2 end : {post, next})
        railings.addBox(solid::above(end, -0.7), {0.1, 0.98, 0.1}, {Stuff::Bark});
      railings
          .addBox(solid::above(lerp(post, next, 0.5), 0.16), {0.06, 0.06, distance(post, next)},
                  {Stuff::Planks})
          .placing.yaw = static_cast<float>(std::atan2(next.x - post.x, next.y - post.y));
    }
  }
  return railings;
}

Model pedestalStone() {
  constexpr float top = solid::Stone::top;
  constexpr Block footing{Stuff::Paving, rgb(0x686880)};
  Model stone;
  stone.addBox({}, {1.2, 0.4 * top, 0.84}, footing);
  stone.addBox({}, {0.84, 0.39 * top, 1.2}, footing);
  stone.addBox({0, 0.2 * top, 0}, {0.94, 0.8 * top, 0.94}, {Stuff::Slab}).glow = 0.12;
  for (const int corner : {0, 1, 2, 3}) {
    const glm::vec3 foot = glm::vec3{corner % 2 - 0.5, 0, corner < 2 ? -0.5 : 0.5} * 0.86F;
    stone.addBox(foot, {0.15, top + 0.09, 0.15}, {Stuff::Cloth, rgb(0xc89c40)}).glow = 0.25;
  }
  return stone;
}

}  // namespace recre::gardiens::voxel
