// Things and falling blocks, kept a moment longer than the snapshots have them so that none pops out.
#pragma once

#include <cstdint>
#include <map>

#include "games/gouter/rules/sight.hpp"
#include "games/gouter/view/pen/stickers.hpp"

namespace recre::gouter {

struct ShownBlock {
  BlockPose pose;
  double opacity = 1;  // It fades over the cake that it has joined, whose pattern is not its own.
};

class Props {
 public:
  // The things are those of `scene`, which a freeze frame may be holding.
  void advance(const Sight& sight, const Snapshot& scene, double seconds);

  // Clouds are stamped apart, behind the fighters and the cherry.
  enum class Layer : uint8_t { Clouds, Solids };
  void stamp(Layer layer, double clock, StickerBook& book, Stamps& stamps) const;

  [[nodiscard]] const std::map<BlockId, ShownBlock>& blocks() const { return blocks_; }

 private:
  struct ShownThing {
    Thing thing;
    double entrance = 0;
    bool isThere = true;
  };

  std::map<uint32_t, ShownThing> things_;
  std::map<BlockId, ShownBlock> blocks_;
};

}  // namespace recre::gouter
