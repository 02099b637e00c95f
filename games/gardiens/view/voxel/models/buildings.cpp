#include "games/gardiens/view/voxel/models/buildings.hpp"

#include <cmath>

#include "engine/core/noise.hpp"

namespace recre::gardiens::voxel {
namespace {

constexpr Block beam{Stuff::Bark};
constexpr Block board{Stuff::Planks};
constexpr Block cobble{Stuff::Paving};
constexpr Block pane{Stuff::Lamp};
constexpr glm::vec3 hearthLight{0.75, 0.45, 0.2};

// Two slopes, with the ridge from west to east.
void addGable(Grid& grid, int halfLength, int eaves, int halfDepth, Block roof) {
  for (int course = 0; course <= halfDepth; ++course) {
    const int depth = halfDepth - course;
    grid.fill({-halfLength, eaves + course, -depth}, {halfLength, eaves + course, depth},
              {roof.stuff, dimmed(roof.tint, 0.9 + 0.04 * course)});
  }
}

void addFence(Model& model, glm::vec3 foot) {
  for (const float east : {-0.25F, 0.25F})
    model.addBox(foot + glm::vec3{east, -0.3, 0}, {0.085, 0.68, 0.085}, beam);
  for (const float height : {0.1F, 0.25F})
    model.addBox(foot + glm::vec3{0, height, 0}, {1, 0.06, 0.04}, board);
}

void addCottage(Model& model, glm::vec3 foot) {
  Grid& grid = model.addBuilding(foot, 7, 12);
  grid.fill({-5, 0, -3}, {5, 4, 3}, {Stuff::Plaster});
  grid.fill({-5, 0, -3}, {5, 0, 3}, cobble);
  for (const int east : {-5, 5}) {
    for (const int south : {-3, 3}) grid.fill({east, 0, south}, {east, 4, south}, beam);
    grid.set({east, 2, 0}, pane);
  }
  grid.fill({-3, 0, 3}, {-2, 2, 3}, {});
  grid.fill({-3, 0, 2}, {-2, 2, 2}, board);
  grid.fill({1, 2, 3}, {3, 2, 3}, pane);
  grid.fill({1, 0, 4}, {3, 0, 4}, {Stuff::Blossom});
  addGable(grid, 6, 5, 4, {Stuff::Thatch});
  grid.fill({3, 6, -1}, {4, 11, 0}, cobble);
  model.fixtures.smokes.push_back(grid.cornerOf({4, 12, 0}));
  model.fixtures.lamps.push_back({{foot.x, foot.z + 0.9}, 1.8, hearthLight});
}

void addRuin(Model& model, glm::vec3 foot, uint32_t variety) {
  Grid& grid = model.addBuilding(foot, 6, 11);
  eachPlace({-6, 0, -4}, {6, 9, 3}, [&](glm::ivec3 place) {
    const bool isWall = place.z <= -3 || std::abs(place.x) >= 5;
    const bool isDoorway = std::abs(place.x) <= 1 && place.y + std::abs(place.x) <= 4;
    const double standing = (0.55 + 0.6 * valueNoise(place.x / 3.0, place.z / 3.0, variety)) *
                            (9.5 - 1.1 * (place.z + 3) - 0.4 * std::abs(place.x));
    if (!isWall || isDoorway || place.y > standing) return;
    const double moss = valueNoise(place.x / 2.0 + place.z, place.y / 2.0, variety + 1);
    const bool isOvergrown = place.y + 1 > standing && moss > 0.6;
    grid.set(place, isOvergrown ? Block{Stuff::DeepLeaves}
                                : Block{moss > 0.55 ? Stuff::MossyRock : Stuff::Bricks, rgb(0xb8bcc0)});
  });
  grid.fill({1, 0, 1}, {2, 0, 2}, {Stuff::MossyRock});
  grid.set({-2, 0, 3}, cobble);
}

void addWell(Model& model, glm::vec3 foot) {
  Grid& grid = model.addBuilding(foot, 3, 9);
  grid.fill({-2, 0, -2}, {2, 1, 2}, cobble);
  grid.fill({-1, 1, -1}, {1, 1, 1}, {});
  grid.fill({-1, 0, -1}, {1, 0, 1}, {Stuff::Water, rgb(0x4080c8)});
  for (const int east : {-2, 2}) grid.fill({east, 2, 0}, {east, 5, 0}, beam);
  addGable(grid, 3, 6, 2, {Stuff::Tiles});
  model.addBox(foot + glm::vec3{0, 0.5, 0}, glm::vec3{0.15}, board);
}

void addCamp(Model& model, glm::vec3 foot) {
  Grid& grid = model.addBuilding(foot, 7, 6);
  eachPlace({-7, 0, -4}, {1, 4, 2}, [&](glm::ivec3 place) {
    const int underCanvas = 4 - place.y - std::abs(place.x + 3);
    if (underCanvas < 0 || (underCanvas > 1 && place.z > 0)) return;
    const Color canvas = place.z == 2 ? rgb(0xa85840) : rgb(0xc8b898);
    grid.set(place, {Stuff::Cloth, underCanvas > 1 ? rgb(0x504038) : canvas});
  });
  const glm::vec3 hearth = foot + glm::vec3{0.75, 0, 0.35};
  for (const float yaw : {0.7F, -0.7F})
    model.addBox(hearth, {0.5, 0.09 + 0.01 * yaw, 0.1}, beam).placing.yaw = yaw;
  for (const float size : {0.18F, 0.1F}) {
    Box& flame = model.addBox(hearth, {size, 0.55 - 1.7 * size, size}, {Stuff::Cloth, rgb(0xff9030)});
    flame.glow = 1;
    flame.sway = 0.8;
  }
  model.fixtures.smokes.push_back(hearth + glm::vec3{0, 0.4, 0});
  model.fixtures.lamps.push_back({{hearth.x, hearth.z}, 2.2, hearthLight});
}

void addGarden(Model& model, glm::vec3 foot) {
  model.addBox(foot, {2.2, 0.05, 1.5}, beam);
  model.addBox(foot, {2, 0.07, 1.3}, {Stuff::Earth, dimmed(plainTint, 0.8)});
  eachPlace({-12, 0, 0}, {12, 0, 3}, [&](glm::ivec3 stalk) {
    const auto length = static_cast<float>(0.26 + 0.14 * unitAt(stalk.x, stalk.z, 0));
    model.addBlade(foot + glm::vec3{stalk.x * 0.075, 0.07, -stalk.z * 0.17}, length, rgb(0xffc090));
  });
  for (const float east : {-0.72F, -0.24F, 0.24F, 0.72F}) {
    model.addBox(foot + glm::vec3{east, 0.07, 0.36}, {0.27, 0.2, 0.27}, {Stuff::Cloth, rgb(0xc87828)});
    model.addBox(foot + glm::vec3{east, 0.27, 0.36}, glm::vec3{0.06}, {Stuff::Grass});
  }
}

void addShrine(Model& model, glm::vec3 foot) {
  Grid& grid = model.addBuilding(foot, 6, 9);
  grid.fill({-4, 0, -3}, {4, 0, 3}, {Stuff::MossyRock});
  grid.fill({-1, 1, 0}, {1, 1, 2}, cobble);
  for (const int side : {-1, 1}) {
    grid.fill({3 * side, 1, -3}, {4 * side, 6, -2}, {Stuff::Rock});
    grid.fill({5 * side, 0, 2}, {6 * side, 2 + side, 3}, {Stuff::Rock});
  }
  grid.fill({-5, 7, -3}, {5, 7, -2}, {Stuff::MossyRock});
  model.addBox(topOf(grid, {0, 2, 1}), {0.22, 0.34, 0.22}, {Stuff::Crystal, rgb(0x60e0d0)}).placing.yaw =
      0.78;
  model.fixtures.lamps.push_back({{foot.x, foot.z + 0.2}, 2, {0.2, 0.6, 0.6}});
}

void addWindmill(Model& model, glm::vec3 foot) {
  Grid& grid = model.addBuilding(foot, 4, 14);
  grid.fill({-3, 0, -3}, {3, 3, 3}, cobble);
  grid.fill({-2, 4, -2}, {2, 9, 2}, {Stuff::Plaster});
  grid.fill({0, 0, 3}, {0, 2, 3}, board);
  grid.set({0, 5, 2}, pane);
  for (int course = 0; course < 4; ++course)
    grid.fill({course - 3, 10 + course, course - 3}, {3 - course, 10 + course, 3 - course}, {Stuff::Thatch});
  grid.fill({0, 9, 3}, {0, 9, 4}, beam);
  model.fixtures.sails.push_back(grid.centreOf({0, 9, 4}));
}

}  // namespace

Model buildingOf(const Prop& prop, glm::vec3 foot) {
  Model model;
  switch (prop.kind) {
    case PropKind::Cottage: addCottage(model, foot); break;
    case PropKind::Ruin: addRuin(model, foot, prop.variety); break;
    case PropKind::Well: addWell(model, foot); break;
    case PropKind::Camp: addCamp(model, foot); break;
    case PropKind::Garden: addGarden(model, foot); break;
    case PropKind::Shrine: addShrine(model, foot); break;
    case PropKind::Windmill: addWindmill(model, foot); break;
    default: addFence(model, foot);
  }
  return model;
}

}  // namespace recre::gardiens::voxel
