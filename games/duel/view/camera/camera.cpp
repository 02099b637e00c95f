#include "games/duel/view/camera/camera.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "games/duel/view/kit/frame.hpp"

namespace recre::duel {
namespace {

constexpr float halfTurn = std::numbers::pi_v<float>;

glm::vec2 halfOf(const Tableau& tableau) {
  return glm::max(glm::vec2{tableau.width, tableau.height}, 1.0F) / 2.0F;
}

Viewpoint withinLimits(const Viewpoint& wanted) {
  return {.yaw = std::remainder(wanted.yaw, 2 * halfTurn),
          .pitch = std::clamp(wanted.pitch, lowestPitch, highestPitch),
          .zoom = std::clamp(wanted.zoom, widestZoom, closestZoom),
          .target = glm::clamp(wanted.target, -1.0F, 1.0F)};
}

}  // namespace

Viewpoint viewpointOf(Side side) { return {.yaw = side == Side::Rubis ? 0 : halfTurn}; }

void Camera::fit(glm::ivec2 picture, gfx::Rect window) {
  picture_ = glm::max(picture, 1);
  window_ = window;
}

void Camera::orbit(glm::vec2 drag) {
  const glm::vec2 turn = drag * (3.0F / static_cast<float>(std::min(picture_.x, picture_.y)));
  jumpTo({now_.yaw - turn.x, now_.pitch + 0.7F * turn.y, now_.zoom, now_.target});
}

void Camera::pan(glm::vec2 drag, const Tableau& tableau) {
  const glm::vec2 target = now_.target * halfOf(tableau);
  const glm::vec2 cells = drag / lensOn(tableau).pixelsPerUnitAt({target.x, 0, target.y});
  const glm::vec2 near{std::sin(now_.yaw), std::cos(now_.yaw)};
  const glm::vec2 moved = glm::vec2{near.y, -near.x} * cells.x + near * cells.y / std::sin(now_.pitch);
  jumpTo({now_.yaw, now_.pitch, now_.zoom, (target - moved) / halfOf(tableau)});
}

void Camera::zoom(float factor) { jumpTo({now_.yaw, now_.pitch, now_.zoom * factor, now_.target}); }

void Camera::jumpTo(const Viewpoint& viewpoint) {
  glideTo(viewpoint);
  now_ = goal_;
}

void Camera::glideTo(const Viewpoint& viewpoint) {
  if (std::isfinite(viewpoint.yaw + viewpoint.pitch + viewpoint.zoom + viewpoint.target.x +
                    viewpoint.target.y))
    goal_ = withinLimits(viewpoint);
}

void Camera::advance(double seconds) {
  const float left = std::exp(-6 * static_cast<float>(seconds));
  const glm::vec3 gap = left * glm::vec3{std::remainder(now_.yaw - goal_.yaw, 2 * halfTurn),
                                         now_.pitch - goal_.pitch, now_.zoom - goal_.zoom};
  const glm::vec2 aside = left * (now_.target - goal_.target);
  const bool hasArrived = glm::length(gap) + glm::length(aside) < 0.002F;
  now_ = hasArrived
             ? goal_
             : Viewpoint{goal_.yaw + gap.x, goal_.pitch + gap.y, goal_.zoom + gap.z, goal_.target + aside};
}

gfx::Lens Camera::lensOn(const Tableau& tableau) const {
  constexpr float headroom = 2;  // For the far row's hats, life bars and spells.
  const glm::vec2 cells = halfOf(tableau);
  const glm::vec2 target = now_.target * cells;
  const glm::vec2 right{std::cos(now_.yaw), -std::sin(now_.yaw)};
  std::array<glm::vec3, 16> subject{};
  size_t count = 0;
  // Each point comes with its mirror image, or the board would slide from side to side as it turns.
  const auto keep = [&](glm::vec2 place, float height) {
    for (const glm::vec2 each : {place, glm::reflect(place, right)}) {
      // Closing in keeps the figures' middle in the window's.
      subject[count++] =
          glm::vec3{target.x, 0.5F, target.y} + glm::vec3{each.x, height - 0.5F, each.y} / now_.zoom;
    }
  };
  for (const glm::vec2 corner : {glm::vec2{-1, -1}, glm::vec2{1, -1}, glm::vec2{-1, 1}, glm::vec2{1, 1}}) {
    keep(corner * (cells + frameWidth), 0);
    keep(corner * (cells - 0.5F), headroom);
  }
  const float distance = 3.7F * (std::max(cells.x, cells.y) + frameWidth) / std::sqrt(now_.zoom);
  return {{now_.yaw, now_.pitch, distance}, subject, picture_, window_};
}

}  // namespace recre::duel
