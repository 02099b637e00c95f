// All that lies on the board: terrains, raised blocks, runes, sanctums, traps, omens, statuses, highlights.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "games/duel/view/kit/frame.hpp"
#include "games/duel/view/marks/highlights.hpp"

namespace recre::duel {

// Where a piece's feet are on screen.
using PiecePlaces = std::function<glm::vec3(PieceId)>;

class Marks {
 public:
  // `cardIds` are the content's, in the order of `CardId`: a trap's look goes by its card.
  Marks(Style style, std::vector<std::string> cardIds);
  Marks(const Marks&) = delete;
  Marks& operator=(const Marks&) = delete;
  ~Marks();

  // What the previous call did not have grows in, and what is gone shrinks away, by `frame.seconds`. The
  // first call shows all at once. Without `places`, pieces stand on their cells.
  void draw(Frame& frame, const Tableau& shown, const Highlights& highlights, const PiecePlaces& places = {});

  // The next `draw` shows all at once: for when a secret must not linger, as the device changes hands.
  void cut();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace recre::duel
