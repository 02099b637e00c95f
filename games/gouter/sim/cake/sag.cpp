#include "games/gouter/sim/cake/cake.hpp"
#include "games/gouter/sim/cake/reactions.hpp"

namespace recre::gouter {
namespace {

constexpr int sagDepth = 3;  // Pixels at a time, so that the stream stays thin.
constexpr uint32_t stepsBeforeSag = 20;

struct Slump {
  Patch lost;
  Patch gained;
  double pixelsPerSecond = 0;  // 0 when nothing in the chunk sags.
};

void mark(Patch& patch, int x, int y, MaterialId material) {
  const Area area = patch.area;
  if (y < area.bottom()) patch.pixels[static_cast<size_t>(y - area.y) * area.width + x - area.x] = material;
}

// A column that hangs in the air gains below what it loses above.
void droop(const Terrain& terrain, Slump& slump, int x, int y, MaterialId material) {
  while (terrain.at(x, y) == material) ++y;
  for (int below = y; below < y + sagDepth && !terrain.isSolid(x, below); ++below)
    mark(slump.gained, x, below, material);
}

Slump slumpOf(const Arena& arena, Area area) {
  const Terrain& terrain = arena.terrain;
  const Area reach{area.x, area.y, area.width, area.height + chunkSide};
  const Patch blank{reach, std::vector<MaterialId>(static_cast<size_t>(reach.width) * reach.height)};
  Slump slump{blank, blank};
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const MaterialId found = terrain.at(x, y);
      const double rate = arena.stuff(found).sagPixelsPerSecond;
      if (rate == 0) continue;
      slump.pixelsPerSecond = std::max(slump.pixelsPerSecond, rate);
      if (!terrain.isSolid(x, y - 1)) droop(terrain, slump, x, y, found);
      if (!terrain.isSolid(x, y - sagDepth) || !terrain.isSolid(x, y - 1) || !terrain.isSolid(x - 2, y) ||
          !terrain.isSolid(x + 2, y))
        mark(slump.lost, x, y, found);
    }
  }
  return slump;
}

}  // namespace

void watchForSag(Arena& arena, Area area) {
  const int across = arena.terrain.chunksAcross();
  for (int row = area.y / chunkSide; row <= (area.bottom() - 1) / chunkSide; ++row) {
    for (int column = area.x / chunkSide; column <= (area.right() - 1) / chunkSide; ++column)
      arena.sagDue.try_emplace(row * across + column, arena.step + stepsBeforeSag);
  }
}

// The chunk that has waited longest, and more only while they turn out to be dry.
void sag(Arena& arena) {
  for (int looks = 0; looks < 8 && !arena.sagDue.empty(); ++looks) {
    const auto first = std::min_element(arena.sagDue.begin(), arena.sagDue.end(),
                                        [](const auto& a, const auto& b) { return a.second < b.second; });
    if (first->second > arena.step) return;
    const int across = arena.terrain.chunksAcross();
    const Area area{first->first % across * chunkSide, first->first / across * chunkSide, chunkSide,
                    chunkSide};
    Slump slump = slumpOf(arena, area);
    if (slump.pixelsPerSecond == 0 || area.y > arena.custardY) {
      arena.sagDue.erase(first);
      continue;
    }
    first->second = arena.step + pixelOf(sagDepth / std::max(slump.pixelsPerSecond, 0.01) * stepsPerSecond);
    const std::array<Edit, 2> edits = {Detach{noBlock, std::move(slump.lost)},
                                       Merge{noBlock, std::move(slump.gained)}};
    alter(arena, edits, nobody);
    return;
  }
}

}  // namespace recre::gouter
