#include "games/gouter/bots/nav_grid.hpp"

#include <algorithm>
#include <cmath>

namespace recre::gouter::bots {
namespace {

constexpr int cellsPerChunk = chunkSide / cellSide;
constexpr int chunksPerRefresh = 32;

// The body is taken smaller than it is, so that a tunnel which misses the cells' centres still shows.
constexpr int bodyReach = 14;
constexpr int sampleGap = 4;
constexpr int deepestGround = 38;

Spot spotAt(const Terrain& terrain, const Materials& materials, int x, int y) {
  Spot spot;
  for (int dy = -bodyReach; dy <= bodyReach; dy += sampleGap) {
    const int halfWidth = std::abs(dy) > 6 ? 6 : bodyReach;
    for (int dx = -halfWidth; dx <= halfWidth; dx += sampleGap) {
      const MaterialId found = terrain.at(x + dx, y + dy);
      if (found == material::empty) continue;
      if (spot.samples == 0 || materials[found].hardness > materials[spot.hardest].hardness)
        spot = {found, 0};
      if (found == spot.hardest) ++spot.samples;
    }
  }
  // Digging would take the nearest ground away.
  const int nearestGround = spot.samples == 0 ? bodyReach + sampleGap : deepestGround - 2 * sampleGap;
  for (int dy = nearestGround; dy <= deepestGround && spot.ground == material::empty; dy += sampleGap)
    spot.ground = std::max(terrain.at(x - 3, y + dy), terrain.at(x + 3, y + dy));
  return spot;
}

}  // namespace

bool NavGrid::refresh(const Terrain& terrain, const Materials& materials) {
  if (across_ != terrain.width() / cellSide || down_ != terrain.height() / cellSide) {
    across_ = terrain.width() / cellSide;
    down_ = terrain.height() / cellSide;
    spots_.assign(static_cast<size_t>(across_) * down_, {});
    revisions_.assign(static_cast<size_t>(terrain.chunksAcross()) * terrain.chunksDown(), std::nullopt);
  }
  int refreshed = 0;
  auto seen = revisions_.begin();
  for (int row = 0; row < terrain.chunksDown(); ++row) {
    for (int column = 0; column < terrain.chunksAcross(); ++column, ++seen) {
      if (*seen == terrain.revision(column, row)) continue;
      if (++refreshed > chunksPerRefresh) return false;
      *seen = terrain.revision(column, row);
      refreshChunk(terrain, materials, column, row);
    }
  }
  return true;
}

void NavGrid::refreshChunk(const Terrain& terrain, const Materials& materials, int column, int row) {
  // Its pixels also matter to the cells round it, and to one more row above, which stands on them.
  for (int y = row * cellsPerChunk - 2; y <= (row + 1) * cellsPerChunk; ++y) {
    for (int x = column * cellsPerChunk - 1; x <= (column + 1) * cellsPerChunk; ++x) {
      if (!holds({x, y})) continue;
      spots_[indexOf({x, y})] =
          spotAt(terrain, materials, x * cellSide + cellSide / 2, y * cellSide + cellSide / 2);
    }
  }
}

Cell NavGrid::cellOf(Vec2 place) const {
  return {static_cast<int>(std::clamp(place.x / cellSide, 0.0, across_ - 1.0)),
          static_cast<int>(std::clamp(place.y / cellSide, 0.0, down_ - 1.0))};
}

Cell NavGrid::fallFrom(Cell cell) const {
  if (isOpen({cell.x, cell.y + 1})) return {cell.x, cell.y + 1};
  if (holds(cell) && at(cell).ground != material::empty) return cell;
  for (const int side : {-1, 1}) {
    if (isOpen({cell.x + side, cell.y + 1})) return {cell.x + side, cell.y + 1};
  }
  return cell;
}

std::optional<Cell> NavGrid::restFrom(Cell cell) const {
  while (cell.y < down_) {
    const Cell next = fallFrom(cell);
    if (next == cell) return holds(cell) ? std::optional(cell) : std::nullopt;
    cell = next;
  }
  return std::nullopt;
}

std::optional<Cell> NavGrid::restUnder(Vec2 place) const {
  const std::optional<Cell> open = nearestOpen(place, 1, false);
  return open ? restFrom(*open) : cellOf(place);
}

Cell NavGrid::footingAt(Vec2 place) const { return nearestOpen(place, 2, true).value_or(cellOf(place)); }

std::optional<Cell> NavGrid::nearestOpen(Vec2 place, int reach, bool mustStand) const {
  const Cell middle = cellOf(place);
  std::optional<Cell> nearest;
  for (int y = middle.y - reach; y <= middle.y + reach; ++y) {
    for (int x = middle.x - reach; x <= middle.x + reach; ++x) {
      const Cell cell{x, y};
      if (!holds(cell) || !isOpen(cell) || (mustStand && fallFrom(cell) != cell)) continue;
      if (!nearest || distanceSquared(centreOf(cell), place) < distanceSquared(centreOf(*nearest), place))
        nearest = cell;
    }
  }
  return nearest;
}

}  // namespace recre::gouter::bots
