// The round, outlined shapes that cartoon figures are made of. Each takes as many triangles as its size
// and the model's detail call for, and only large ones cast a shadow.
#pragma once

#include <functional>
#include <vector>

#include "engine/gfx/model/shapes.hpp"
#include "games/gardiens/view/solid/figures/rig.hpp"
#include "games/gardiens/view/solid/figures/tones.hpp"

namespace recre::gardiens::cartoon::cast {

using solid::Detail;
using solid::Part;
using solid::plain;
using solid::tonesOf;
namespace hue = solid::hue;
namespace motion = solid::motion;

inline constexpr float fullTurn = 6.2831853;

struct Coat {
  solid::Tones tones;
  float gloss = 0;
  float glow = 0;
  float ink = 1;         // A factor of the usual outline; 0 for none.
  bool hasCore = false;  // Lightest in its middle from any side, as a flame is.
};

Coat fiery(Color color);
Coat shiny(Color color);

// What a level of detail can afford. Lengths are in cells.
struct Fineness {
  float sidesForOneCell = 0;
  float largestScale = 1;  // A larger figure gets no more sides.
  float leastLength = 0;   // A shorter shape is left out.
  float leastInked = 0;    // A narrower one has no outline.
  float firstLift = 0;     // Of a mark above its ball. Coarse marks cut deeper into it.
  float liftPerMark = 0;
  int arcSteps = 1;
  glm::ivec2 capeCuts{};
};

const Fineness& finenessOf(const Part& part);

// How many sides something round, `width` units across, deserves. It is even.
int sidesFor(const Part& part, float width);

// A point of the unit circle, anticlockwise from +X.
glm::vec2 onCircle(float turns);

// Adds any shape in its coat, however small.
void coatWith(const Part& part, const Coat& coat, const gfx::Geometry& shape,
              const gfx::Placing& placing = {});

// The same, but without its outline, or not at all, when it is too small for the model's detail.
void mould(const Part& part, Coat coat, const gfx::Geometry& shape, const gfx::Placing& placing = {});

// From a ball (`roundness` 1) towards a box (0). It fills `placing`.
gfx::Geometry ballShape(const Part& part, glm::vec3 size, float roundness = 1);
void ball(const Part& part, const Coat& coat, const gfx::Placing& placing, float roundness = 1);

// A ball cut in facets.
void rock(const Part& part, const Coat& coat, const gfx::Placing& placing, float roundness = 0.7);

// Pointed at both ends of Y. `shaft` is the share of its height that is straight.
void gem(const Part& part, const Coat& coat, const gfx::Placing& placing, float shaft = 0);

// A smooth curve through `spine`. An end is pointed if its radius is 0, and otherwise round.
gfx::Geometry limbShape(const Part& part, const std::vector<gfx::TubePoint>& spine);
void limb(const Part& part, const Coat& coat, const std::vector<gfx::TubePoint>& spine);

// A smooth profile of (radius, height), turned about Y. Below a `roundness` of 1 it gets squarer.
void turned(const Part& part, const Coat& coat, const std::vector<glm::vec2>& profile,
            const gfx::Placing& placing = {}, float roundness = 1);

// A cushion in XY. Its outline goes anticlockwise, and its middle must see all of it.
void plate(const Part& part, const Coat& coat, const std::vector<glm::vec2>& outline, float thickness,
           const gfx::Placing& placing = {});

// A sheet with two faces. `pointAt` takes shares across and along it, and gives a position and a bone.
void cloth(const Part& part, const Coat& coat, glm::ivec2 cuts,
           const std::function<gfx::Vertex(glm::vec2)>& pointAt);

std::vector<glm::vec2> starOutline(int points, float hollow);

}  // namespace recre::gardiens::cartoon::cast
