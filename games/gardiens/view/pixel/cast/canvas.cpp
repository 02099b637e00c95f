#include "games/gardiens/view/pixel/cast/canvas.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace recre::gardiens::pixel {
namespace {

// Which of a grid's `size` columns or rows shows at `place`, once it has grown by `extra`.
int sourceOf(int place, int size, int extra) {
  const int middle = (size + std::min(extra, 0)) / 2;
  if (place < middle) return place;
  return std::max(middle, place - extra);
}

bool isEye(char letter) { return letter == '*' || letter == 'E' || letter == 'P'; }

// A shut eye is skin, with a line along its bottom.
char shutLetterAt(const Grid& grid, int x, int y) {
  if (!isEye(grid.at(x, y))) return grid.at(x, y);
  return y + 1 < grid.height() && isEye(grid.at(x, y + 1)) ? 'o' : '#';
}

}  // namespace

void Canvas::Box::include(Spot spot) {
  min = {std::min(min.x, spot.x), std::min(min.y, spot.y)};
  max = {std::max(max.x, spot.x), std::max(max.y, spot.y)};
}

size_t Canvas::indexOf(Spot spot) { return (spot.y + side / 2) * side + (spot.x + side / 2); }

void Canvas::paint(const Grid& grid, Spot foot, const Palette& palette, Brush brush) {
  const Spot size = {grid.width() + brush.wider, grid.height() + brush.taller};
  const Spot corner = foot - Spot{(size.x + (brush.mirrored ? 1 : 0)) / 2, size.y};
  for (int y = 0; y < size.y; ++y) {
    const int row = sourceOf(y, grid.height(), brush.taller);
    for (int x = 0; x < size.x; ++x) {
      const int column = sourceOf(brush.mirrored ? size.x - 1 - x : x, grid.width(), brush.wider);
      const char letter = brush.eyesShut ? shutLetterAt(grid, column, row) : grid.at(column, row);
      if (letter != '.') dot(corner + Spot{x, y}, palette[letter]);
    }
  }
}

void Canvas::dot(Spot topLeft, Color color) {
  assert(std::abs(topLeft.x) <= reach && std::abs(topLeft.y) <= reach && color.a != 0);
  wet_[indexOf(topLeft)] = color;
  wetBox_.include(topLeft);
}

Color Canvas::outlineAt(Spot spot) const {
  for (const Spot step : {Spot{0, -1}, Spot{-1, 0}, Spot{1, 0}, Spot{0, 1}}) {
    const Color beside = wet_[indexOf(spot + step)];
    if (beside.a != 0) return inkOf(beside);
  }
  return {};
}

// What a coat leaves at a spot; transparent where it changes nothing.
Color Canvas::coatAt(Spot spot, Coat coat) const {
  const Color under = dry_[indexOf(spot)];
  const bool isTaken = under.a != 0;
  if (isTaken && coat == Coat::Behind) return {};
  if (const Color wet = wet_[indexOf(spot)]; wet.a != 0) return wet;
  if (coat == Coat::Unlined || (isTaken && coat == Coat::Onto)) return {};
  const Color line = outlineAt(spot);
  // Lines inside the silhouette are softer than the one round it.
  return isTaken ? mix(line, {under.r, under.g, under.b, line.a}, 0.25) : line;
}

void Canvas::dry(Coat coat) {
  for (int y = wetBox_.min.y - 1; y <= wetBox_.max.y + 1; ++y) {
    for (int x = wetBox_.min.x - 1; x <= wetBox_.max.x + 1; ++x) {
      const Color color = coatAt({x, y}, coat);
      if (color.a == 0) continue;
      dry_[indexOf({x, y})] = color;
      dryBox_.include({x, y});
    }
  }
  for (int y = wetBox_.min.y; y <= wetBox_.max.y; ++y) {
    for (int x = wetBox_.min.x; x <= wetBox_.max.x; ++x) wet_[indexOf({x, y})] = {};
  }
  wetBox_ = {};
}

void Canvas::add(const Grid& grid, Spot foot, const Palette& palette, Coat coat, Brush brush) {
  paint(grid, foot, palette, brush);
  dry(coat);
}

Picture Canvas::finish() const {
  if (dryBox_.max.x < dryBox_.min.x) return {};
  const Spot size = dryBox_.max - dryBox_.min + 1;
  Image image(size.x, size.y);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) image.set(x, y, dry_[indexOf(dryBox_.min + Spot{x, y})]);
  }
  return {image, -dryBox_.min.x, -dryBox_.min.y};
}

}  // namespace recre::gardiens::pixel
