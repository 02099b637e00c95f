#include "games/gouter/view/cake/lining.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "games/gouter/view/pen/placement.hpp"

namespace recre::gouter {
namespace {

constexpr size_t probesPerBlock = 40;

// From the first solid pixel of a line to just after its last.
struct Span {
  int from = 1 << 30;
  int to = 0;

  void hold(int place) {
    from = std::min(from, place);
    to = std::max(to, place + 1);
  }
  [[nodiscard]] bool contains(int place) const { return place >= from && place < to; }
};

// `materialAt(x, y)` gives what a pixel becomes.
template <typename MaterialAt>
void repaint(Terrain& terrain, Area wanted, const MaterialAt& materialAt) {
  const Area area = overlapOf(wanted, terrain.area());
  if (area.isEmpty()) return;
  std::vector<MaterialId> line(area.width);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) line[x - area.x] = materialAt(x, y);
    terrain.paintRow(area.x, y, line);
  }
}

MaterialId materialNear(const Terrain& terrain, Vec2 place) {
  return place.x < 0 || place.y < 0 ? material::empty
                                    : terrain.at(static_cast<int>(place.x), static_cast<int>(place.y));
}

}  // namespace

void Lining::serve(const Sight& sight) {
  const Terrain& terrain = sight.terrain;
  carried_.clear();
  pixels_ = sight.untouched.area() == terrain.area() ? sight.untouched : terrain;
  // Whoever comes in mid-round has not seen what fell, so only what is under some cake is kept.
  std::vector<uint8_t> isCovered(terrain.width());
  repaint(pixels_, terrain.area(), [&](int x, int y) {
    if (terrain.isSolid(x, y)) isCovered[x] = 1;
    return isCovered[x] == 1 ? pixels_.at(x, y) : material::empty;
  });
}

void Lining::copySolid(const Terrain& terrain, Area area) {
  repaint(pixels_, area, [&](int x, int y) {
    const MaterialId now = terrain.at(x, y);
    const MaterialId before = pixels_.at(x, y);
    if (now == material::empty || now == before) return before;
    // Knitting has no inside, and what sags would leave a trail.
    const Material& material = (*materials_)[now];
    return material.isFlammable || material.sagPixelsPerSecond > 0 ? before : now;
  });
}

Lining::Carried Lining::lift(const Patch& patch, const Terrain& terrain) {
  const Area& area = patch.area;
  const Vec2 half = Vec2{area.width, area.height} / 2.0;
  Carried carried{.pose = {.position = Vec2{area.x, area.y} + half}};
  std::vector<Span> rows(area.height);
  std::vector<Span> columns(area.width);
  const size_t probeSpacing = patch.pixels.size() / probesPerBlock + 1;
  size_t nextProbe = 0;
  size_t index = 0;
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < area.width; ++x, ++index) {
      if (patch.pixels[index] == material::empty) continue;
      rows[y].hold(x);
      columns[x].hold(y);
      if (index < nextProbe) continue;
      carried.probes.push_back(Vec2{x, y} - half);
      nextProbe = index + probeSpacing;
    }
  }

  // It takes all that lies between two of its pixels, across or down.
  std::vector<MaterialId> taken(patch.pixels.size());
  repaint(pixels_, area, [&](int x, int y) {
    const int column = x - area.x;
    const int row = y - area.y;
    const bool isWithin = rows[row].contains(column) || columns[column].contains(row);
    if (!isWithin || terrain.isSolid(x, y)) return pixels_.at(x, y);
    taken[static_cast<size_t>(row) * area.width + column] = pixels_.at(x, y);
    return material::empty;
  });
  carried.pixels = Terrain(area.width, area.height, std::move(taken));
  return carried;
}

void Lining::setDown(const Carried& carried, const Terrain& terrain) {
  const Placement placed = Placement{carried.pose.position}.turned(carried.pose.angle);
  const auto joined = std::count_if(carried.probes.begin(), carried.probes.end(), [&](Vec2 probe) {
    return materialNear(terrain, placed.apply(probe)) != material::empty;
  });
  if (2 * static_cast<size_t>(joined) <= carried.probes.size()) return;  // It sank, or fell to crumbs.

  const Vec2 half = Vec2{carried.pixels.width(), carried.pixels.height()} / 2.0;
  const Vec2 reach{std::abs(placed.across.x) * half.x + std::abs(placed.down.x) * half.y,
                   std::abs(placed.across.y) * half.x + std::abs(placed.down.y) * half.y};
  const glm::ivec2 corner(placed.origin - reach);
  const glm::ivec2 size(2.0 * reach);
  const Placement back = Placement{half}.turned(-carried.pose.angle).at(Vec2{0.5} - placed.origin);
  repaint(pixels_, {corner.x, corner.y, size.x, size.y}, [&](int x, int y) {
    if (terrain.isSolid(x, y)) return pixels_.at(x, y);
    const MaterialId brought = materialNear(carried.pixels, back.apply({x, y}));
    return brought == material::empty ? pixels_.at(x, y) : brought;
  });
}

void Lining::follow(const Sight& sight) {
  if (stale_.isAnother(sight)) serve(sight);
  for (const auto& [block, patch] : sight.blocks) {
    if (!carried_.contains(block)) carried_.emplace(block, lift(patch, sight.terrain));
  }
  for (const BlockPose& pose : sight.scene.blocks) {
    if (const auto found = carried_.find(pose.block); found != carried_.end()) found->second.pose = pose;
  }
  for (const auto& [block, carried] : carried_) {
    if (!sight.blocks.contains(block)) setDown(carried, sight.terrain);
  }
  std::erase_if(carried_, [&sight](const auto& entry) { return !sight.blocks.contains(entry.first); });
  for (const Area& area : stale_.take(sight)) copySolid(sight.terrain, area);
}

const Terrain& Lining::ofBlock(BlockId block) const {
  const auto found = carried_.find(block);
  return found == carried_.end() ? none_ : found->second.pixels;
}

}  // namespace recre::gouter
