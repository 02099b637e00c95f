#include "engine/gfx/texture.hpp"

#include <algorithm>

#include <GLES3/gl3.h>

namespace recre::gfx {

Texture::Texture(int width, int height) : width_(width), height_(height) {
  bind(0);
  glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, width, height);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

Texture::Texture(const Image& image) : Texture(image.width, image.height) {
  updateRows(image, 0, image.height);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the GL object.
void Texture::updateRows(const Image& image, int top, int count) {
  bind(0);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, top, width_, count, GL_RGBA, GL_UNSIGNED_BYTE,
                  &image.pixels[static_cast<size_t>(top) * width_]);
}

void Texture::bind(int unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, name_.get());
}

void drawInto(unsigned framebuffer, int width, int height) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, width, height);
}

RenderTarget::RenderTarget(int width, int height) : texture_(width, height) {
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
