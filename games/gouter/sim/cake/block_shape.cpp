#include "games/gouter/sim/cake/block_shape.hpp"

#include <algorithm>
#include <cstring>

namespace recre::gouter {
namespace {

constexpr size_t mostBoxes = 48;
constexpr size_t boxLimit = 256;  // Lace cannot be made coarser, and keeps its largest.
constexpr int widestCell = 10;

// Which cells are at least three quarters full. A patch does for a grid.
Patch cellsOf(const Patch& patch, int side) {
  Patch cells{.area = {0, 0, patch.area.width / side + 1, patch.area.height / side + 1}};
  std::vector<int> counts(static_cast<size_t>(cells.area.width) * cells.area.height);
  for (int row = 0; row < patch.area.height; ++row) {
    const auto line = patch.pixels.begin() + static_cast<ptrdiff_t>(row) * patch.area.width;
    for (int column = 0, cell = row / side * cells.area.width; column < patch.area.width;
         column += side, ++cell) {
      const int span = std::min(side, patch.area.width - column);
      counts[cell] +=
          span - static_cast<int>(std::count(line + column, line + column + span, material::empty));
    }
  }
  cells.pixels.reserve(counts.size());
  for (const int count : counts) cells.pixels.push_back(4 * count >= 3 * side * side ? 1 : 0);
  return cells;
}

bool areFull(const Patch& cells, Area area) {
  for (int row = area.y; row < area.bottom(); ++row) {
    for (int column = area.x; column < area.right(); ++column) {
      if (materialIn(cells, column, row) == 0) return false;
    }
  }
  return true;
}

// From one cell, on all four sides by turns, for as long as it stays full.
Area growBox(const Patch& cells, Area box) {
  for (Area before; box != before;) {
    before = box;
    if (areFull(cells, {box.right(), box.y, 1, box.height})) ++box.width;
    if (areFull(cells, {box.x, box.bottom(), box.width, 1})) ++box.height;
    if (areFull(cells, {box.x - 1, box.y, 1, box.height}))
      box = {box.x - 1, box.y, box.width + 1, box.height};
    if (areFull(cells, {box.x, box.y - 1, box.width, 1})) box = {box.x, box.y - 1, box.width, box.height + 1};
  }
  return box;
}

BlockShape shapeOnGrid(const Patch& patch, int side) {
  const Patch cells = cellsOf(patch, side);
  std::vector<uint8_t> isCovered(cells.pixels.size());
  BlockShape shape;
  double count = 0;
  for (int index = 0; index < std::ssize(cells.pixels); ++index) {
    if (cells.pixels[index] == 0) continue;
    const Area cell{index % cells.area.width, index / cells.area.width, 1, 1};
    const Vec2 place = centreOf(cell) * static_cast<double>(side);
    ++count;
    shape.centre += place;
    shape.spread += dot(place, place);
    if (isCovered[index] != 0) continue;
    const Area box = growBox(cells, cell);
    for (int row = box.y; row < box.bottom(); ++row)
      std::fill_n(&isCovered[row * cells.area.width + box.x], box.width, 1);
    shape.boxes.push_back(overlapOf({box.x * side, box.y * side, box.width * side, box.height * side},
                                    {0, 0, patch.area.width, patch.area.height}));
  }
  if (count == 0) return shape;
  shape.area = count * side * side;
  shape.centre /= count;
  shape.spread = shape.spread / count - dot(shape.centre, shape.centre) + side * side / 6.0;
  return shape;
}

// Whether eight pixels in a row are all solid.
bool isFull(const MaterialId* pixels) {
  uint64_t word = 0;
  std::memcpy(&word, pixels, sizeof word);
  return ((word - 0x0101010101010101ULL) & ~word & 0x8080808080808080ULL) == 0;
}

bool touchesCake(const Terrain& terrain, int x, int y) {
  return terrain.isSolid(x, y + 1) || terrain.isSolid(x - 1, y) || terrain.isSolid(x + 1, y) ||
         terrain.isSolid(x, y - 1);
}

}  // namespace

std::vector<Grain> rimOf(const Patch& patch) {
  const int width = patch.area.width;
  const int height = patch.area.height;
  std::vector<Grain> rim;
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) {
      const MaterialId* pixel = &patch.pixels[static_cast<size_t>(row) * width + column];
      if (*pixel == material::empty) continue;
      const bool isInner = row > 0 && row < height - 1 && column > 0 && column < width - 1;
      if (isInner && column + 9 < width && isFull(pixel - 1) && isFull(pixel + 1) && isFull(pixel - width) &&
          isFull(pixel + width)) {
        column += 7;
      } else if (!isInner || pixel[-1] == 0 || pixel[1] == 0 || pixel[-width] == 0 || pixel[width] == 0) {
        rim.push_back({{column + 0.5 - width / 2.0, row + 0.5 - height / 2.0}, *pixel});
      }
    }
  }
  return rim;
}

