// Where the voxel style's cameras stand, and how high scenery may rise without hiding the play from them.
#pragma once

#include <vector>

#include "games/gardiens/view/landscape/landscape.hpp"
#include "games/gardiens/view/style.hpp"
#include "games/gardiens/view/voxel/models/model.hpp"

namespace recre::gardiens::voxel {

// The cinema is as low as it can be without the castle coming in the way.
gfx::Angle chooseAngle(Viewpoint viewpoint, const Setup& setup);

class Sightlines {
 public:
  Sightlines(Viewpoint viewpoint, const Setup& setup);

  [[nodiscard]] const gfx::Angle& angle() const { return angle_; }

  // The height of the lowest line from the eye to the road or a pedestal; endless where none passes.
  [[nodiscard]] float ceilingAt(Vec2 point) const;

  [[nodiscard]] bool areClearOf(const Model& model) const;

 private:
  [[nodiscard]] std::optional<size_t> indexAt(Vec2 point) const;
  [[nodiscard]] bool areClearOf(const Grid& grid) const;
  [[nodiscard]] bool areClearOf(const Box& box) const;

  gfx::Angle angle_;
  glm::ivec2 columns_;
  std::vector<float> ceilings_;
};

}  // namespace recre::gardiens::voxel
