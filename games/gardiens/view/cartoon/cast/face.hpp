// Eyes, mouths and markings, painted flat on a ball.
#pragma once

#include "games/gardiens/view/cartoon/cast/clay.hpp"

namespace recre::gardiens::cartoon::cast {

// A line that sags, thickest in its middle.
struct Arc {
  glm::vec2 at{};
  float width = 0.1;
  float sag = 0;  // Above 0 it smiles.
  float thickness = 0.03;
  float slope = 0;
};

// A spot on a ball that is centred on a part. Each mark goes over those before it.
class Easel {
 public:
  Easel(const Part& part, glm::vec3 size, float roundness = 1);

  // The spot that lies that way from the ball's middle: `yaw` towards +X, then `rise` upwards.
  [[nodiscard]] Easel towards(float yaw, float rise) const;
  [[nodiscard]] std::array<Easel, 2> sides() const;
  [[nodiscard]] Easel jointed(solid::Motion motion) const;

  // Its outline goes anticlockwise, and its middle must see all of it.
  void fill(const Coat& coat, const std::vector<glm::vec2>& outline);
  void oval(const Coat& coat, glm::vec2 at, glm::vec2 radii) { fill(coat, ovalOf(at, radii)); }
  void arc(const Coat& coat, const Arc& line);
  // Pointed at its last end.
  void crack(const Coat& coat, const std::vector<glm::vec2>& path, float thickness);

  [[nodiscard]] std::vector<glm::vec2> ovalOf(glm::vec2 at, glm::vec2 radii) const;
  [[nodiscard]] bool shows(Detail least) const { return part_.shows(least); }

 private:
  [[nodiscard]] glm::vec3 onSurface(glm::vec3 point) const;
  [[nodiscard]] gfx::Vertex vertexAt(glm::vec2 point) const;
  void strip(const Coat& coat, const std::vector<glm::vec2>& lower, const std::vector<glm::vec2>& upper);
  void lay(Coat coat, const gfx::Geometry& mark);

  Part part_;
  glm::vec3 radii_;
  float power_;
  glm::mat3 axes_{1};
  float lift_;
};

inline Coat flat(Color color, float glow = 0) { return {.tones = plain(color), .glow = glow}; }

// The one on the +X side, so the nose is towards -X.
struct Eye {
  glm::vec2 radii{0.1, 0.12};
  Color white = hue::white;
  Color iris = hue::ink;
  float pupil = 0.66;  // The iris's share of the eye; 0 for none.
  float lid = 1;       // How much of the upper half shows.
  float scowl = 0;     // How far the lid and the brow dip towards the nose.
  float brow = 0.035;  // Its thickness; 0 for none.
  float glow = 0;
};

void paintEye(const Easel& spot, const Eye& eye);

// Open, with a tongue. `at` is the middle of its upper lip.
void paintOpenMouth(Easel& spot, glm::vec2 at, glm::vec2 size);

// Hanging from `at`, or standing on it if `length` is negative.
void paintFang(Easel& spot, glm::vec2 at, float length);

}  // namespace recre::gardiens::cartoon::cast
