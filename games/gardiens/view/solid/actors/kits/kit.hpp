// The pieces that effects and marks are made of. Each 3D era draws them its own way; nothing else in
// `actors` knows which era it plays in. Lengths are cells, and shares go from 0 to 1.
#pragma once

#include <memory>
#include <span>

#include "games/gardiens/view/solid/actors/kits/easel.hpp"

namespace recre::gardiens::solid::actors {

// The palest colour of any effect: white would burn the picture.
inline constexpr Color gleamColor = rgb(0xf4dca4);

enum class Mote { Spark, Confetti, Puff, Blaze, Sparkle, Coin, Chip, Drop, Snowflake, Star, Shard };

struct Speck {
  Mote mote = Mote::Spark;
  Place at{};
  double size = 0.1;
  Color color;
  double spent = 0;  // The share of its life gone: a blaze cools.
  double turns = 0;  // How far it has spun.
  Place heading{0, 1, 0};
};

enum class Stroke { Bolt, Beam, Wisp };

// On the ground.
struct Circle {
  Place centre{};
  double radius = 1;
  double width = 0;  // Of a ring, inwards; 0 fills it.
  Color color;
};

struct LifeBar {
  Place centre{};
  Vec2 size{};
  double left = 1;
  double justLost = 0;
};

enum class Sign { Shield, Skull, Pointer, Pennant };

class Kit {
 public:
  virtual ~Kit() = default;

  virtual Easel& easel() = 0;

  // How many times what is tossed comes off the ground again.
  [[nodiscard]] virtual int bounces() const = 0;

  virtual void mote(const Speck& speck) = 0;
  // An impact, `share` of its time gone.
  virtual void flare(Place at, double size, Color color, double share, uint32_t seed) = 0;
  virtual void stroke(Stroke stroke, Place from, Place to, double width, Color color) = 0;
  // A shaft of light.
  virtual void pillar(Place foot, double width, Color color, double share) = 0;
  // `attitude` is that of its foot.
  virtual void whirlwind(const Attitude& attitude, Color color) = 0;
  virtual void ice(const Attitude& attitude, double opacity) = 0;
  // `attitude` is that of its centre.
  virtual void rock(const Attitude& attitude, Color color) = 0;

  virtual void circle(const Circle& circle) = 0;
  virtual void stain(Place centre, double radius, Color color, uint32_t seed) = 0;
  virtual void arrow(Place centre, double yaw, double size, Color color) = 0;
  // A line through close points of the ground, which also shows through what stands before it.
  virtual void trace(std::span<const Place> points, Color color) = 0;
  virtual void bead(Place at, double size, Color color) = 0;

  virtual void bar(const LifeBar& bar) = 0;
  virtual void sign(Sign sign, Place centre, double size, Color color) = 0;
  // Gold won or spent.
  virtual void number(Place from, int amount, double size, double share) = 0;

  // The golden cross over a free pedestal, about its centre.
  virtual void marker(const glm::mat4& place, Color flash) = 0;
  [[nodiscard]] virtual const gfx::Geometry& markerShape() const = 0;
};

std::unique_ptr<Kit> makeCartoonKit();
std::unique_ptr<Kit> makeVoxelKit();

}  // namespace recre::gardiens::solid::actors
