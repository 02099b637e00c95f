// A character in 3D, built from its look alone. It stands on the origin and faces +Z; a unit is a cell.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "engine/gfx/model/geometry.hpp"
#include "engine/gfx/scene/material.hpp"
#include "games/gardiens/rules/level.hpp"
#include "games/gardiens/view/look.hpp"

namespace recre::gardiens::solid {

// How many triangles it may take.
enum class Detail {
  Speck,     // For the thickest crowds.
  Sketch,    // For crowds and the economy quality.
  Game,      // At the size of play.
  Portrait,  // Up close.
};

// What its limbs, eyes and accessories are doing. Shares go from 0 to 1. Whoever places the figure turns,
// squashes and throws it as a whole.
struct Posture {
  double seconds = 0;  // Drives idle motion: breath, flames, capes, wings, sails.
  double strides = 0;  // How many it has taken; one is a whole loop of its gait.
  double walk = 0;     // From standing to its full gait.
  double strike = 0;   // 1 as it fires, hits or breathes fire, fading to 0.
  double heat = 0;     // Of a beam.
  double cheer = 0;
  bool eyesShut = false;
};

struct Rig;

struct Figure {
  gfx::Geometry geometry;  // Its look's size is in it.
  std::shared_ptr<const Rig> rig;
  glm::vec3 muzzle{};       // Where its shots or its breath leave from.
  float crest = 1;          // The height of its head.
  float height = 1;         // With all it wears.
  float radius = 0.5;       // Of its body on the ground.
  float stride = 1;         // The cells that one loop of its gait covers.
  float beatSeconds = 0.6;  // One loop of its wings, or else of its liveliest idle motion.
};

// `era` is cartoon or voxel. No GL here.
Figure sculpt(Era era, const Look& look, Detail detail);

// Replaces `bones` with the figure's.
void pose(const Figure& figure, const Posture& posture, std::vector<glm::mat4>& bones);

// Where a vertex is once its bone has moved it.
glm::vec3 posedPlace(const gfx::Vertex& vertex, const std::vector<glm::mat4>& bones);

// A power's or a blessing's, or else a star: about one cell across, centred, facing +Z, with no bones.
gfx::Geometry sculptEmblem(Era era, std::string_view name, Detail detail = Detail::Game);

// How an era shades its figures. It has bones.
gfx::MaterialSpec figureMaterial(Era era);

}  // namespace recre::gardiens::solid
