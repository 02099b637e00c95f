// Everything here is drawn as parallelograms, by one vertex shader.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/gfx/draw_stats.hpp"
#include "engine/gfx/shader.hpp"
#include "games/gouter/view/pen/placement.hpp"
#include "games/gouter/view/show/screen.hpp"

namespace recre::gouter {

struct Panel {
  Placement frame;  // Takes the unit square onto the cake.
  Vec2 from{};      // `vUv` at its corner (0, 0), and at (1, 1).
  Vec2 to{1, 1};
  Color tint = rgb(0xffffff);
  Color flash{};
};

// Over all the screen, with `vUv` going from `from` at its top left to `to`.
Panel wholeScreen(const Viewport& viewport, Vec2 from = {0, 0}, Vec2 to = {1, 1});

// `fragment` reads `vUv`, `vTint`, `vFlash` and `vPlace`, and writes `pixel`. It is also given `ink`,
// `grainAt(place)` and `beyond(distance)`: how much of a screen pixel lies past an edge that far away.
gfx::Shader panelShader(std::string_view fragment);

// What the painters of one frame share.
class Easel {
 public:
  Easel();

  void begin(const Viewport& viewport);
  // Before setting the shader's own uniforms. Its own textures take the units from 1 up.
  void use(gfx::Shader& shader) const;
  void draw(std::span<const Panel> panels);

  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
  [[nodiscard]] gfx::DrawStats& stats() { return stats_; }

 private:
  struct Vertex {
    glm::vec2 place;
    glm::vec2 uv;
    Color tint;
    Color flash;
  };

  gfx::Texture grain_;
  gfx::GlName layout_{gfx::GlName::Kind::VertexArray};
  gfx::GlName buffer_{gfx::GlName::Kind::Buffer};
  std::vector<Vertex> vertices_;
  Viewport viewport_;
  gfx::DrawStats stats_;
};

}  // namespace recre::gouter
