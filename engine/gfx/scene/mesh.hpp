// Geometry on the GPU, and the instances it is drawn as.
#pragma once

#include <glm/vec4.hpp>

#include "engine/gfx/draw_stats.hpp"
#include "engine/gfx/gl_name.hpp"
#include "engine/gfx/model/geometry.hpp"

namespace recre::gfx {

// An instance as the vertex shader reads it.
struct PackedInstance {
  std::array<glm::vec4, 3> rows{};
  glm::vec4 extra{};
  Color tint;
  Color flash;
  float glow = 0;
  float firstBone = -1;
};

class Mesh {
 public:
  enum class Part { Whole, Casting };

  explicit Mesh(const Geometry& geometry);

  // With the shader in use. The instances are in the buffer in use, from its `first`.
  void draw(Part part, size_t first, size_t count, DrawStats& stats) const;

  [[nodiscard]] bool castsShadow() const { return castingCorners_ > 0; }

 private:
  GlName layout_{GlName::Kind::VertexArray};
  GlName vertices_{GlName::Kind::Buffer};
  GlName indices_{GlName::Kind::Buffer};
  int castingCorners_;
  int corners_;
};

}  // namespace recre::gfx
