#include "games/gardiens/web/workshop/module/pictures/views.hpp"

#include "games/gardiens/view/cartoon/coverage.hpp"
#include "games/gardiens/view/cartoon/kit/viewpoint.hpp"
#include "games/gardiens/view/landscape/props.hpp"
#include "games/gardiens/view/solid/framing.hpp"
#include "games/gardiens/view/textures/recipe.hpp"
#include "games/gardiens/view/voxel/blocks/grid.hpp"
#include "games/gardiens/web/workshop/module/pictures/printer.hpp"

namespace recre::gardiens::workshop::pictures {
namespace {

std::optional<Vec2> mostCentralTree(const std::shared_ptr<const Setup>& setup) {
  const Vec2 size{setup->level.width, setup->level.height};
  std::optional<Vec2> best;
  for (const Prop& prop : propsIn(Landscape(setup), {{}, size})) {
    if (isTree(prop.kind) && (!best || distance(prop.at, size / 2.0) < distance(*best, size / 2.0)))
      best = prop.at;
  }
  return best;
}

std::optional<Vec2> placeOf(View view, const std::shared_ptr<const Setup>& setup) {
  const Level& level = setup->level;
  if (view == View::Road) return setup->path.pointAt(setup->path.length() / 2);
  if (view == View::Pedestal) return level.pedestals.at(level.pedestals.size() / 2);
  if (view == View::Castle) return level.castle - Vec2{0, 0.8};
  if (view == View::Tree) return mostCentralTree(setup);
  if (view == View::Pond && !level.ponds.empty()) return level.ponds.front().centre;
  return std::nullopt;
}

}  // namespace

std::optional<Camera> cameraOf(View view, Era era, const std::shared_ptr<const Setup>& setup) {
  Camera camera = sceneCamera;
  if (view == View::Cinema && era == Era::Voxel) {
    camera.viewpoint = Viewpoint::Cinema;
  } else if (view != View::Game) {
    const auto place = placeOf(view, setup);
    if (!place) return std::nullopt;
    camera.closeUp = CloseUp{*place, view == View::Castle ? 11.0 : 8.0};
  }
  return camera;
}

double texelPixelsOf(const Camera& camera, Era era, const Style& style, const Setup& setup) {
  const Vec2 middle = Vec2{camera.width, camera.height} / 2.0;
  constexpr double across = 0.01;
  const Vec2 ground = style.toGround(camera, middle);
  const double cellPixels =
      distance(style.toScreen(camera, ground, 0), style.toScreen(camera, ground + Vec2{across, 0}, 0)) /
      across;
  if (era != Era::Cartoon) return cellPixels / (tileSide * (era == Era::Voxel ? voxel::blocksPerCell : 1));
  const gfx::Lens lens = solid::lensOf(camera, {.pitch = cartoon::cameraPitch}, setup);
  return cellPixels / cartoon::coverageOf(lens, Quality::Full).pixelsPerCell;
}

}  // namespace recre::gardiens::workshop::pictures
