// RGBA8 textures, read texel by texel, and the targets that shaders draw into.
#pragma once

#include "engine/core/image.hpp"
#include "engine/gfx/gl_name.hpp"

namespace recre::gfx {

class Texture {
 public:
  // Transparent until something is written to it.
  Texture(int width, int height);
  // The image's top row is at v = 0.
  explicit Texture(const Image& image);

  // `image` has the texture's size.
  void updateRows(const Image& image, int top, int count);

  void bind(int unit) const;

  [[nodiscard]] unsigned name() const { return name_.get(); }
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }

 private:
  GlName name_{GlName::Kind::Texture};
  int width_;
  int height_;
};

// Sends the next draws to a framebuffer, 0 for the canvas.
void drawInto(unsigned framebuffer, int width, int height);

class RenderTarget {
 public:
  RenderTarget(int width, int height);

  // Clears it, and sends the next draws to it.
  void begin() const;

  // As a screen would show it. Waits for the GPU.
  [[nodiscard]] Image read() const;

  [[nodiscard]] unsigned framebuffer() const { return framebuffer_.get(); }
  [[nodiscard]] const Texture& texture() const { return texture_; }

 private:
  Texture texture_;
  GlName framebuffer_{GlName::Kind::Framebuffer};
};

}  // namespace recre::gfx
