#include "engine/gfx/model/lens.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <glm/common.hpp>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

namespace recre::gfx {
namespace {

template <typename Map>
Bounds boundsOf(std::span<const glm::vec3> points, Map map) {
  constexpr float endless = std::numeric_limits<float>::max();
  Bounds bounds{glm::vec3{endless}, glm::vec3{-endless}};
  for (const glm::vec3 point : points)
    bounds = {glm::min(bounds.min, map(point)), glm::max(bounds.max, map(point))};
  return bounds;
}

glm::vec3 projected(const glm::mat4& matrix, glm::vec3 point) {
  const glm::vec4 clip = matrix * glm::vec4{point, 1};
  return glm::vec3{clip} / clip.w;
}

}  // namespace

glm::vec3 directionOf(const Angle& angle) {
  const float level = std::cos(angle.pitch);
  return {level * std::sin(angle.yaw), std::sin(angle.pitch), level * std::cos(angle.yaw)};
}

std::array<glm::vec3, 8> Bounds::corners() const {
  std::array<glm::vec3, 8> corners{};
  for (size_t index = 0; index < corners.size(); ++index)
    corners[index] = glm::mix(min, max, glm::vec3{index % 2, index / 2 % 2, index / 4});
  return corners;
}

Lens::Lens(const Angle& angle, std::span<const glm::vec3> subject, glm::ivec2 picture, Rect window)
    : picture_(glm::max(picture, 1)) {
  const Bounds around = boundsOf(subject, [](glm::vec3 point) { return point; });
  const glm::vec3 centre = (around.min + around.max) / 2.0F;
  // Scenery goes on far beyond the subject, which in a close-up is tiny.
  const float flatDistance = 100 + 2 * glm::distance(around.min, around.max);
  const float distance = angle.distance > 0 ? angle.distance : flatDistance;
  axes_ = glm::mat3{matrixOf({.yaw = angle.yaw, .pitch = -angle.pitch})};
  eye_ = centre + axes_[2] * distance;

  const glm::mat4 view = glm::translate(glm::mat4{glm::transpose(axes_)}, -eye_);
  const float near = distance / 20;
  const glm::mat4 unframed = angle.distance > 0
                                 ? glm::frustum(-near, near, -near, near, near, 20 * distance) * view
                                 : glm::ortho(-1.0F, 1.0F, -1.0F, 1.0F, 0.0F, 2 * distance) * view;

  const Bounds seen = boundsOf(subject, [&](glm::vec3 point) { return projected(unframed, point); });
  const glm::vec2 room = glm::max(glm::vec2{window.width, window.height}, 1.0F);
  const glm::vec2 fits = room / glm::max(glm::vec2{seen.max - seen.min}, 1e-6F);
  const glm::vec2 scale = 2 * std::min(fits.x, fits.y) / glm::vec2{picture_};
  const glm::vec2 middle = (glm::vec2{window.x, window.y} + room / 2.0F) / glm::vec2{picture_};
  const glm::vec2 shift = (middle - 0.5F) * glm::vec2{2, -2} - scale * glm::vec2{seen.min + seen.max} / 2.0F;
  toClip_ = matrixOf({.at = {shift, 0}, .size = {scale, 1}}) * unframed;
}

Lens Lens::shaken(glm::vec2 pixels) const {
  Lens moved = *this;
  moved.toClip_ = matrixOf({.at = {pixels * glm::vec2{2, -2} / glm::vec2{picture_}, 0}}) * toClip_;
  return moved;
}

glm::vec2 Lens::toPixel(glm::vec3 point) const {
  return (glm::vec2{projected(toClip_, point)} * glm::vec2{0.5, -0.5} + 0.5F) * glm::vec2{picture_};
}

Ray Lens::rayThrough(glm::vec2 pixel) const {
  const glm::dmat4 toWorld = glm::inverse(glm::dmat4{toClip_});
  const glm::vec2 clip = (pixel / glm::vec2{picture_} - 0.5F) * glm::vec2{2, -2};
  const auto atDepth = [&](double depth) {
    const glm::dvec4 point = toWorld * glm::dvec4{clip, depth, 1};
    return glm::dvec3{point} / point.w;
  };
  return {atDepth(-1), glm::normalize(atDepth(1) - atDepth(-1))};
}

float Lens::pixelsPerUnitAt(glm::vec3 point) const { return toPixel(point + axes_[0]).x - toPixel(point).x; }

bool Lens::sees(glm::vec3 centre, float radius) const {
  const glm::mat4 rows = glm::transpose(toClip_);
  for (const glm::vec4& plane :
       {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]}) {
    if (glm::dot(plane, glm::vec4{centre, 1}) < -radius * glm::length(glm::vec3{plane})) return false;
  }
  return true;
}

glm::mat4 Lens::facing(glm::vec3 point, glm::vec2 size, float roll) const {
  glm::mat4 place{axes_ * glm::mat3{matrixOf({.size = {size, 1}, .roll = roll})}};
  place[3] = {point, 1};
  return place;
}

}  // namespace recre::gfx
