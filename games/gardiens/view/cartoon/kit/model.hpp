// A piece of scenery being put together from outlined shapes, with its foot at the origin. It keeps only
// what the camera or the sun can see, so once made it may be moved and scaled, but not turned.
#pragma once

#include <numbers>
#include <vector>

#include "engine/gfx/model/shapes.hpp"
#include "engine/gfx/scene/setting.hpp"
#include "games/gardiens/view/cartoon/kit/patterns.hpp"
#include "games/gardiens/view/cartoon/kit/viewpoint.hpp"

namespace recre::gardiens::cartoon {

inline constexpr float halfTurn = std::numbers::pi_v<float>;

enum class Finesse { Rough, Plain, Fine };

// What a shape is covered with.
struct Coat {
  Color color = rgb(0xffffff);
  Stuff stuff = Stuff::Plain;
  float ink = 1;  // The width of its outline, in lines.
  bool castsShadow = true;
  float glow = 0;
  bool lightsUp = false;  // At dusk, as a window does.
};

// The same with a thinner line, and no shadow: for what is fixed on something larger.
constexpr Coat trim(Coat coat, float ink = 0.6F) {
  coat.ink = ink;
  coat.castsShadow = false;
  return coat;
}

// A vertex's `sway`: up to here it bends with the gusts, and above it flutters like cloth.
inline constexpr int clothSway = 128;

struct Model {
  gfx::Geometry geometry;
  std::vector<gfx::Lamp> lamps;
  std::vector<glm::vec3> chimneys;
  std::vector<glm::vec3> fires;
  std::vector<gfx::Placing> sails;
};

// Adds a copy of `part`, scaled and then moved. `shade` multiplies its colours.
void stamp(Model& whole, const Model& part, glm::vec3 at, float scale = 1, glm::vec3 shade = glm::vec3{1});

// Lets the wind bend it: by nothing at its foot, and by `bend` (up to 1) at `height`.
void makeSupple(Model& model, float height, float bend);

class Workbench {
 public:
  explicit Workbench(Finesse finesse) : finesse_(finesse) {}

  // What `build` adds is placed by `placing`.
  template <typename Build>
  void within(const gfx::Placing& placing, Build build) {
    const glm::mat4 outer = frame_;
    frame_ = outer * gfx::matrixOf(placing);
    build();
    frame_ = outer;
  }

  // A shape that has its normals and its uv, in cells.
  void add(const gfx::Geometry& shape, const gfx::Placing& placing, const Coat& coat);

  // Each stands on `placing.at`.
  void box(const gfx::Placing& placing, const Coat& coat);
  void cushion(const gfx::Placing& placing, const Coat& coat);
  void rock(const gfx::Placing& placing, uint32_t seed, const Coat& coat);
  void pillar(const gfx::Placing& placing, uint32_t seed, const Coat& coat);  // A rock with no top.
  void turned(const std::vector<glm::vec2>& profile, const gfx::Placing& placing, const Coat& coat);

  void ball(glm::vec3 centre, glm::vec3 size, const Coat& coat);
  void rod(const std::vector<gfx::TubePoint>& spine, const Coat& coat);
  // An anticlockwise outline in XY, facing +Z. Its first point must see all the others.
  void panel(const std::vector<glm::vec2>& outline, const gfx::Placing& placing, const Coat& coat);
  // The same, `placing.size.z` thick.
  void prism(const std::vector<glm::vec2>& outline, const gfx::Placing& placing, const Coat& coat);
  // A pennant that flies eastwards from `at`.
  void pennant(glm::vec3 at, glm::vec2 size, Color color);

  [[nodiscard]] glm::vec3 placed(glm::vec3 point) const { return frame_ * glm::vec4{point, 1}; }
  [[nodiscard]] Finesse finesse() const { return finesse_; }

  Model model;

 private:
  void addPlanar(const gfx::Geometry& shape, gfx::Placing placing, const Coat& coat);
  void addHewn(const std::vector<glm::vec2>& profile, const gfx::Placing& placing, uint32_t seed,
               const Coat& coat);
  [[nodiscard]] int sidesFor(float radius) const;

  Finesse finesse_;
  glm::mat4 frame_{1};
};

// Outlines for `panel`.
std::vector<glm::vec2> archOutline(float width, float height);  // It stands on the origin.
std::vector<glm::vec2> boxOutline(glm::vec2 min, glm::vec2 max);
std::vector<glm::vec2> ovalOutline(glm::vec2 half, int sides);

}  // namespace recre::gardiens::cartoon
