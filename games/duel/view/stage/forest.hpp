// The hill and its trees.
#pragma once

#include <vector>

#include "games/duel/view/kit/frame.hpp"
#include "games/duel/view/scenery/workshop.hpp"
#include "games/duel/view/setting/grove.hpp"

namespace recre::duel {

class Forest {
 public:
  explicit Forest(const Workshop& shop);

  void draw(Frame& frame, const Clearing& clearing) const;

 private:
  gfx::Mesh hill_;
  std::vector<gfx::Mesh> species_;
  std::vector<Tree> grove_ = plantGrove();
};

}  // namespace recre::duel
