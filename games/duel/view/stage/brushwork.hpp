// Paints a finished picture again, in thousands of brush strokes on canvas. Each stroke takes its colour from
// the picture and lies along the forms there: broad ones first, then fine ones where there is detail.
#pragma once

#include <optional>

#include "engine/gfx/scene/screen_pass.hpp"

namespace recre::duel {

class Brushwork {
 public:
  explicit Brushwork(bool isEconomy);

  // The framebuffer to draw the picture into.
  unsigned sketchOf(glm::ivec2 size);

  // From the sketch. `patterns` are the materials'.
  void paint(const gfx::Texture& patterns, unsigned framebuffer, gfx::DrawStats& stats);

 private:
  bool isEconomy_;
  std::optional<gfx::RenderTarget> sketch_;
  gfx::ScreenPass wash_;
  gfx::Shader strokes_;
  gfx::GlName layout_{gfx::GlName::Kind::VertexArray};
};

}  // namespace recre::duel
