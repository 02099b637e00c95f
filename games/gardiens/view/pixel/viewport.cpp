#include "games/gardiens/view/pixel/viewport.hpp"

#include <algorithm>

#include "games/gardiens/view/pixel/stage.hpp"

namespace recre::gardiens::pixel {
namespace {

// Along one axis, in art pixels: how much scenery shows before the play area.
int marginBefore(int window, int insetBefore, int insetAfter, int playArea, int scale) {
  const int centred = insetBefore + (window - insetBefore - insetAfter - playArea * scale) / 2;
  const int spare = window - playArea * scale;
  return (spare > 0 ? std::clamp(centred, 0, spare) : spare / 2) / scale;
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
  if (camera.closeUp) {
    const int scale = std::max(1, static_cast<int>(width / (camera.closeUp->cells * cellPixels)));
    const glm::ivec2 size = (glm::ivec2{width, height} + scale - 1) / scale;
    const glm::ivec2 corner = glm::ivec2{toPixels(camera.closeUp->at - Vec2{0, 0.5})} - size / 2;
    return {scale, {corner.x, corner.y, size.x, size.y}};
  }
  const int playWidth = level.width * cellPixels;
  const int playHeight = level.height * cellPixels;
  const Insets& insets = camera.insets;
  const int scale = std::max(1, std::min((width - insets.left - insets.right) / playWidth,
                                         (height - insets.top - insets.bottom) / playHeight));
  return {scale,
          {-marginBefore(width, insets.left, insets.right, playWidth, scale),
           -marginBefore(height, insets.top, insets.bottom, playHeight, scale), (width + scale - 1) / scale,
           (height + scale - 1) / scale}};
}

}  // namespace recre::gardiens::pixel
