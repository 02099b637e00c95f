// Textures, and the targets that shaders draw into.
#pragma once

#include <span>

#include "engine/core/image.hpp"
#include "engine/gfx/gl_name.hpp"
#include "engine/gfx/rect.hpp"

namespace recre::gfx {

struct TextureOptions {
  enum class Format {
    Color,
    Float,  // Four to a texel, for `texelFetch`.
    Depth,
    Shadow,     // A depth that a `sampler2DShadow` compares with.
    HighRange,  // A colour in half floats, which may pass 1. See `canDrawHighRange`.
  };

  Format format = Format::Color;
  bool isSmooth = false;  // Blends neighbouring texels.
  bool repeats = false;
  bool hasMipmaps = false;
};

class Texture {
 public:
  // Transparent until something is written to it.
  Texture(int width, int height, TextureOptions options = {});
  // The image's top row is at v = 0.
  explicit Texture(const Image& image, TextureOptions options = {});
  // For a `sampler2DArray`: one image or more, all of one size.
  explicit Texture(std::span<const Image> layers, TextureOptions options = {});

  // `texels` are those of `area` alone, row by row, in the texture's format.
  void write(Rect area, const void* texels) const;

  void bind(int unit) const;

  [[nodiscard]] unsigned name() const { return name_.get(); }
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }

 private:
  void setSampling() const;
  [[nodiscard]] int levels() const;

  GlName name_{GlName::Kind::Texture};
  unsigned target_;
  int width_;
  int height_;
  TextureOptions options_;
};

// Sends the next draws to a framebuffer, 0 for the canvas.
void drawInto(unsigned framebuffer, int width, int height);

class RenderTarget {
 public:
  RenderTarget(int width, int height, TextureOptions options = {});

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
