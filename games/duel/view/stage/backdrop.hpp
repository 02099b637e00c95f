// The night sky, the moon and the two panoramas. Like a theatre's cloth it is flat: it hangs behind the brow
// of the hill wherever the eye is, and slides as the eye goes round.
#pragma once

#include "games/duel/view/kit/frame.hpp"
#include "games/duel/view/setting/air.hpp"
#include "games/duel/view/setting/palette.hpp"

namespace recre::duel {

class Backdrop {
 public:
  Backdrop(Style style, const Palette& palette);

  void draw(Frame& frame, const Air& air);

 private:
  gfx::Texture mountains_;
  gfx::Texture woods_;
  gfx::Material material_;
  gfx::Mesh cloth_;
};

}  // namespace recre::duel
