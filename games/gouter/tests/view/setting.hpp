// A slab of sponge, and those who stand on it.
#pragma once

#include <gtest/gtest.h>

#include "engine/platform/files.hpp"
#include "engine/tests/support/problems.hpp"
#include "games/gouter/formats/content.hpp"
#include "games/gouter/view/show/show.hpp"

namespace recre::gouter {

inline constexpr double frameSeconds = 1.0 / 60;
inline constexpr Area slab{64, 200, 512, 192};
inline constexpr Vec2 onSlab{320, 178};

template <typename Value>
Value shipped(Loaded<Value> (*load)(const DataFolder&)) {
  return flawless(load(platform::openFolder("games/gouter/data")));
}

inline const Content& shippedContent() {
  static const Content content = shipped(loadContent);
  return content;
}

inline const Effects& shippedEffects() {
  static const Effects effects = shipped(loadEffects);
  return effects;
}

inline Sight sightOfSlab() {
  Sight sight{.terrain = Terrain(640, 448)};
  sight.terrain.paint(slab, material::sponge);
  sight.untouched = sight.terrain;
  sight.scene.custardY = 3000;
  return sight;
}

// Takes `area` out of the cake, as block 1.
inline void breakOff(Sight& sight, Area area) {
  Patch patch{area};
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) patch.pixels.push_back(sight.terrain.at(x, y));
  }
  sight.terrain.paint(area, material::empty);
  sight.blocks[1] = patch;
}

// One player's screen, a moment after they came in.
struct Theatre {
  explicit Theatre(const Screen& chosen = {}) : screen(chosen) {
    sight.scene.fighters = {{.position = onSlab, .ground = material::sponge}};
    sight.own = {0};
    wait(0.4);
  }

  Fighter& player() { return sight.scene.fighters[0]; }

  void frame(const Events& news = {}, double seconds = frameSeconds) {
    sight.news = news;
    show.advance(sight, screen, seconds);
  }

  void wait(double seconds) {
    for (int tenth = 0; tenth < 10 * seconds; ++tenth) frame({}, 0.1);
  }

  [[nodiscard]] Stamps stamps() const {
    static StickerBook book;
    Stamps all;
    show.stampUnderCustard(screen, book, all);
    show.stampOverCustard(screen, book, all);
    return all;
  }

  Screen screen;
  Sight sight = sightOfSlab();
  Show show{shippedContent(), shippedEffects()};
};

}  // namespace recre::gouter
