// Draws a stage at art size, then enlarges it once: lights and shadows, ground, sprites, screen.
#pragma once

#include <vector>

#include "engine/gfx/shader.hpp"
#include "engine/gfx/sprite_batch.hpp"
#include "games/gardiens/view/pixel/sky.hpp"
#include "games/gardiens/view/pixel/stage.hpp"
#include "games/gardiens/view/pixel/viewport.hpp"

namespace recre::gardiens::pixel {

class Renderer {
 public:
  Renderer();

  // From `paintGround`. It must cover the view of every later draw.
  void setGround(const Image& ground, gfx::Rect area);

  DrawStats draw(Stage& stage, const Sky& sky, const Frame& frame, int scale, unsigned framebuffer);

 private:
  void prepare(Stage& stage);
  void drawLightMap(const Stage& stage, DrawStats& stats);
  void useLit(gfx::Shader& shader, const gfx::Rect& view, const Sky& sky, double seconds);
  void drawScene(Stage& stage, const Sky& sky, double seconds, DrawStats& stats);

  gfx::SpriteBatch batch_;
  gfx::Shader lightShader_;
  gfx::Shader groundShader_;
  gfx::Shader spriteShader_;
  gfx::Shader enlargeShader_;
  gfx::Texture noise_;
  gfx::Texture atlas_{1, 1};
  gfx::Texture ground_{1, 1};
  gfx::Rect groundArea_;
  gfx::RenderTarget lightMap_{1, 1};
  gfx::RenderTarget scene_{1, 1};
  std::vector<gfx::Quad> lightQuads_;
};

}  // namespace recre::gardiens::pixel