BlockShape shapeOf(const Patch& patch, int pixels, size_t rimPixels) {
  const int thickness = 2 * pixels / static_cast<int>(rimPixels + 1);
  int side = std::clamp(thickness / 3, 2, widestCell);
  BlockShape shape = shapeOnGrid(patch, side);
  while (shape.boxes.size() > mostBoxes && side < std::min(thickness, 2 * widestCell)) {
    side += 1 + side / 2;
    BlockShape coarser = shapeOnGrid(patch, side);
    if (!coarser.boxes.empty()) shape = std::move(coarser);
  }
  if (shape.boxes.size() > boxLimit) {
    std::stable_sort(shape.boxes.begin(), shape.boxes.end(),
                     [](Area a, Area b) { return a.width * a.height > b.width * b.height; });
    shape.boxes.resize(boxLimit);
  }
  return shape;
}

Patch stamp(const Patch& patch, const Motion& motion, int margin) {
  const Vec2 half = Vec2{patch.area.width, patch.area.height} / 2.0;
  // A turn of less than a pixel would only fray its edges.
  const bool isStraight = std::abs(std::remainder(motion.angle, fullTurn)) * lengthOf(half) < 1;
  const Vec2 turn = isStraight ? Vec2{1, 0} : motion.turn;
  const Vec2 reach{std::abs(turn.x) * half.x + std::abs(turn.y) * half.y,
                   std::abs(turn.y) * half.x + std::abs(turn.x) * half.y};
  const Vec2 corner = motion.position - reach;
  Patch result{.area = {pixelOf(corner.x), pixelOf(corner.y), pixelOf(2 * reach.x) + 2,
                        pixelOf(2 * reach.y) + 2 + margin}};
  result.pixels.reserve(static_cast<size_t>(result.area.width) * result.area.height);
  const Vec2 back{turn.x, -turn.y};
  for (int y = result.area.y; y < result.area.bottom(); ++y) {
    Vec2 local = turned(Vec2{result.area.x + 0.5, y + 0.5} - motion.position, back) + half;
    for (int column = 0; column < result.area.width; ++column, local += back) {
      const bool isInside = local.x >= 0 && local.y >= 0;
      result.pixels.push_back(isInside
                                  ? materialIn(patch, static_cast<int>(local.x), static_cast<int>(local.y))
                                  : material::empty);
    }
  }
  return result;
}

bool glueDown(Patch& patch, const Terrain& terrain, int glue) {
  const Area area = patch.area;
  bool touches = false;
  for (int row = area.height - glue - 1; row >= 0; --row) {
    for (int column = 0; column < area.width; ++column) {
      MaterialId* pixel = &patch.pixels[static_cast<size_t>(row) * area.width + column];
      if (*pixel == material::empty) continue;
      const int x = area.x + column;
      const int y = area.y + row;
      touches = touches || touchesCake(terrain, x, y);
      int gap = 0;
      while (gap < glue && pixel[(gap + 1) * area.width] == material::empty &&
             !terrain.isSolid(x, y + gap + 1))
        ++gap;
      if (gap == 0 || !terrain.isSolid(x, y + gap + 1)) continue;
      for (; gap > 0; --gap) pixel[gap * area.width] = *pixel;
      touches = true;
    }
  }
  return touches;
}

}  // namespace recre::gouter
