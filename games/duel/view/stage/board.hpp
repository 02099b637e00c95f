// The bare board: its cells, its frame and coordinates, and the posts of its torches.
#pragma once

#include <optional>

#include "games/duel/view/kit/frame.hpp"
#include "games/duel/view/scenery/workshop.hpp"
#include "games/duel/view/setting/clearing.hpp"

namespace recre::duel {

class Board {
 public:
  explicit Board(const Workshop& shop);

  void draw(Frame& frame, const Clearing& clearing);

 private:
  void drawCells(Frame& frame, glm::vec2 half) const;

  Workshop shop_;
  gfx::Mesh lightCell_;
  gfx::Mesh darkCell_;
  gfx::Mesh beam_;
  // These two are built again for another size of board, and the second as the eye goes round.
  std::optional<gfx::Mesh> mounting_;
  std::optional<gfx::Mesh> coordinates_;
  glm::vec2 builtHalf_{};
  float builtYaw_ = 0;
};

}  // namespace recre::duel
