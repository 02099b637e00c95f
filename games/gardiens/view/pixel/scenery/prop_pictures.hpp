// The pixel art of props. Each picture keeps within its kind's bulk.
#pragma once

#include "games/gardiens/view/landscape/props.hpp"
#include "games/gardiens/view/pixel/stage.hpp"

namespace recre::gardiens::pixel {

// All that a prop's picture depends on.
struct PropLook {
  PropKind kind = PropKind::Tuft;
  Foliage foliage = Foliage::Green;
  int shape = 0;  // Below `shapesPerKind`.
  int hue = 0;
  int lean = 0;         // In the wind: -1, 0 or 1.
  bool isDark = false;  // Windows and mushrooms glow.
};

inline constexpr int shapesPerKind = 3;

Picture paintTree(const PropLook& look);  // Bushes too.
Picture paintShadeUnderTree();
Picture paintPlant(const PropLook& look);
Picture paintLitter(const PropLook& look);  // Rocks, stumps and logs.
Picture paintLandmark(const PropLook& look);
Picture paintLantern(bool isLit);

}  // namespace recre::gardiens::pixel
