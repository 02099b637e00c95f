#include "engine/gfx/texture.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <GLES3/gl3.h>

namespace recre::gfx {

Texture::Texture(int width, int height, TextureOptions options)
    : target_(GL_TEXTURE_2D), width_(width), height_(height), options_(options) {
  constexpr std::array<GLenum, 5> formats = {GL_RGBA8, GL_RGBA32F, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT24,
                                             GL_RGBA16F};
  setSampling();
  glTexStorage2D(target_, levels(), formats[static_cast<size_t>(options.format)], width, height);
}

Texture::Texture(const Image& image, TextureOptions options) : Texture(image.width, image.height, options) {
  write({0, 0, width_, height_}, image.pixels.data());
}

Texture::Texture(std::span<const Image> layers, TextureOptions options)
    : target_(GL_TEXTURE_2D_ARRAY), width_(layers[0].width), height_(layers[0].height), options_(options) {
  std::vector<Color> texels;
  for (const Image& layer : layers) texels.insert(texels.end(), layer.pixels.begin(), layer.pixels.end());
  const auto count = static_cast<GLsizei>(layers.size());
  setSampling();
  glTexStorage3D(target_, levels(), GL_RGBA8, width_, height_, count);
  glTexSubImage3D(target_, 0, 0, 0, 0, width_, height_, count, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
  if (options_.hasMipmaps) glGenerateMipmap(target_);
}

int Texture::levels() const { return options_.hasMipmaps ? 1 + std::ilogb(std::max(width_, height_)) : 1; }

void Texture::setSampling() const {
  bind(0);
  const GLint filter = options_.isSmooth ? GL_LINEAR : GL_NEAREST;
  glTexParameteri(target_, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, options_.hasMipmaps ? GL_LINEAR_MIPMAP_LINEAR : filter);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(target_, axis, options_.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  if (options_.format == TextureOptions::Format::Shadow)
    glTexParameteri(target_, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void Texture::write(Rect area, const void* texels) const {
  const GLenum type = options_.format == TextureOptions::Format::Float ? GL_FLOAT : GL_UNSIGNED_BYTE;
  bind(0);
  glTexSubImage2D(target_, 0, area.x, area.y, area.width, area.height, GL_RGBA, type, texels);
  if (options_.hasMipmaps) glGenerateMipmap(target_);
}

void Texture::bind(int unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(target_, name_.get());
}

void drawInto(unsigned framebuffer, int width, int height) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, width, height);
}

RenderTarget::RenderTarget(int width, int height, TextureOptions options) : texture_(width, height, options) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
}

void RenderTarget::begin() const {
  drawInto(framebuffer(), texture_.width(), texture_.height());
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
}

Image RenderTarget::read() const {
  Image image(texture_.width(), texture_.height());
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer());
  glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  // GL counts rows from the bottom.
  const auto row = [&](int y) { return image.pixels.begin() + static_cast<ptrdiff_t>(y) * image.width; };
  for (int y = 0; y < image.height / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(image.height - 1 - y));
  return image;
}

}  // namespace recre::gfx
