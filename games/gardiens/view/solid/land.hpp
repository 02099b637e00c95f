// What the cartoon and voxel styles each make of a level. They share all that moves on it.
// One unit is a cell: the level's x is X, its y is Z, and the road is at Y = 0.
#pragma once

#include "engine/gfx/scene/scene.hpp"
#include "games/gardiens/view/solid/sky.hpp"
#include "games/gardiens/view/style.hpp"

namespace recre::gardiens::solid {

inline glm::vec3 above(Vec2 point, double height = 0) { return {point.x, height, point.y}; }

// What a style is made for.
struct Commission {
  Era era = Era::Cartoon;
  Quality quality = Quality::Full;
  std::shared_ptr<const Art> art;
  std::shared_ptr<const Setup> setup;
};

// One frame being put together.
struct Take {
  gfx::Scene& scene;
  const Frame& frame;
  const gfx::Lens& lens;
  const Sky& sky;
};

// A pedestal's stone, with its foot at the origin.
struct Stone {
  static constexpr float radius = 0.62;
  static constexpr float top = 0.28;

  const gfx::Geometry& geometry;
  const gfx::Mesh& mesh;
  gfx::Material& material;
};

class Land {
 public:
  virtual ~Land() = default;

  [[nodiscard]] virtual gfx::Angle angleOf(Viewpoint viewpoint) const = 0;

  // The height that a walker stands at: 0 on the road and under pedestals, the surface on water.
  [[nodiscard]] virtual double floorAt(Vec2 point) const = 0;

  // Ground, water, plants, buildings, castle, lanterns and wildlife, filling all that the lens shows.
  virtual void put(const Take& take) = 0;

  // The recipes of its textures have changed.
  virtual void repaint() = 0;

  // All that must cast or take shadows and lamplight in the last `put`. The smaller, the sharper.
  [[nodiscard]] virtual gfx::Bounds reach() const = 0;

  [[nodiscard]] virtual Stone stone() = 0;
};

}  // namespace recre::gardiens::solid
