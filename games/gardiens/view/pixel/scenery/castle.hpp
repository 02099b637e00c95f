// The castle, with its gate on the side that the path arrives at.
#pragma once

#include <vector>

#include "games/gardiens/view/landscape/landscape.hpp"
#include "games/gardiens/view/pixel/stage.hpp"

namespace recre::gardiens::pixel {

// Places are pixels from the castle's centre, which is its picture's foot.
struct CastleDrawing {
  Picture picture;
  Vec2 gate{};  // The middle of its threshold.
  std::vector<Vec2> flagpoles;
};

CastleDrawing paintCastle(Side gateSide, bool isLit);

class Castle {
 public:
  explicit Castle(const Level& level);

  void put(Stage& stage, double seconds, bool isLit) const;

 private:
  Vec2 centre_;
  Side gateSide_;
  std::vector<Vec2> flagpoles_;
};

}  // namespace recre::gardiens::pixel
