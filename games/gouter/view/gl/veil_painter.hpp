// Draws what lies over the whole picture: a flash, and the fumes and the blur of a cough.
#pragma once

#include <optional>

#include "games/gouter/view/gl/easel.hpp"
#include "games/gouter/view/show/show.hpp"

namespace recre::gouter {

class VeilPainter {
 public:
  VeilPainter();

  // Sends the next draws to `framebuffer` or, for a blur, to a picture of its own.
  void begin(const Veil& veil, const Screen& screen, unsigned framebuffer);
  void finish(const Show& show, const Screen& screen, unsigned framebuffer, Easel& easel);

 private:
  gfx::Shader blur_;
  gfx::Shader tint_;
  std::optional<gfx::RenderTarget> sharp_;
};

}  // namespace recre::gouter
