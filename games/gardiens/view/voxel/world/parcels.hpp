// The land is cut into squares of 12 × 12 columns, whose blocks double in size with the distance from the
// play.
#pragma once

#include <vector>

#include "games/gardiens/view/voxel/blocks/mason.hpp"
#include "games/gardiens/view/voxel/world/terrain.hpp"

namespace recre::gardiens::voxel {

struct Parcel {
  static constexpr int columns = 12;

  glm::ivec2 place{};
  int coarseness = 1;  // Its blocks' side, in true blocks.

  [[nodiscard]] Area area() const;
  bool operator==(const Parcel&) const = default;
};

class Parcelling {
 public:
  // The greater the `patience`, the farther from the play blocks stay small.
  Parcelling(const Level& level, double patience);

  // Those that `lens` may show, and always those of the play area.
  [[nodiscard]] std::vector<Parcel> seenBy(const gfx::Lens& lens) const;

  // Whether the land is cut to that size there.
  [[nodiscard]] bool has(const Parcel& parcel) const;

 private:
  [[nodiscard]] bool isFineEnough(const Parcel& parcel) const;
  void divide(const Parcel& parcel, const gfx::Lens& lens, std::vector<Parcel>& parcels) const;

  Area playArea_;
  Area heart_;
  double patience_;
};

// The columns of a parcel and of a rim round it.
class Plot {
 public:
  Plot(const Parcel& parcel, const Terrain& terrain, const Parcelling& parcelling);

  // Its ground, with the growths of `furniture` and the feet of its buildings.
  [[nodiscard]] Grid blocks(const Model& furniture) const;

  // A vertex's `occlusion` is the depth, and its `gloss` is full on the shore.
  void addWater(gfx::Geometry& water) const;
  void addDecks(Mason& mason) const;

  // The column under a point of the parcel.
  [[nodiscard]] const Column& under(Vec2 point) const { return at(glm::floor(point / double{side_})); }
  [[nodiscard]] float side() const { return side_; }

 private:
  [[nodiscard]] const Column& at(glm::ivec2 place) const;
  [[nodiscard]] gfx::Vertex waterCorner(glm::ivec2 corner, float level) const;
  void stack(glm::ivec3 place, bool isRim, Grid& grid) const;

  glm::ivec3 first_;  // Of the rim. Heights are those of the lowest and the highest ground.
  glm::ivec3 last_;
  float side_;
  std::vector<Column> columns_;
};

}  // namespace recre::gardiens::voxel
