// The cake's inside, which holes show: each pixel keeps the last material that it was dug out of. A block
// takes its own share along when it falls, so that it leaves no ghost, and sets it down where it comes to
// rest.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "games/gouter/view/cake/stale_chunks.hpp"

namespace recre::gouter {

class Lining {
 public:
  explicit Lining(const Materials& materials);

  void follow(const Sight& sight);

  [[nodiscard]] const Terrain& pixels() const { return pixels_; }
  // The size of the block's patch; without any pixel when the block is not falling.
  [[nodiscard]] const Terrain& ofBlock(BlockId block) const;

 private:
  struct Carried {
    Terrain pixels;
    BlockPose pose;
    std::vector<Vec2> probes;  // Some solid places, from its centre.
  };

  void serve(const Sight& sight);
  void copySolid(const Terrain& terrain, Area area);
  Carried lift(const Patch& patch, const Terrain& terrain);
  void setDown(const Carried& carried, const Terrain& terrain);

  std::array<bool, 256> hasInside_{};  // By material.
  StaleChunks stale_;
  Terrain pixels_;
  Terrain none_;
  std::map<BlockId, Carried> carried_;
};

}  // namespace recre::gouter
