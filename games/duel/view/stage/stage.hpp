// All that is there whatever is played: the board, the forest and the weather, in one style.
#pragma once

#include "games/duel/view/setting/air.hpp"
#include "games/duel/view/stage/backdrop.hpp"
#include "games/duel/view/stage/banners.hpp"
#include "games/duel/view/stage/board.hpp"
#include "games/duel/view/stage/forest.hpp"
#include "games/duel/view/stage/rain.hpp"

namespace recre::duel {

class Stage {
 public:
  // `palette` must outlive it.
  Stage(const Look& look, const Palette& palette);

  // After the actors: what they hide is then not shaded, and the rain falls in front of their marks.
  void draw(Frame& frame, const Tableau& tableau, const Air& air);

 private:
  explicit Stage(const Workshop& shop);

  Board board_;
  Banners banners_;
  Forest forest_;
  Backdrop backdrop_;
  Rain rain_;
};

}  // namespace recre::duel
