#pragma once

namespace recre::gfx {

enum class Blend {
  Replace,
  Over,  // By the fragment's alpha.
  Add,
};

// For the next draws.
void setBlend(Blend blend);

}  // namespace recre::gfx
