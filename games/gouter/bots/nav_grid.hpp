// The cake as bots see it: for each 16 px cell, whether a fighter centred there fits, and stands.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/core/vec2.hpp"
#include "games/gouter/terrain/terrain.hpp"

namespace recre::gouter::bots {

inline constexpr int cellSide = 16;

struct Cell {
  int x = 0;
  int y = 0;

  bool operator==(const Cell&) const = default;
};

inline Vec2 centreOf(Cell cell) { return {(cell.x + 0.5) * cellSide, (cell.y + 0.5) * cellSide}; }

struct Spot {
  MaterialId hardest = material::empty;  // Of what is in the way.
  uint8_t samples = 0;                   // How much of it there is, out of `samplesPerSpot`.
  MaterialId ground = material::empty;   // What would be underfoot, once the way is clear.
};
inline constexpr int samplesPerSpot = 48;

class NavGrid {
 public:
  // Looks again at a few of the chunks that have changed. False while others are waiting.
  bool refresh(const Terrain& terrain, const Materials& materials);

  [[nodiscard]] int count() const { return static_cast<int>(spots_.size()); }
  [[nodiscard]] bool holds(Cell cell) const {
    return cell.x >= 0 && cell.x < across_ && cell.y >= 0 && cell.y < down_;
  }
  [[nodiscard]] int indexOf(Cell cell) const { return cell.y * across_ + cell.x; }
  [[nodiscard]] Cell cellAt(int index) const { return {index % across_, index / across_}; }
  // The nearest that it holds.
  [[nodiscard]] Cell cellOf(Vec2 place) const;

  // Of a cell that it holds.
  [[nodiscard]] const Spot& at(Cell cell) const { return spots_[indexOf(cell)]; }

  // The sides of the map are walls; its top and its bottom are open.
  [[nodiscard]] bool isOpen(Cell cell) const {
    if (cell.x < 1 || cell.x >= across_ - 1) return false;
    return cell.y < 0 || cell.y >= down_ || at(cell).hardest == material::empty;
  }

  // Where something that is let go in an open cell comes to rest. Empty when it falls off the map.
  [[nodiscard]] std::optional<Cell> restFrom(Cell cell) const;
  // The same from a place, which may graze the cake.
  [[nodiscard]] std::optional<Cell> restUnder(Vec2 place) const;
  // Of someone who stands at `place`: their body is wider than a cell, and holds on to a lip.
  [[nodiscard]] Cell footingAt(Vec2 place) const;
  // The next cell of such a fall: under `cell`, down a slope too steep to stand on, or `cell` itself at rest.
  [[nodiscard]] Cell fallFrom(Cell cell) const;

 private:
  [[nodiscard]] std::optional<Cell> nearestOpen(Vec2 place, int reach, bool mustStand) const;
  void refreshChunk(const Terrain& terrain, const Materials& materials, int column, int row);

  int across_ = 0;
  int down_ = 0;
  std::vector<Spot> spots_;
  std::vector<std::optional<uint32_t>> revisions_;  // By chunk.
};

}  // namespace recre::gouter::bots
