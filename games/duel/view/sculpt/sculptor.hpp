// The modelling kit of figures and marks. Lengths are hundredths of a cell, and angles are degrees.
//
//   s.ball(skin(0xf2c29a), {0, 70, 0}, {22, 20, 20});
//   s.dab(soot, {9, 70}, {3, 4}).twin();            // Painted on the ball, from the front.
//   s.spike(ivory, {12, 85, 0}, {20, 105, 0}, 5).twin();
//
// A shape takes as many triangles as its size deserves. Nothing here is inline, so a model costs little
// to compile and to download.
#pragma once

#include <initializer_list>
#include <memory>
#include <span>

#include "games/duel/view/sculpt/coat.hpp"

namespace recre::duel::sculpt {

inline constexpr float cellsPerUnit = 0.01F;

// Y is up, and a model faces +Z.
struct Point {
  float x = 0;
  float y = 0;
  float z = 0;
};

// Pitch tips the top forwards, yaw turns the front towards +X, and roll tips the top towards -X.
struct Turn {
  float pitch = 0;
  float yaw = 0;
  float roll = 0;
};

struct Flat {
  float x = 0;
  float y = 0;
};

struct Knot {
  float x = 0;
  float y = 0;
  float z = 0;
  float radius = 0;
};

// A curve goes smoothly through its points; one given twice makes a corner.
using Spine = std::initializer_list<Knot>;
using Outline = std::initializer_list<Flat>;

// How a turned shape departs from the round. Folds and tatters are deepest at its first point.
struct Drape {
  float depth = 1;  // Along Z, as a share of its width.
  int folds = 0;
  float tatters = 0;  // How far the hem rises between two folds.
  Coat trim{};        // Of a band along the hem.
  float trimWidth = 0;
  float arc = 360;  // Less leaves the front open, and shows the lining.
  Coat lining{};
  int facets = 0;  // Flat sides, in place of a round.
  Turn turn{};
};

// Sine and cosine, of degrees.
Flat onCircle(float degrees, float radius);

// It lays Y along the way from one point to the other.
Turn turnTowards(Point from, Point to);

glm::mat4 matrixOf(Point at, Turn turn = {}, Point scale = {1, 1, 1});

class Sculptor {
 public:
  // At 1, `finesse` suits a model 100 pixels tall.
  explicit Sculptor(float finesse);
  Sculptor(const Sculptor&) = delete;
  Sculptor& operator=(const Sculptor&) = delete;
  ~Sculptor();

  // The next shapes follow `bone`, their twins `twinBone`, and they are given within `origin`.
  void attach(uint8_t bone, uint8_t twinBone, const glm::mat4& origin);
  // Moves that origin for the next shapes. It replaces the previous move.
  void place(Point at = {}, Turn turn = {}, float scale = 1);

  Sculptor& ball(Coat coat, Point at, float radius);
  Sculptor& ball(Coat coat, Point at, Point radii, Turn turn = {});
  Sculptor& box(Coat coat, Point at, Point half, Turn turn = {});  // With soft edges.
  Sculptor& rock(Coat coat, Point at, Point radii, Turn turn = {});
  // A profile of (radius, height), from the bottom up, turned about Y.
  Sculptor& lathe(Coat coat, Point at, Outline profile, const Drape& drape = {});
  // These two lie flat.
  Sculptor& disc(Coat coat, Point at, float radius, float thickness, Turn turn = {});
  Sculptor& ring(Coat coat, Point at, Flat radii, float thickness, Turn turn = {});
  Sculptor& tube(Coat coat, Spine spine);
  Sculptor& tube(Coat coat, std::span<const Knot> spine);
  Sculptor& ribbon(Coat coat, Spine spine, Point facing = {0, 0, 1});  // A flattened tube.
  Sculptor& leaf(Coat coat, Point from, Point to, float halfWidth, Point facing = {0, 0, 1});
  Sculptor& rod(Coat coat, Point from, Point to, float radius);
  Sculptor& spike(Coat coat, Point from, Point to, float radius);
  Sculptor& gem(Coat coat, Point from, Point to, float radius);
  // Any outline that does not cross itself, facing +Z.
  Sculptor& plate(Coat coat, Point at, Outline outline, float thickness, Turn turn = {});
  Sculptor& star(Coat coat, Point at, int points, Flat radii, Turn turn = {});  // Outer, then inner.

  // These paint the last shape, as seen from +Z.
  Sculptor& dab(Coat coat, Flat at, Flat radii, float roll = 0);
  Sculptor& patch(Coat coat, Outline outline);  // Its middle must see all its points.
  Sculptor& patch(Coat coat, std::span<const Flat> outline);
  Sculptor& stroke(Coat coat, Outline path, float width);
  [[nodiscard]] int sidesFor(float radius) const;

  // These repeat the last shape or paint, with the copies that it already has.
  Sculptor& twin();                         // Across X = 0, whatever `place` says.
  Sculptor& around(int count, float step);  // About Y: `count` in all.
  Sculptor& fan(int count, float step);     // About Z.

  // In cells, with its crevices marked in `occlusion`, and its outline in the styles that have one.
  [[nodiscard]] gfx::Geometry finished(Style style) const;

 private:
  struct Work;
  std::unique_ptr<Work> work_;
};

}  // namespace recre::duel::sculpt
