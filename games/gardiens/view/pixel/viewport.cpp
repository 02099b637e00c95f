#include "games/gardiens/view/pixel/viewport.hpp"

#include <algorithm>

#include "games/gardiens/view/pixel/stage.hpp"

namespace recre::gardiens::pixel {
namespace {

// Along one axis, in art pixels: how much scenery shows before the play area.
int marginBefore(int window, int insetBefore, int insetAfter, int playArea, int scale) {
  const int spare = window - playArea * scale;
  if (spare <= 0) return spare / 2 / scale;
  const int covered = std::max(0, insetBefore) + std::max(0, insetAfter);
  if (covered > spare) return std::max(0, insetBefore) * spare / covered / scale;
  return (std::max(0, insetBefore) + (spare - covered) / 2) / scale;
}

}  // namespace

Vec2 Viewport::toScreen(Vec2 point, double height) const {
  return (toPixels(point - Vec2{0, height}) - Vec2{view.x, view.y}) * static_cast<double>(scale);
}

Vec2 Viewport::toGround(Vec2 pixel) const {
  return (pixel / static_cast<double>(scale) + Vec2{view.x, view.y}) / double{cellPixels};
}

Viewport viewportOf(const Camera& camera, const Level& level) {
  const int width = std::max(1, camera.width);
  const int height = std::max(1, camera.height);
  const int playWidth = level.width * cellPixels;
  const int playHeight = level.height * cellPixels;
  const int scale = std::max(1, std::min(width / playWidth, height / playHeight));
  return {scale,
          {-marginBefore(width, camera.insets.left, camera.insets.right, playWidth, scale),
           -marginBefore(height, camera.insets.top, camera.insets.bottom, playHeight, scale),
           (width + scale - 1) / scale, (height + scale - 1) / scale}};
}

}  // namespace recre::gardiens::pixel
