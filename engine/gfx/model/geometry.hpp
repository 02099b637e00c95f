// Triangles in memory. X is east, Y is up and Z is south; a front face turns anticlockwise.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "engine/core/color.hpp"

namespace recre::gfx {

// A byte is a share, from 0 to 255, unless it says otherwise.
struct Vertex {
  glm::vec3 position{};
  glm::vec2 uv{};
  std::array<int8_t, 4> normal{};  // From `packNormal`.
  Color color = rgb(0xffffff);
  uint8_t glow = 0;
  uint8_t occlusion = 0;
  uint8_t gloss = 0;
  uint8_t ink = 0;    // Above 0 on an outline: its width, 128 being the setting's.
  uint8_t bone = 0;   // A place in the instance's bones.
  uint8_t layer = 0;  // A number that the material gives a meaning to, such as a texture.
  uint8_t sway = 0;   // How much the material's motion moves it.
  uint8_t spare = 0;
};

std::array<int8_t, 4> packNormal(glm::vec3 direction);
glm::vec3 normalOf(const Vertex& vertex);

struct Geometry {
  std::vector<Vertex> vertices;
  std::vector<uint32_t> casting;     // Three vertices a triangle.
  std::vector<uint32_t> shadowless;  // Likewise: details and outlines, which the sun's pass skips.

  [[nodiscard]] size_t triangles() const { return (casting.size() + shadowless.size()) / 3; }

  // Its corners go anticlockwise. It is cut along the first and third.
  void addQuad(const std::array<Vertex, 4>& corners, bool castsShadow = true);
};

// Scaled, then turned (roll about Z, pitch about X, yaw about Y, in radians), then moved.
struct Placing {
  glm::vec3 at{};
  glm::vec3 size{1};
  float yaw = 0;
  float pitch = 0;
  float roll = 0;
};

glm::mat4 matrixOf(const Placing& placing);

// What a shape is made of. Shares go from 0 to 1.
struct Paint {
  Color color = rgb(0xffffff);
  float glow = 0;
  float gloss = 0;
  float sway = 0;
  uint8_t bone = 0;
  uint8_t layer = 0;
  bool castsShadow = true;
};

Geometry painted(Geometry shape, const Paint& paint);

// Adds a copy of `part`, moved by `place`, which may mirror it.
void append(Geometry& whole, const Geometry& part, const glm::mat4& place = glm::mat4{1});

// Gives each vertex the mean direction of the faces that meet at its position.
void smoothNormals(Geometry& geometry);

// With its outline: a copy seen from inside, which the renderer swells by a fixed number of pixels.
// `width` is a factor of the setting's, up to 2.
Geometry outlined(Geometry shape, Color ink, float width = 1);

}  // namespace recre::gfx
