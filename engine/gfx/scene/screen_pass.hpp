// A fragment shader run over a whole picture.
#pragma once

#include "engine/gfx/draw_stats.hpp"
#include "engine/gfx/shader.hpp"

namespace recre::gfx {

class ScreenPass {
 public:
  // `fragment` reads `vUv`, `vToWorld` (from clip space) and the frame's `world`, and writes `pixel`.
  explicit ScreenPass(std::string_view fragment);

  // Puts it in use, so that its uniforms can be set.
  Shader& use();

  // Into the framebuffer in use.
  void draw(DrawStats& stats) const;

 private:
  Shader shader_;
  GlName layout_{GlName::Kind::VertexArray};
};

}  // namespace recre::gfx
