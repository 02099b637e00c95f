// Draws a list of quads in one call, with the shader in use, into the current target.
#pragma once

#include <span>

#include "engine/gfx/blend.hpp"
#include "engine/gfx/draw_stats.hpp"
#include "engine/gfx/gl_name.hpp"
#include "engine/gfx/quad.hpp"

namespace recre::gfx {

class SpriteBatch {
 public:
  SpriteBatch();

  void draw(std::span<const Quad> quads, Blend blend, DrawStats& stats) const;

 private:
  GlName layout_{GlName::Kind::VertexArray};
  GlName corners_{GlName::Kind::Buffer};
  GlName indices_{GlName::Kind::Buffer};
};

}  // namespace recre::gfx
