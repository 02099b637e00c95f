// The ground of the voxel style: a level's landscape as a plateau between a river and a mountain lake.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/gardiens/view/landscape/props.hpp"
#include "games/gardiens/view/voxel/world/sightlines.hpp"

namespace recre::gardiens::voxel {

struct Column {
  int top = 0;  // The height of its ground, in blocks.
  Block surface;
  std::optional<float> water;  // The height of the surface, in cells.
  bool isBridged = false;
  bool isBare = false;  // Nothing stands on the ledges above the river, nor before the brook.
  float woods = 0;      // How likely a tree is.
};

class Terrain {
 public:
  // It keeps under all the `sightlines`, and levels the ground under the buildings among `props`.
  Terrain(const Landscape& landscape, std::span<const Prop> props, std::span<const Sightlines> sightlines);

  // Where blocks have their true size. Its edges are multiples of 8 cells.
  [[nodiscard]] static Area heartOf(const Level& level);

  // In a land of blocks that are `coarseness` times as large.
  [[nodiscard]] Column columnAt(glm::ivec2 place, int coarseness = 1) const;
  [[nodiscard]] Column columnUnder(Vec2 point) const;

  [[nodiscard]] float floorAt(Vec2 point) const;

  // Where the brook meets the river, if the level has room for one.
  [[nodiscard]] std::optional<glm::vec3> waterfall() const;

 private:
  struct Site {
    Vec2 at{};
    double radius = 0;
    double height = 0;
  };

  [[nodiscard]] Column survey(glm::ivec2 place, int coarseness) const;
  [[nodiscard]] double brinkAt(double x) const;
  [[nodiscard]] std::optional<Vec2> findSpring() const;
  [[nodiscard]] double toBrook(Vec2 point) const;
  [[nodiscard]] double pastTheBrink(Vec2 point) const;
  [[nodiscard]] double reliefAt(Vec2 point) const;
  [[nodiscard]] Block wildSurfaceAt(Vec2 point, double height, double woods) const;
  [[nodiscard]] std::optional<Block> troddenSurfaceAt(Vec2 point) const;

  const Landscape& land_;
  Vec2 blight_;  // The middle of the ground that the portal has stained.
  std::vector<Site> sites_;
  std::optional<Vec2> spring_;
  glm::ivec2 first_;
  glm::ivec2 size_;
  std::vector<Column> heart_;
};

}  // namespace recre::gardiens::voxel
