// What is done to a picture once its scene is drawn.
#pragma once

#include <glm/vec3.hpp>

#include "engine/gfx/draw_stats.hpp"
#include "engine/gfx/scene/targets.hpp"
#include "engine/gfx/shader.hpp"

namespace recre::gfx {

struct Finish {
  float bloom = 0;   // Full quality only.
  float shafts = 0;  // Of sunlight in the air.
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
  Shader grade_;
  GlName layout_{GlName::Kind::VertexArray};
};

}  // namespace recre::gfx
