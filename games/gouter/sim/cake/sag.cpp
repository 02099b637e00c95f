#include <cstring>

#include "games/gouter/sim/cake/cake.hpp"
#include "games/gouter/sim/cake/reactions.hpp"

namespace recre::gouter {
namespace {

constexpr int sagDepth = 3;  // Pixels at a time, so that the stream stays thin.
constexpr uint32_t stepsBeforeSag = 20;

struct Slump {
  Patch lost;
  Patch gained;
};

Area areaOfChunk(int column, int row) { return {column * chunkSide, row * chunkSide, chunkSide, chunkSide}; }

// In pixels a second, of the fastest material there.
double sagRateIn(const Arena& arena, Area area) {
  double fastest = 0;
  for (int id = 1; id < material::plate; ++id) {
    const double rate = arena.stuff(id).sagPixelsPerSecond;
    for (int y = area.y; y < area.bottom() && rate > fastest; ++y) {
      if (std::memchr(arena.terrain.row(area.x, y, area.width).data(), id, area.width) != nullptr)
        fastest = rate;
    }
  }
  return fastest;
}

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
      if (arena.stuff(found).sagPixelsPerSecond == 0) continue;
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
    for (int column = area.x / chunkSide; column <= (area.right() - 1) / chunkSide; ++column) {
      if (sagRateIn(arena, overlapOf(areaOfChunk(column, row), area)) > 0)
        arena.sagDue.try_emplace(row * across + column, arena.step + stepsBeforeSag);
    }
  }
}

// One chunk a step: that which has waited longest.
void sag(Arena& arena) {
  const auto first = std::min_element(arena.sagDue.begin(), arena.sagDue.end(),
                                      [](const auto& a, const auto& b) { return a.second < b.second; });
  if (first == arena.sagDue.end() || first->second > arena.step) return;
  const int across = arena.terrain.chunksAcross();
  const Area area =
      overlapOf(areaOfChunk(first->first % across, first->first / across), arena.terrain.area());
  const double rate = sagRateIn(arena, area);
  if (rate == 0 || area.y > arena.custardY) {
    arena.sagDue.erase(first);
    return;
  }
  first->second = arena.step + pixelOf(sagDepth / std::max(rate, 0.01) * stepsPerSecond);
  Slump slump = slumpOf(arena, area);
  const std::array<Edit, 2> edits = {Detach{noBlock, std::move(slump.lost)},
                                     Merge{noBlock, std::move(slump.gained)}};
  alter(arena, edits, nobody);
}

}  // namespace recre::gouter
