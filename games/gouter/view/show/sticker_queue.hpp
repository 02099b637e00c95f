// Paints in the first seconds all the stickers that a round will need, so that none holds up a frame of it.
#pragma once

#include <optional>
#include <vector>

#include "games/gouter/view/pen/stickers.hpp"
#include "games/gouter/view/show/effects.hpp"

namespace recre::gouter {

class StickerQueue {
 public:
  // `effects` must outlive it.
  explicit StickerQueue(const Effects& effects);

  // The pace follows the clock, so that a slow screen is ready as soon as a fast one.
  void wait(double seconds);
  // Those that are due. Another language starts the words again.
  void paint(Language language, StickerBook& book);

  [[nodiscard]] bool isDone() const {
    return !castStep_ && specks_ == speckIds.size() && words_ == texts_.size();
  }

 private:
  void paintNext(StickerBook& book);

  std::vector<const Text*> texts_;
  Language language_ = Language::French;
  double due_ = 0;
  std::optional<int> castStep_ = 0;  // Empty once the cast is painted.
  size_t specks_ = 0;                // How many are painted, like the next.
  size_t words_ = 0;
};

}  // namespace recre::gouter
