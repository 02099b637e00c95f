// Draws the map's background, on paper. It fills any screen, and slides a little with the camera.
#pragma once

#include "games/gouter/terrain/terrain.hpp"
#include "games/gouter/view/gl/easel.hpp"

namespace recre::gouter {

class KitchenPainter {
 public:
  KitchenPainter();

  void setPicture(const Image& picture);
  void draw(const Terrain& terrain, Easel& easel);

 private:
  gfx::Shader shader_;
  gfx::Texture picture_;
};

}  // namespace recre::gouter
