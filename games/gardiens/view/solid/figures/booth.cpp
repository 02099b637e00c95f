#include "games/gardiens/view/solid/figures/booth.hpp"

namespace recre::gardiens::solid {

Image Booth::portrait(Era era, const Look& look, int side) {
  const Figure figure = sculpt(era, look, Detail::Portrait);
  const gfx::Mesh mesh(figure.geometry);
  gfx::Material material(figureMaterial(era));
  gfx::Scene scene;
  scene.add(mesh, material);
  const gfx::Bounds bounds{{-figure.radius, 0, -figure.radius},
                           {figure.radius, figure.height, figure.radius}};
  const gfx::Lens lens({.yaw = -0.4, .pitch = 0.3}, bounds.corners(), {side, side}, {0, 0, side, side});
  const gfx::RenderTarget target(side, side);
  renderer_.draw(scene, lens, {.reach = bounds, .sunward = {-1, 2, 2}}, {.isCutOut = true},
                 target.framebuffer());
  return target.read();
}

std::vector<Image> Booth::parade(Era era, const Look& look, int side) { return {portrait(era, look, side)}; }

Image Booth::icon(Era era, std::string_view /*name*/, int side) {
  return portrait(era, {.skin = rgb(0xffd040)}, side);
}

}  // namespace recre::gardiens::solid
