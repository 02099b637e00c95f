#pragma once

namespace recre::gfx {

// What one frame asked of the GPU.
struct DrawStats {
  int drawCalls = 0;
  int triangles = 0;
  int screenPasses = 0;  // Draws that go over a whole picture, whatever its size.
};

}  // namespace recre::gfx
