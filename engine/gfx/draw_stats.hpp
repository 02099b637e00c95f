#pragma once

namespace recre::gfx {

// What one frame asked of the GPU.
struct DrawStats {
  int drawCalls = 0;
  int triangles = 0;
};

}  // namespace recre::gfx
