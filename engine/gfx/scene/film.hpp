// Develops a picture whose colours may pass white: bloom, depth of field, then the ACES curve.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include <glm/vec3.hpp>

#include "engine/gfx/scene/screen_pass.hpp"
#include "engine/gfx/scene/targets.hpp"

namespace recre::gfx {

// A pass whose strength is 0 is skipped.
struct Development {
  float exposure = 1;
  float bloom = 0;  // Round what passes white, and round the pixels that materials mark.
  float blur = 0;   // Its widest radius, as a share of the picture's height.
  // The depths, along the line of sight, between which all is sharp; and how much farther the blur is widest.
  glm::vec3 focus{0, 100, 1};
  float saturation = 1;
  glm::vec3 lift{0};  // Added to the dark tones.
  float vignette = 0;
  bool isCutOut = false;  // As the picture was exposed. It has neither bloom nor blur.
};

class Film {
 public:
  // Without high range, light stops at white and only the marks of materials tell what is brighter.
  explicit Film(bool hasHighRange) : hasHighRange_(hasHighRange) {}

  // `framebuffer` has the picture's size. The frame's `world` is still bound.
  void develop(const SceneTarget& picture, const Development& development, unsigned framebuffer,
               DrawStats& stats);

 private:
  const Texture& haloOf(const Texture& picture, DrawStats& stats);

  bool hasHighRange_;
  // Each is made when first needed.
  std::optional<ScreenPass> gather_;
  std::optional<ScreenPass> spread_;
  std::array<std::optional<ScreenPass>, 4> prints_;
  std::vector<RenderTarget> halos_;  // Each half as wide as the one before.
};

}  // namespace recre::gfx
