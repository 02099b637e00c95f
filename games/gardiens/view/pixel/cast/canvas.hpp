// Builds a sprite from parts. Grids are painted wet, then outlined together and laid over or
// behind what is already dry.
#pragma once

#include <vector>

#include <glm/vec2.hpp>

#include "games/gardiens/view/pixel/cast/grid.hpp"
#include "games/gardiens/view/pixel/cast/palette.hpp"
#include "games/gardiens/view/pixel/stage.hpp"

namespace recre::gardiens::pixel {

// A corner between pixels, from the ground under a character: x to its front, y down.
using Spot = glm::ivec2;

struct Brush {
  bool mirrored = false;
  int wider = 0;  // Repeats the middle column, or drops some when negative.
  int taller = 0;
  bool eyesShut = false;
};

enum class Coat {
  Over,     // Outlined all round.
  Onto,     // Outlined only where it sticks out.
  Behind,   // Fills only what is still empty.
  Unlined,  // Sparks and glints.
};

class Canvas {
 public:
  // No spot may be further from (0, 0) along either axis.
  static constexpr int reach = 96;

  // `foot` is the middle of the grid's bottom edge.
  void paint(const Grid& grid, Spot foot, const Palette& palette, Brush brush = {});
  void dot(Spot topLeft, Color color);
  void dry(Coat coat = Coat::Over);

  // One grid as a part of its own.
  void add(const Grid& grid, Spot foot, const Palette& palette, Coat coat = Coat::Over, Brush brush = {});

  // Cropped to its pixels, with its foot at (0, 0).
  [[nodiscard]] Picture finish() const;

 private:
  struct Box {
    Spot min{reach, reach};
    Spot max{-reach, -reach};  // Included.

    void include(Spot spot);
  };

  static constexpr size_t side = 2 * (reach + 2) + 1;
  static size_t indexOf(Spot spot);
  [[nodiscard]] Color outlineAt(Spot spot) const;
  [[nodiscard]] Color coatAt(Spot spot, Coat coat) const;

  std::vector<Color> wet_ = std::vector<Color>(side * side);
  std::vector<Color> dry_ = std::vector<Color>(side * side);
  Box wetBox_;
  Box dryBox_;
};

}  // namespace recre::gardiens::pixel
