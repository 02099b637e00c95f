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
Picture paintFallenLeaves(Foliage foliage, int shape);
Picture paintShadeUnderTree();
Picture paintPlant(const PropLook& look);
Picture paintLitter(const PropLook& look);  // Rocks, stumps and logs.
Picture paintLandmark(const PropLook& look);
Picture paintLantern(bool isLit);

// A windmill's, through a quarter of a turn. Its foot is the hub.
inline constexpr int sailFrames = 12;
Picture paintSails(int frame);

}  // namespace recre::gardiens::pixel
