// All the lamps of a scene, painted as seen from above into one small picture.
#pragma once

#include <span>

#include "engine/gfx/draw_stats.hpp"
#include "engine/gfx/scene/setting.hpp"
#include "engine/gfx/shader.hpp"

namespace recre::gfx {

class LightMap {
 public:
  LightMap();

  // `area` is the least X and Z, then the size along both.
  void paint(std::span<const Lamp> lamps, glm::vec4 area, DrawStats& stats);

  [[nodiscard]] const Texture& texture() const { return target_.texture(); }

 private:
  RenderTarget target_;
  Shader shader_;
  GlName layout_{GlName::Kind::VertexArray};
  GlName lamps_{GlName::Kind::Buffer};
};

}  // namespace recre::gfx
