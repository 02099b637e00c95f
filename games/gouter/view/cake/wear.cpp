#include "games/gouter/view/cake/wear.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

namespace recre::gouter {
namespace {

// The lining shows where at least this share of the surroundings is cake. So tunnels and bites keep a back
// wall, and a floor that has been eaten leaves only a ragged rim.
constexpr float wallShare = 0.25F;
constexpr float wallBreadth = 0.5F;  // Of the cells around, along a row.
constexpr float wallContrast = 5;
constexpr int aroundCells = 3;
constexpr double wallCrumbleRate = 3.5;  // A second, like the next two.
constexpr double tremorFadeRate = 2.6;
constexpr double sootFadeRate = 0.12;
constexpr float idleTremor = 0.07F;

// The shares of a cell that are solid, and that are jelly.
std::pair<float, float> sharesIn(const Terrain& terrain, int column, int row) {
  const int left = column * wearCellSide;
  const int right = std::min(left + wearCellSide, terrain.width());
  const int bottom = std::min((row + 1) * wearCellSide, terrain.height());
  int solid = 0;
  int jelly = 0;
  for (int y = row * wearCellSide; y < bottom; ++y) {
    const MaterialId* line = terrain.pixels().data() + static_cast<ptrdiff_t>(y) * terrain.width();
    for (int x = left; x < right; ++x) {
      solid += line[x] != material::empty ? 1 : 0;
      jelly += line[x] == material::jelly ? 1 : 0;
    }
  }
  constexpr float pixels = wearCellSide * wearCellSide;
  return {static_cast<float>(solid) / pixels, static_cast<float>(jelly) / pixels};
}

// Averages each cell's neighbours along a line.
void averageAlong(const float* from, float* to, int count, ptrdiff_t step) {
  float sum = 0;
  for (int ahead = 0; ahead < count + aroundCells; ++ahead) {
    const int behind = ahead - 2 * aroundCells - 1;
    if (ahead < count) sum += from[ahead * step];
    if (behind >= 0) sum -= from[behind * step];
    if (ahead >= aroundCells) to[(ahead - aroundCells) * step] = sum / (2 * aroundCells + 1);
  }
}

uint8_t byteOfShare(float share) { return static_cast<uint8_t>(std::clamp(share, 0.0F, 1.0F) * 255); }

// It ends at 0 rather than among the tiny numbers that processors are slow with.
float faded(float value, float kept) { return std::abs(value) > 0.002F ? value * kept : 0; }

}  // namespace

void Wear::serve(const Sight& sight) {
  columns_ = (sight.terrain.width() + wearCellSide - 1) / wearCellSide;
  rows_ = (sight.terrain.height() + wearCellSide - 1) / wearCellSide;
  image_ = Image(columns_, rows_);
  for (Grid* grid : {&lined_, &solid_, &jelly_, &left_, &leftShown_, &tremor_, &soot_})
    grid->assign(image_.pixels.size(), 0);
}

Area Wear::boundsAbove(double y) const {
  Area bounds;
  for (int row = 0; row < rows_ && row * wearCellSide < y; ++row) {
    int first = 0;
    int end = columns_;
    while (first < end && solid_[row * columns_ + first] == 0) ++first;
    while (first < end && solid_[row * columns_ + end - 1] == 0) --end;
    bounds = boundsOf(bounds,
                      {first * wearCellSide, row * wearCellSide, (end - first) * wearCellSide, wearCellSide});
  }
  return bounds.isEmpty() ? Area{0, 0, columns_ * wearCellSide, rows_ * wearCellSide} : bounds;
}

void Wear::count(const Terrain& terrain, const Terrain& lining, Area area) {
  for (int row = area.y / wearCellSide; row < std::min(rows_, area.bottom() / wearCellSide); ++row) {
    const int end = std::min(columns_, area.right() / wearCellSide);
    for (int column = area.x / wearCellSide; column < end; ++column) {
      const auto [solid, jelly] = sharesIn(terrain, column, row);
      lined_[row * columns_ + column] = sharesIn(lining, column, row).first;
      solid_[row * columns_ + column] = solid;
      jelly_[row * columns_ + column] = solid > 0 ? jelly / solid : 0;
    }
  }
}

void Wear::blur(Grid& grid) const {
  Grid spare(grid.size());
  for (int pass = 0; pass < 2; ++pass) {
    for (ptrdiff_t row = 0; row < rows_; ++row)
      averageAlong(grid.data() + row * columns_, spare.data() + row * columns_, columns_, 1);
    for (int column = 0; column < columns_; ++column)
      averageAlong(spare.data() + column, grid.data() + column, rows_, columns_);
  }
}

void Wear::findWalls() {
  left_ = solid_;
  blur(left_);
  // A pillar or a strawberry is too narrow to have a back wall, which would look as if it still stood.
  Grid breadth(lined_.size());
  for (ptrdiff_t row = 0; row < rows_; ++row)
    averageAlong(lined_.data() + row * columns_, breadth.data() + row * columns_, columns_, 1);
  const size_t columns = columns_;
  for (size_t cell = 0; cell < left_.size(); ++cell) {
    const float above = cell >= columns ? breadth[cell - columns] : 0;
    const float below = cell + columns < breadth.size() ? breadth[cell + columns] : 0;
    left_[cell] =
        std::min(left_[cell], wallShare + (std::max({above, breadth[cell], below}) - wallBreadth) / 2);
  }
}

void Wear::findStrips() {
  strips_.clear();
  const auto isInked = [this](int column, int row) {
    const size_t cell = static_cast<size_t>(std::clamp(row, 0, rows_ - 1)) * columns_ + column;
    return solid_[cell] > 0 || lined_[cell] > 0;
  };
  // Outlines and trembling jelly spill into the next cell.
  for (int row = -1; row <= rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      if (!isInked(column, row - 1) && !isInked(column, row) && !isInked(column, row + 1)) continue;
      const Area around{(column - 1) * wearCellSide, row * wearCellSide, 3 * wearCellSide, wearCellSide};
      if (!strips_.empty() && strips_.back().y == around.y && strips_.back().right() >= around.x) {
        strips_.back().width = around.right() - strips_.back().x;
      } else {
        strips_.push_back(around);
      }
    }
  }
}

