// What both eras build a figure with: parts that hang from joints, and anchors for what it wears.
#pragma once

#include <array>
#include <vector>

#include "games/gardiens/view/solid/figures/figure.hpp"
#include "games/gardiens/view/solid/figures/motions.hpp"

namespace recre::gardiens::solid {

struct Joint {
  uint8_t parent = 0;
  Motion motion = nullptr;
  float phase = 0;
  glm::mat4 toFigure{1};
  glm::mat4 fromFigure{1};
};

// Bone 0 never moves. Each joint is the next bone, and comes after its parent.
struct Rig {
  std::vector<Joint> joints;
  float unitsPerCell = 1;  // An era models in its own unit; motions are in cells.
};

// A figure or an emblem in the making.
struct Model {
  Detail detail = Detail::Portrait;
  gfx::Geometry geometry;
  Rig rig;
};

// A place on a model, with its own axes and scale, and the bone that carries it.
class Part {
 public:
  explicit Part(Model& model) : model_(&model) {}

  [[nodiscard]] Part moved(const gfx::Placing& placing) const;

  // On a new bone, which turns about `placing` and along its axes. `phase` is a share of a loop.
  [[nodiscard]] Part jointed(Motion motion, const gfx::Placing& placing = {}, float phase = 0) const;

  // Itself and its mirror image, whose joints are half a loop behind.
  [[nodiscard]] std::array<Part, 2> sides() const { return {*this, moved({.size = {-1, 1, 1}})}; }

  // Vertices that name no bone get this part's.
  void add(const gfx::Geometry& shape, const gfx::Placing& placing = {}) const;

  [[nodiscard]] glm::vec3 placeOf(glm::vec3 point) const { return toFigure_ * glm::vec4{point, 1}; }
  // Cells for one of its units.
  [[nodiscard]] float scale() const;
  [[nodiscard]] bool isMirrored() const;
  [[nodiscard]] uint8_t bone() const { return bone_; }
  [[nodiscard]] Detail detail() const { return model_->detail; }
  [[nodiscard]] bool shows(Detail least) const { return detail() >= least; }

 private:
  Model* model_;
  uint8_t bone_ = 0;
  glm::mat4 toFigure_{1};
};

// Accessories are modelled to fit a guardian. Every body scales and turns its anchors so that they fit it
// too.
struct Anchors {
  Part crest;   // The top of the head. A helmet raises it.
  Part eyes;    // On the face, between the eyes.
  Part belt;    // The middle of the waist, or of the neck.
  Part back;    // The nape. A cape falls along -Y.
  Part saddle;  // Where riders sit.
  Part hand;    // A handle goes along +Y.
  Part mouth;   // Where its shots leave from when it has no weapon.
};

// Adds a body at `feet`.
using BodyMaker = Anchors (*)(const Part& feet, const Look& look);
// Adds an accessory, and returns the place that shots would leave it from.
using GearMaker = Part (*)(Anchors& anchors, Color color);

// All that an era must know how to make.
struct Wardrobe {
  float unitsPerCell = 1;
  std::array<BodyMaker, bodyNames.size()> bodies{};
  std::array<GearMaker, gearNames.size()> gear{};
};

}  // namespace recre::gardiens::solid
