#include "games/gouter/view/cake/stale_chunks.hpp"

#include <utility>

namespace recre::gouter {

bool StaleChunks::isAnother(const Sight& sight) const {
  return serving_ != sight.serving || whole_ != Area{0, 0, sight.terrain.width(), sight.terrain.height()};
}

std::vector<Area> StaleChunks::take(const Sight& sight, const Terrain* lining) {
  const Terrain& terrain = sight.terrain;
  const bool isAllStale = isAnother(sight);
  serving_ = sight.serving;
  whole_ = {0, 0, terrain.width(), terrain.height()};
  revisions_.resize(static_cast<size_t>(terrain.chunksAcross()) * terrain.chunksDown());

  std::vector<Area> stale;
  for (int row = 0; row < terrain.chunksDown(); ++row) {
    for (int column = 0; column < terrain.chunksAcross(); ++column) {
      const std::pair revision{terrain.revision(column, row), lining ? lining->revision(column, row) : 0U};
      const auto known = std::exchange(revisions_[row * terrain.chunksAcross() + column], revision);
      if (!isAllStale && known == revision) continue;
      const Area chunk{column * chunkSide, row * chunkSide, chunkSide, chunkSide};
      if (!stale.empty() && stale.back().y == chunk.y && stale.back().right() == chunk.x) {
        stale.back().width += chunkSide;
      } else {
        stale.push_back(chunk);
      }
    }
  }
  return stale;
}

}  // namespace recre::gouter