void Wear::advance(const Sight& sight, const Terrain& lining, double seconds) {
  const bool isAnother = stale_.isAnother(sight);
  if (isAnother) serve(sight);
  const std::vector<Area> changed = stale_.take(sight, &lining);
  for (const Area& area : changed) count(sight.terrain, lining, area);
  if (isAnother || !changed.empty()) {
    findWalls();
    findStrips();
  }
  if (isAnother) leftShown_ = left_;

  const auto wallKept = static_cast<float>(std::exp(-wallCrumbleRate * seconds));
  const auto tremorKept = static_cast<float>(std::exp(-tremorFadeRate * seconds));
  const auto sootKept = static_cast<float>(std::exp(-sootFadeRate * seconds));
  for (size_t cell = 0; cell < left_.size(); ++cell) {
    leftShown_[cell] = left_[cell] + faded(leftShown_[cell] - left_[cell], wallKept);
    tremor_[cell] = faded(tremor_[cell], tremorKept);
    soot_[cell] = faded(soot_[cell], sootKept);
    image_.pixels[cell] = {byteOfShare(0.5F + (leftShown_[cell] - wallShare) * wallContrast),
                           byteOfShare(jelly_[cell] * std::max(tremor_[cell], idleTremor)),
                           byteOfShare(soot_[cell]), 255};
  }
}

void Wear::raise(Grid& grid, Vec2 centre, double radius, double amount) const {
  if (amount <= 0 || radius <= 0) return;
  const auto cellAt = [](double place, int count) {
    return static_cast<int>(std::clamp<double>(place / wearCellSide, 0, count));
  };
  const int right = cellAt(centre.x + radius + wearCellSide, columns_);
  const int bottom = cellAt(centre.y + radius + wearCellSide, rows_);
  for (int row = cellAt(centre.y - radius, rows_); row < bottom; ++row) {
    for (int column = cellAt(centre.x - radius, columns_); column < right; ++column) {
      const Vec2 middle = Vec2{column + 0.5, row + 0.5} * double{wearCellSide};
      const double share = std::min(amount, 1.0) * (1 - distanceSquared(middle, centre) / (radius * radius));
      float& cell = grid[row * columns_ + column];
      cell = std::max(cell, static_cast<float>(share));
    }
  }
}

void Wear::jiggle(Vec2 centre, double radius, double amount) { raise(tremor_, centre, radius, amount); }

void Wear::blacken(Vec2 centre, double radius, double amount) { raise(soot_, centre, radius, amount); }

}  // namespace recre::gouter
