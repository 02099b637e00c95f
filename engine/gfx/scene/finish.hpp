// What is done to a picture once its scene is drawn.
#pragma once

#include <array>
#include <optional>

#include <glm/vec3.hpp>

#include "engine/gfx/scene/glare.hpp"

namespace recre::gfx {

// The defaults leave the picture as it is. Economy and cut-outs have no bloom, shafts or blur.
struct Finish {
  float bloom = 0;   // Round the pixels that materials mark, and a little round the brightest.
  float shafts = 0;  // Of sunlight in the air.
  float blur = 0;    // Of the picture's top third, as in a photograph of a miniature.
  float exposure = 1;
  float saturation = 1;
  float contrast = 1;
  glm::vec3 lift{0};  // Added to the dark tones.
  glm::vec3 gain{1};  // Multiplies the light ones.
  float vignette = 0;
  Color veil;             // Laid over everything, by its alpha.
  bool isCutOut = false;  // Transparent where nothing was drawn, as a portrait is.
};

class Finisher {
 public:
  explicit Finisher(bool isEconomy);

  // `framebuffer` has the picture's size. The frame's `world` is still bound.
  void draw(const SceneTarget& picture, const Texture& shadowMap, const Finish& finish, unsigned framebuffer,
            DrawStats& stats);

 private:
  bool isEconomy_;
  // Each is made when first needed. A software rasteriser pays even for a branch that is not taken.
  std::optional<Glare> glare_;
  std::array<std::optional<ScreenPass>, 4> grades_;
};

}  // namespace recre::gfx
