// Box2D, which tumbles the falling blocks over the cake's outlines. All here is in pixels.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "games/gouter/sim/geometry.hpp"

namespace recre::gouter {

// Of the centre of a block's patch.
struct Motion {
  Vec2 position{};
  double angle = 0;
  Vec2 turn{1, 0};  // The heading of `angle`.
  Vec2 velocity{};
  double spin = 0;
  Vec2 centreOfMass{};

  [[nodiscard]] Vec2 toWorld(Vec2 local) const { return position + turned(local, turn); }
  [[nodiscard]] Vec2 toLocal(Vec2 place) const { return turned(place - position, {turn.x, -turn.y}); }
  [[nodiscard]] Vec2 velocityAt(Vec2 place) const {
    return velocity + turned(place - centreOfMass, {0, spin});
  }
};

// In the rows and columns of a block's patch.
struct BlockShape {
  std::vector<Area> boxes;  // They overlap, so that each is as thick as it can be.
  double area = 0;
  Vec2 centre{};
  double spread = 0;  // The mean of the squared distances from `centre`.
};

class BlockPhysics {
 public:
  BlockPhysics(double gravity, double fastestFall);
  ~BlockPhysics();

  // Rebuilds the colliders of the chunks that these changes reach.
  void outline(const Terrain& terrain, std::span<const Area> changes);

  void add(BlockId block, Area area, const BlockShape& shape, const Material& stuff);
  void remove(BlockId block);
  void push(BlockId block, Vec2 velocity);
  // From now on it goes down at this speed, through everything.
  void sink(BlockId block, double speed);

  void step(double sidewaysAcceleration);
  [[nodiscard]] Motion motionOf(BlockId block) const;

 private:
  struct Bodies;
  std::unique_ptr<Bodies> bodies_;
};

}  // namespace recre::gouter
