#pragma once

#include "games/duel/rules/tableau.hpp"
#include "games/duel/view/camera/camera.hpp"

namespace recre::duel {

inline constexpr gfx::Rect testWindow{200, 60, 900, 480};

inline Tableau emptyBoard(int size) {
  return {.width = size, .height = size, .tiles = std::vector<Tile>(static_cast<size_t>(size) * size)};
}

inline Camera cameraAt(const Viewpoint& viewpoint) {
  Camera camera;
  camera.fit({1280, 720}, testWindow);
  camera.jumpTo(viewpoint);
  return camera;
}

}  // namespace recre::duel
