// The words and the points that burst from events.
#pragma once

#include <vector>

#include "engine/core/random.hpp"
#include "games/gouter/rules/snapshot.hpp"
#include "games/gouter/view/pen/stickers.hpp"
#include "games/gouter/view/show/effects.hpp"
#include "games/gouter/view/show/screen.hpp"

namespace recre::gouter {

class Shouts {
 public:
  // A word makes way for a larger one, so that they can be read. `shout` must outlive them.
  void add(const Shout& shout, const Event& event, const Snapshot& scene);

  void advance(double seconds);
  void stamp(const Viewport& viewport, const Screen& screen, StickerBook& book, Stamps& stamps) const;

 private:
  struct Word {
    const Text* text = nullptr;
    Vec2 place{};
    Color color;
    double size = 1;
    double tilt = 0;
    double age = 0;
    double secondsLeft = 0;
  };

  static bool overlap(const Word& first, const Word& second);

  std::vector<Word> words_;
  Random random_{2};
};

}  // namespace recre::gouter
