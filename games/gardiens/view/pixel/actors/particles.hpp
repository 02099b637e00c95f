// The pieces that effects are put together from. Each is a function of an age, and draws nothing
// outside its time. Lengths are pixels.
#pragma once

#include "games/gardiens/view/acting/sequences.hpp"
#include "games/gardiens/view/pixel/actors/glyphs.hpp"
#include "games/gardiens/view/pixel/actors/show.hpp"

namespace recre::gardiens::pixel {

using Moment = MomentOf<Show>;

enum class Mote { Spark, Confetti, Puff, Blaze, Sparkle, Coin, Chip, Snowflake };

// Motes thrown all round a place. They shrink or dither away as they end.
struct Burst {
  Mote mote = Mote::Spark;
  Color color = white;
  int count = 6;
  double seconds = 0.4;
  double size = 2;
  double from = 0;  // How far out they start.
  double reach = 8;
  double flatten = 1;  // Below 1, they keep closer to the ground's plane.
  double rise = 0;     // Height gained by the end.
  double toss = 0;     // The height of an arc that ends on the ground.
  double stagger = 0;  // They leave one by one over this many seconds.
};

void burst(const Moment& moment, Place place, const Burst& options);

// A ring that spreads on the ground.
struct Ripple {
  Color color = white;
  double from = 2;
  double radius = 12;
  double seconds = 0.3;
  int thickness = 2;
};

void ripple(const Moment& moment, Vec2 centre, const Ripple& options);

// A mark on the ground that wears away. The colour's alpha counts.
void stain(const Moment& moment, Vec2 centre, double radius, Color color, double seconds);

// A ball of fire whose core is gone at no `heat`. Its three tones are drawn at three depths, so
// that neighbours melt into one flame.
void putBlaze(Stage& stage, Place place, double diameter, Color color, double heat, int shape);

// A flash that is gone at once.
void flare(const Moment& moment, Place place, double diameter, Color color);

// A shaft of light that narrows to nothing.
void pillar(const Moment& moment, Place foot, int width, Color color);

void quake(const Moment& moment, double pixels, double seconds);

// A sprite in the air that gives its own light.
void putGlowing(Stage& stage, const Sprite& sprite, Place place, double fade = 0);

// Stars that circle a stunned head, and go as `secondsLeft` runs out.
void putDizzyStars(const Show& show, Place head, double radius, double secondsLeft);

struct LifeBar {
  int width = 12;
  int height = 2;
  double share = 1;
  double justLost = 0;  // A further share, shown white.
  double fade = 0;
};

void putLifeBar(Stage& stage, Vec2 centre, const LifeBar& bar);

}  // namespace recre::gardiens::pixel
