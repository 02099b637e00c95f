// Where the board is seen from. It is a plain value, free of GL. Pixels are the picture's, from its top left.
#pragma once

#include "engine/gfx/model/lens.hpp"
#include "games/duel/rules/tableau.hpp"

namespace recre::duel {

struct Viewpoint {
  float yaw = 0;       // Radians. At 0 the eye is behind Rubis, in the south; it goes round by the east.
  float pitch = 0.7F;  // Radians above the horizon.
  float zoom = 1;      // At 1 the whole board just fits in the window.
  glm::vec2 target{};  // X and Z, as shares of the way from the board's middle to its edge.

  bool operator==(const Viewpoint&) const = default;
};

inline constexpr float lowestPitch = 0.3F;
inline constexpr float highestPitch = 1.35F;
inline constexpr float widestZoom = 0.85F;
inline constexpr float closestZoom = 4;

Viewpoint viewpointOf(Side side);

class Camera {
 public:
  // `window` is the part of the picture that the interface leaves to the board.
  void fit(glm::ivec2 picture, gfx::Rect window);

  // These act at once, within the limits above. A drag is in pixels, and the scene follows it.
  void orbit(glm::vec2 drag);
  void pan(glm::vec2 drag, const Tableau& tableau);
  void zoom(float factor);
  void jumpTo(const Viewpoint& viewpoint);

  // Goes there by the shorter way round, as `advance` is called.
  void glideTo(const Viewpoint& viewpoint);
  void advance(double seconds);
  [[nodiscard]] bool isGliding() const { return now_ != goal_; }

  [[nodiscard]] const Viewpoint& viewpoint() const { return now_; }
  // Its `toPixel` places what the page lays over the picture.
  [[nodiscard]] gfx::Lens lensOn(const Tableau& tableau) const;

 private:
  glm::ivec2 picture_{1280, 720};
  gfx::Rect window_{0, 0, 1280, 720};
  Viewpoint now_;
  Viewpoint goal_;
};

}  // namespace recre::duel
