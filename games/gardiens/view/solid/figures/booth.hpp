// Photographs 3D figures and emblems on a transparent ground. Needs a GL context for all its life.
#pragma once

#include <string_view>
#include <vector>

#include "engine/gfx/scene/renderer.hpp"
#include "games/gardiens/view/solid/figures/figure.hpp"

namespace recre::gardiens::solid {

// Its pictures are those of studio.hpp, `side` pixels square.
class Booth {
 public:
  Image portrait(Era era, const Look& look, int side);
  std::vector<Image> parade(Era era, const Look& look, int side);
  Image icon(Era era, std::string_view name, int side);

 private:
  gfx::SceneRenderer renderer_{{.shadowSide = 256}};
};

}  // namespace recre::gardiens::solid
