#include "games/duel/view/stage/board.hpp"

#include <cmath>

#include "engine/core/noise.hpp"
#include "games/duel/view/scenery/board_models.hpp"

namespace recre::duel {

Board::Board(const Workshop& shop)
    : shop_(shop),
      lightCell_(cellModel(shop, false)),
      darkCell_(cellModel(shop, true)),
      beam_(beamModel(shop)) {}

void Board::draw(Frame& frame, const Clearing& clearing) {
  constexpr float quarter = fullCircle / 4;
  const glm::vec3 sight = frame.lens.rayThrough(glm::vec2{frame.lens.picture()} / 2.0F).direction;
  const float yaw = quarter * std::round(std::atan2(-sight.x, -sight.z) / quarter);
  const bool isResized = clearing.half != builtHalf_;
  if (!mounting_ || isResized) mounting_.emplace(mountingModel(shop_, clearing));
  if (!coordinates_ || isResized || yaw != builtYaw_)
    coordinates_.emplace(coordinatesModel(shop_, clearing, yaw));
  builtHalf_ = clearing.half;
  builtYaw_ = yaw;

  gfx::Material& solid = frame.materials.solid;
  drawCells(frame, clearing.half);
  frame.scene.add(*coordinates_, solid);
  for (int side = 0; side < 4; ++side) {
    const float bearing = static_cast<float>(side) * quarter;
    frame.scene.add(beam_, solid,
                    {.place = gfx::matrixOf({.at = wayTo(bearing) * clearing.half[1 - side % 2],
                                             .size = {1, 2 * clearing.half[side % 2] / beamLength, 1},
                                             .yaw = bearing - quarter,
                                             .pitch = quarter}),
                     .extra = {0.23F * bearing, 0, 0, 0}});
  }
  frame.scene.add(*mounting_, solid);
}

void Board::drawCells(Frame& frame, glm::vec2 half) const {
  const Palette& palette = shop_.palette;
  const glm::ivec2 size{2.0F * half};
  const double weathering = shop_.style == Style::Jouet ? 0 : 0.14;
  for (int row = 0; row < size.y; ++row) {
    for (int column = 0; column < size.x; ++column) {
      const bool isDark = (column + size.y - row) % 2 == 1;
      const auto own = [&](uint32_t seed) { return unitAt(column, row, seed); };
      const Color stain = own(1) < 0.5 ? palette.moss[1] : palette.earth;
      const glm::vec2 at = glm::vec2{column, row} + 0.5F - half;
      frame.scene.add(
          isDark ? darkCell_ : lightCell_, frame.materials.solid,
          {.place = gfx::matrixOf({.at = {at.x, 0, at.y}, .yaw = row % 2 == 0 ? 0 : fullCircle / 4}),
           .tint = mix(rgb(0xffffff), stain, weathering * own(2)),
           .extra = {own(3), own(4), 0, 0}});
    }
  }
}

}  // namespace recre::duel
