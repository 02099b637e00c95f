// The boxes and pixel prints that voxel figures are made of, measured in texels.
#pragma once

#include "games/gardiens/view/pixel/cast/grid.hpp"
#include "games/gardiens/view/solid/figures/rig.hpp"
#include "games/gardiens/view/solid/figures/tones.hpp"

namespace recre::gardiens::voxel::cast {

using pixel::Grid;
using solid::Detail;
using solid::Part;
using solid::plain;
using solid::tonesOf;
namespace hue = solid::hue;
namespace motion = solid::motion;

inline constexpr float texelsPerCell = 14;
inline constexpr float quarterTurn = 1.5707963;

struct Stuff {
  solid::Tones tones;
  float glow = 0;
  float grain = 0.4;  // How much its texels differ, up to 1.
};

inline Stuff glowing(Color color) { return {.tones = plain(color), .glow = 1, .grain = 0.3}; }

// `foot` is the middle of its underside. It is light on top and darkens towards its foot.
void box(const Part& part, const Stuff& stuff, glm::vec3 foot, glm::vec3 size);

// The same, left out of a sketch.
void trim(const Part& part, const Stuff& stuff, glm::vec3 foot, glm::vec3 size);

// Flat on the plane Z = 0, facing +Z, from its bottom left corner.
void tile(const Part& plane, const Stuff& stuff, glm::vec2 corner, glm::vec2 size);

// What the letters of a print stand for. Besides these, "#" is ink, "W" white, "r" a throat and "t" a tongue.
struct Inks {
  solid::Tones tones;  // "L", "o" and "d".
  Stuff eyes = {};     // "E".
  Stuff accent = {};   // "X", and "Y" for its light tone.
};

// Flat on the plane Z = 0, facing +Z, and centred.
void print(const Part& plane, Grid drawing, const Inks& inks);

// Planes to print on, at `at`: those that face +Z, +X, -Z and +Y. On top, a drawing's foot is towards +Z.
inline Part front(const Part& part, glm::vec3 at) { return part.moved({.at = at}); }
inline Part flank(const Part& part, glm::vec3 at) { return part.moved({.at = at, .yaw = quarterTurn}); }
inline Part rear(const Part& part, glm::vec3 at) { return part.moved({.at = at, .yaw = 2 * quarterTurn}); }
inline Part roof(const Part& part, glm::vec3 at) { return part.moved({.at = at, .pitch = -quarterTurn}); }

// For a finer print.
inline Part halved(const Part& plane) { return plane.moved({.size = glm::vec3{0.5}}); }

// A print that shows from both sides and casts a shadow: a wing, a sail. It starts at X = 0.
void sheet(const Part& plane, Grid drawing, const Inks& inks);

}  // namespace recre::gardiens::voxel::cast
