// A camera, as the map between the world and the pixels of a picture, counted from its top left.
#pragma once

#include <span>

#include "engine/gfx/model/ray.hpp"
#include "engine/gfx/rect.hpp"

namespace recre::gfx {

struct Angle {
  float yaw = 0;       // Radians. At 0 the eye is in the south; it goes round by the east.
  float pitch = 0.8;   // Radians above the horizon.
  float distance = 0;  // From the subject: the nearer, the stronger the perspective. 0 has none.
};

// The way from the subject to the eye.
glm::vec3 directionOf(const Angle& angle);

struct Bounds {
  glm::vec3 min{};
  glm::vec3 max{};

  [[nodiscard]] std::array<glm::vec3, 8> corners() const;
};

class Lens {
 public:
  // Shows the points of `subject` as large as `window` allows, in its middle.
  Lens(const Angle& angle, std::span<const glm::vec3> subject, glm::ivec2 picture, Rect window);

  // The same, with all that it shows moved by `pixels`.
  [[nodiscard]] Lens shaken(glm::vec2 pixels) const;

  [[nodiscard]] glm::vec2 toPixel(glm::vec3 point) const;
  [[nodiscard]] Ray rayThrough(glm::vec2 pixel) const;
  [[nodiscard]] float pixelsPerUnitAt(glm::vec3 point) const;

  // Whether some of a ball may be in the picture.
  [[nodiscard]] bool sees(glm::vec3 centre, float radius) const;

  // Turns the XY plane to face the eye, at `point`: for sprites.
  [[nodiscard]] glm::mat4 facing(glm::vec3 point, glm::vec2 size, float roll = 0) const;

  [[nodiscard]] const glm::mat4& toClip() const { return toClip_; }
  [[nodiscard]] glm::ivec2 picture() const { return picture_; }
  // Without perspective, a point far back along the line of sight.
  [[nodiscard]] glm::vec3 eye() const { return eye_; }

 private:
  glm::ivec2 picture_;
  glm::vec3 eye_{};
  glm::mat3 axes_{1};  // Right, up, and towards the eye.
  glm::mat4 toClip_{1};
};

}  // namespace recre::gfx
