#include "games/gardiens/view/voxel/models/castle.hpp"

#include <cmath>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/landscape/landscape.hpp"

namespace recre::gardiens::voxel {
namespace {

constexpr Block brick{Stuff::Bricks};
constexpr Block trim{Stuff::Bricks, rgb(0xf8f4f0)};
constexpr Block redBrick{Stuff::Bricks, rgb(0xc8785c)};
constexpr Block flooring{Stuff::Planks, rgb(0xa8a0a0)};
constexpr Block plinth{Stuff::Paving, rgb(0xb0b0b8)};
constexpr Block slate{Stuff::Tiles};
constexpr Block window{Stuff::Lamp};
constexpr Block gold{Stuff::Cloth, rgb(0xf0c040)};
constexpr Block banner{Stuff::Cloth, rgb(0xc03030)};

// A place on one side: `across` it, and `out` from the castle's middle.
glm::ivec3 onSide(Side side, int across, int height, int out) {
  switch (side) {
    case Side::West: return {-out, height, across};
    case Side::East: return {out, height, across};
    case Side::North: return {across, height, -out};
    default: return {across, height, out};
  }
}

void fillSquare(Grid& grid, glm::ivec3 middle, int radius, int height, Block block) {
  grid.fill(middle - glm::ivec3{radius, 0, radius}, middle + glm::ivec3{radius, height - 1, radius}, block);
}

// A pointed roof, and a flag above it.
void addSpire(Model& castle, Grid& grid, glm::ivec3 base, int radius) {
  for (int course = radius; course >= 0; --course) {
    const int height = course == radius ? 1 : 2;
    fillSquare(grid, base, course, height, slate);
    base.y += height;
  }
  const glm::vec3 tip = topOf(grid, base - glm::ivec3{0, 1, 0});
  constexpr float pole = 0.42;
  castle.addBox(tip, {0.04, pole, 0.04}, gold);
  castle.fixtures.flags.push_back(tip + glm::vec3{0, pole, 0});
}

void addTower(Model& castle, Grid& grid, glm::ivec3 foot, int height) {
  fillSquare(grid, foot, 2, 1, plinth);
  fillSquare(grid, foot + glm::ivec3{0, 1, 0}, 2, 1, brick);
  fillSquare(grid, foot + glm::ivec3{0, 2, 0}, 1, height - 2, brick);
  fillSquare(grid, foot + glm::ivec3{0, height - 1, 0}, 2, 1, redBrick);
  for (const Side side : {Side::West, Side::East, Side::South})
    grid.set(foot + onSide(side, 0, height - 4, 1), window);
  addSpire(castle, grid, foot + glm::ivec3{0, height, 0}, 2);
}

void addKeep(Model& castle, Grid& grid) {
  constexpr glm::ivec3 foot{0, 0, -1};
  constexpr int height = 12;
  fillSquare(grid, foot, 3, height, brick);
  fillSquare(grid, foot + glm::ivec3{0, 6, 0}, 3, 1, redBrick);
  for (const Side side : {Side::West, Side::East, Side::South}) {
    for (const int across : {-2, 0, 2}) grid.set(foot + onSide(side, across, 8, 3), window);
  }
  fillSquare(grid, foot + glm::ivec3{0, height - 1, 0}, 4, 1, redBrick);
  for (const Side side : {Side::West, Side::East, Side::North, Side::South}) {
    for (const int across : {-4, -2, 0, 2, 4}) grid.set(foot + onSide(side, across, height, 4), trim);
  }
  fillSquare(grid, foot + glm::ivec3{0, height, 0}, 2, 3, brick);
  grid.set(foot + onSide(Side::South, 0, height + 1, 2), window);
  addSpire(castle, grid, foot + glm::ivec3{0, height + 3, 0}, 3);
}

void addWall(Grid& grid, Side side) {
  grid.fill(onSide(side, -5, 0, 6), onSide(side, 5, 4, 7), brick);
  grid.fill(onSide(side, -5, 0, 7), onSide(side, 5, 0, 7), plinth);
  grid.fill(onSide(side, -5, 4, 6), onSide(side, 5, 4, 6), flooring);
  for (const int across : {-4, -2, 0, 2, 4}) grid.set(onSide(side, across, 5, 7), trim);
}

void hangBanner(Grid& grid, Side side) {
  grid.fill(onSide(side, -1, 2, 7), onSide(side, 1, 4, 7), banner);
  grid.set(onSide(side, 0, 1, 7), banner);
  grid.set(onSide(side, 0, 3, 7), gold);
}

void addGatehouse(Grid& grid, Side side) {
  grid.fill(onSide(side, -3, 0, 6), onSide(side, 3, 6, 9), trim);
  grid.fill(onSide(side, -2, 6, 6), onSide(side, 2, 6, 8), flooring);
  for (const int across : {-3, -1, 1, 3}) grid.set(onSide(side, across, 7, 9), trim);
  grid.fill(onSide(side, -2, 4, 9), onSide(side, 2, 5, 9), redBrick);
  grid.fill(onSide(side, -2, 0, 9), onSide(side, 2, 3, 9), {});
  grid.fill(onSide(side, -1, 4, 9), onSide(side, 1, 4, 9), {});
  grid.fill(onSide(side, -2, 0, 8), onSide(side, 2, 4, 8), {Stuff::Planks, rgb(0xc0a890)});
  grid.set(onSide(side, 0, 5, 9), gold);
  for (const int across : {-3, 3}) grid.set(onSide(side, across, 3, 10), window);
}

}  // namespace

Model castleOf(const Level& level) {
  Model castle;
  Grid& grid = castle.addBuilding({level.castle.x, 0, level.castle.y}, 10, 22);
  const Side gateSide = gateSideOf(level);
  fillSquare(grid, {}, 6, 2, {Stuff::Paving});
  for (const Side side : {Side::West, Side::East, Side::North, Side::South}) {
    addWall(grid, side);
    if (side != gateSide) hangBanner(grid, side);
  }
  for (const int east : {-7, 7}) {
    addTower(castle, grid, {east, 0, -7}, 9);
    addTower(castle, grid, {east, 0, 7}, 7);
  }
  addKeep(castle, grid);
  addGatehouse(grid, gateSide);
  castle.fixtures.lamps.push_back({level.castle + Vec2{0, 0.8}, 3.2, {0.36, 0.24, 0.12}});
  return castle;
}

}  // namespace recre::gardiens::voxel
