// The drawing of each kind of speck.
#pragma once

#include "games/gouter/view/pen/stickers.hpp"
#include "games/gouter/view/show/effects.hpp"

namespace recre::gouter {

// How a speck is turned.
enum class Poise : uint8_t { Tumbling, Upright, AlongItsWay };

struct SpeckArt {
  Sketch sketch = nullptr;  // White where its colour goes, and heading for +x.
  double radius = 0;        // As drawn.
  Poise poise = Poise::Tumbling;
  bool fades = false;  // Rather than shrinks away.
};

const SpeckArt& artOf(Speck speck);

}  // namespace recre::gouter
