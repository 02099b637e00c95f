// Photographs 3D figures and emblems on a transparent ground. Needs a GL context for all its life.
#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/gfx/scene/renderer.hpp"
#include "games/gardiens/view/solid/figures/figure.hpp"

namespace recre::gardiens::solid {

// Its pictures are those of studio.hpp, `side` pixels square.
class Booth {
 public:
  Image portrait(Era era, const Look& look, int side);
  // Walking to the right. Figures keep their order of size, and the largest just fit.
  std::vector<Image> parade(Era era, const Look& look, int side);
  Image icon(Era era, std::string_view name, int side);

 private:
  Image photograph(Era era, const gfx::Mesh& mesh, const std::vector<glm::mat4>& bones, const gfx::Lens& lens,
                   const gfx::Setting& setting);

  std::map<Era, gfx::Material> materials_;  // Each takes long to compile.
  std::optional<gfx::RenderTarget> film_;
  gfx::Scene scene_;
  gfx::SceneRenderer renderer_{{.shadowSide = 16}};
};

}  // namespace recre::gardiens::solid
