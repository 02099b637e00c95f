// The pieces that effects are put together from. Each is a function of an age, and draws nothing
// outside its time. Lengths are cells.
#pragma once

#include "games/gardiens/view/acting/sequences.hpp"
#include "games/gardiens/view/solid/actors/show.hpp"

namespace recre::gardiens::solid::actors {

using Moment = MomentOf<Show>;

// Motes thrown all round a place. They swell from nothing and shrink to nothing.
struct Burst {
  Mote mote = Mote::Spark;
  Color color = gleamColor;
  int count = 6;
  double seconds = 0.4;
  double size = 0.12;
  double from = 0;  // How far out they start.
  double reach = 0.6;
  double dome = 0;       // At 1 they fly upwards as well as outwards.
  double rise = 0;       // Height gained by the end.
  double toss = 0;       // The height of an arc that ends on the ground.
  double stagger = 0;    // They leave one by one over this many seconds.
  bool isMinor = false;  // It dwindles when a frame has nearly spent its triangles.
};

void burst(const Moment& moment, Place place, const Burst& options);

// A ring that spreads on the ground.
struct Ripple {
  Color color = gleamColor;
  double from = 0.15;
  double radius = 0.8;
  double seconds = 0.3;
  double width = 0.14;
};

void ripple(const Moment& moment, Place centre, const Ripple& options);

// A mark on the ground that wears away. The colour's alpha counts.
void stain(const Moment& moment, Place centre, double radius, Color color, double seconds);

// A flash that is gone at once.
void flare(const Moment& moment, Place place, double size, Color color);

void pillar(const Moment& moment, Place foot, double width, Color color);
void quake(const Moment& moment, double cells, double seconds);
// Tints the whole picture, from the colour's alpha down to nothing.
void veil(const Moment& moment, Color color, double seconds);

// A ring of dust from something that lands.
void raiseDust(const Moment& moment, Place feet, double from, double reach);
void sendSparklesUp(const Moment& moment, Place feet, Color color, int count = 7);
void floatGold(const Moment& moment, Place from, int amount, double size);

// Stars that circle a stunned head, and go as `secondsLeft` runs out.
void putDizzyStars(const Show& show, Place head, double radius, double secondsLeft);

}  // namespace recre::gardiens::solid::actors
