#include "engine/gfx/blend.hpp"

#include <GLES3/gl3.h>

namespace recre::gfx {

void setBlend(Blend blend) {
  if (blend == Blend::Replace) {
    glDisable(GL_BLEND);
    return;
  }
  glEnable(GL_BLEND);
  if (blend == Blend::Add) {
    glBlendFunc(GL_ONE, GL_ONE);
  } else {
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  }
}

}  // namespace recre::gfx
