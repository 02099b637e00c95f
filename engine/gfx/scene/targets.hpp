// What a scene's passes draw into.
#pragma once

#include <optional>

#include "engine/gfx/texture.hpp"

namespace recre::gfx {

// How far the sun sees.
class ShadowTarget {
 public:
  explicit ShadowTarget(int side);

  // Clears it, and sends the next draws to it.
  void begin() const;

  [[nodiscard]] const Texture& texture() const { return depth_; }

 private:
  Texture depth_;
  GlName framebuffer_{GlName::Kind::Framebuffer};
};

// Whether this GL can draw into `Format::HighRange`, with smoothed edges.
bool canDrawHighRange();

// A picture with its depth.
class SceneTarget {
 public:
  // Edges are smoothed with up to `samples` samples a pixel; 0 for none.
  SceneTarget(int width, int height, int samples, bool hasHighRange = false);

  // Clears it, and sends the next draws to it.
  void begin() const;
  // Makes what was drawn readable from the two textures.
  void end() const;

  [[nodiscard]] const Texture& color() const { return picture_.texture(); }
  [[nodiscard]] const Texture& depth() const { return depth_; }

 private:
  struct Samples {
    GlName framebuffer{GlName::Kind::Framebuffer};
    GlName color{GlName::Kind::Renderbuffer};
    GlName depth{GlName::Kind::Renderbuffer};
  };

  Texture depth_;
  RenderTarget picture_;
  std::optional<Samples> samples_;
};

}  // namespace recre::gfx
