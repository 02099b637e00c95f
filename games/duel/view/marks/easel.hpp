// The ways to put a mark into a frame, in one style.
#pragma once

#include <map>

#include "games/duel/view/kit/frame.hpp"
#include "games/duel/view/marks/trinkets/glyphs.hpp"
#include "games/duel/view/marks/trinkets/trinkets.hpp"

namespace recre::duel::marks {

// Where and when a mark is drawn.
struct Spot {
  glm::vec3 at{};
  float growth = 1;   // From 0 to 1.
  float seconds = 0;  // Still when motion is reduced, and ticking in the toy styles.
  uint32_t seed = 0;

  [[nodiscard]] Spot moved(float x, float y, float z) const;
  [[nodiscard]] float wave(float perSecond) const;  // From -1 to 1.
  [[nodiscard]] float chance(int draw) const;       // From 0 to 1, and always the same.
};

struct Sign {
  Glyph glyph{};
  Color color;
  float size = 1;
  float turn = 0;  // Radians, anticlockwise.
  float wash = 0;  // Its opacity.
  float washDarkness = 0;
  float brightness = 1.2F;  // Above 1, it blooms.
};

struct Solid {
  sculpt::Trinket trinket = nullptr;
  float yaw = 0;
  float roll = 0;
  float width = 1;
  float height = 1;
  Color tint = rgb(0xffffff);
  float glow = 0;
};

// The opacities of a solid that one sees through.
struct Sheen {
  float face = 0;
  float rim = 0;
  float bands = 0;
};

// Motes that are born round a spot, rise, and fade.
struct Plume {
  MoteShape shape{};
  Color young;
  Color old;
  int count = 4;
  float seconds = 1;
  float spread = 0.3F;
  float rise = 0.5F;
  float youngSize = 0.2F;
  float oldSize = 0.2F;
  float windShare = 0.3F;
};

// How much of the same terrain lies round a cell, from the north-west corner, row by row.
using Neighbours = std::array<float, 9>;

class Easel {
 public:
  explicit Easel(Style style);

  void lay(Frame& frame, const Spot& spot, const Sign& sign);
  void hang(Frame& frame, const Spot& spot, const Sign& sign);  // It faces the eye.
  void pour(Frame& frame, const Spot& spot, Terrain terrain, const Neighbours& neighbours);
  void stand(Frame& frame, const Spot& spot, const Solid& solid);
  void haunt(Frame& frame, const Spot& spot, const Solid& solid, Sheen sheen);
  void raise(Frame& frame, const Spot& spot);  // The block, whose top is at the spot.

 private:
  const gfx::Mesh& meshOf(sculpt::Trinket trinket);

  Style style_;
  gfx::Mesh square_;
  gfx::Texture glyphs_;
  gfx::Material grounds_;
  gfx::Material signs_;
  gfx::Material auras_;
  gfx::Material badges_;
  std::map<sculpt::Trinket, gfx::Mesh> meshes_;
};

void emit(Frame& frame, const Spot& spot, const Plume& plume);

// A pool of light on the board.
void shine(Frame& frame, const Spot& spot, Color color, float strength);

}  // namespace recre::duel::marks
