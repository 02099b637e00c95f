// What every part of the picture draws into.
#pragma once

#include "engine/gfx/scene/scene.hpp"
#include "games/duel/rules/tableau.hpp"
#include "games/duel/view/kit/look.hpp"
#include "games/duel/view/kit/materials.hpp"
#include "games/duel/view/kit/motes.hpp"

namespace recre::duel {

// A cell is 1 wide, and the board's top is at height 0 with its middle at the origin.
inline constexpr float raisedHeight = 0.4F;
inline constexpr float frameWidth = 0.5F;  // Round the cells.
inline constexpr float frameHeight = 0.08F;
inline constexpr float groundHeight = -0.6F;

// The middle of the cell's top.
inline glm::vec3 placeOf(const Tableau& tableau, Cell cell) {
  return {static_cast<float>(2 * cell.x + 1 - tableau.width) / 2,
          tableau.tileAt(cell).isRaised ? raisedHeight : 0,
          static_cast<float>(2 * cell.y + 1 - tableau.height) / 2};
}

constexpr Color colorOf(Side side) { return side == Side::Rubis ? rgb(0xe23a4e) : rgb(0x4a6cf0); }

struct SpellLight {
  glm::vec3 at{};
  glm::vec3 light{1};  // It may pass 1.
  float reach = 3;
};

struct Frame {
  gfx::Scene& scene;
  Materials& materials;
  Motes& motes;
  const gfx::Lens& lens;
  const Look& look;
  double seconds = 0;
  glm::vec3 wind{};                     // In cells a second, with this instant's gust.
  std::vector<SpellLight> spellLights;  // The three strongest are lit.
  float shake = 0;                      // Of the camera, from 0 to 1.
  int spareTriangles = 1'000'000;       // What finer meshes may still add to this picture.
};

}  // namespace recre::duel
