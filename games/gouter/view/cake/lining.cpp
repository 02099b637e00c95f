#include "games/gouter/view/cake/lining.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/random.hpp"
#include "games/gouter/view/pen/placement.hpp"

namespace recre::gouter {
namespace {

constexpr int probesPerBlock = 100;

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

// `materialAt(x, y, front, back)` gives what a pixel of `lining` becomes, from the cake's and its own.
template <typename MaterialAt>
void repaint(Terrain& lining, const Terrain& terrain, Area wanted, const MaterialAt& materialAt) {
  const Area area = overlapOf(wanted, terrain.area());
  if (area.isEmpty()) return;
  std::vector<MaterialId> line(area.width);
  for (int y = area.y; y < area.bottom(); ++y) {
    const MaterialId* front = terrain.row(area.x, y, area.width).data();
    const MaterialId* back = lining.row(area.x, y, area.width).data();
    MaterialId* painted = line.data();
    for (int i = 0; i < area.width; ++i) painted[i] = materialAt(area.x + i, y, front[i], back[i]);
    lining.paintRow(area.x, y, line);
  }
}

// Knitting has no inside, and what sags would leave a trail.
bool hasInside(const Material& material) {
  return material.exists && !material.isFlammable && material.sagPixelsPerSecond == 0;
}

MaterialId materialNear(const Terrain& terrain, Vec2 place) {
  return place.x < 0 || place.y < 0 ? material::empty
                                    : terrain.at(static_cast<int>(place.x), static_cast<int>(place.y));
}

}  // namespace

Lining::Lining(const Materials& materials) {
  std::transform(materials.begin(), materials.end(), hasInside_.begin(), hasInside);
}

void Lining::serve(const Sight& sight) {
  const Terrain& terrain = sight.terrain;
  carried_.clear();
  // Whoever comes in after a fall cannot know where the inside went, and does without.
  const auto now = terrain.pixels();
  const auto atFirst = sight.untouched.pixels();
  const bool hasOnlyBeenDug =
      sight.blocks.empty() && sight.untouched.area() == terrain.area() &&
      std::equal(now.begin(), now.end(), atFirst.begin(), [this](MaterialId front, MaterialId back) {
        return back != material::empty || !hasInside_[front];
      });
  pixels_ = hasOnlyBeenDug ? sight.untouched : Terrain(terrain.width(), terrain.height());
}

void Lining::copySolid(const Terrain& terrain, Area area) {
  repaint(pixels_, terrain, area, [this](int /*x*/, int /*y*/, MaterialId front, MaterialId back) {
    return hasInside_[front] ? front : back;
  });
}

Lining::Carried Lining::lift(const Patch& patch, const Terrain& terrain) {
  const Area& area = patch.area;
  const Vec2 half = Vec2{area.width, area.height} / 2.0;
  Carried carried{.pose = {.position = Vec2{area.x, area.y} + half}};
  std::vector<Span> rows(area.height);
  std::vector<Span> columns(area.width);
  for (int y = 0; y < area.height; ++y) {
    const MaterialId* line = patch.pixels.data() + static_cast<size_t>(y) * area.width;
    Span row;
    for (int x = 0; x < area.width; ++x) {
      if (line[x] == material::empty) continue;
      row.hold(x);
      columns[x].hold(y);
    }
    rows[y] = row;
  }
  Random random;
  for (int probe = 0; probe < probesPerBlock; ++probe) {
    const int x = random.below(area.width);
    const int y = random.below(area.height);
    if (patch.pixels[static_cast<size_t>(y) * area.width + x] != material::empty)
      carried.probes.push_back(Vec2{x, y} - half);
  }

  // It takes all that lies between two of its pixels, across or down.
  std::vector<MaterialId> taken(patch.pixels.size());
  repaint(pixels_, terrain, area, [&](int x, int y, MaterialId front, MaterialId back) {
    if (back == material::empty || front != material::empty) return back;
    const int column = x - area.x;
    const int row = y - area.y;
    if (!rows[row].contains(column) && !columns[column].contains(row)) return back;
    taken[static_cast<size_t>(row) * area.width + column] = back;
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
  const Placement undone = Placement{half}.turned(-carried.pose.angle).at(Vec2{0.5} - placed.origin);
  repaint(pixels_, terrain, {corner.x, corner.y, size.x, size.y},
          [&](int x, int y, MaterialId front, MaterialId back) {
            if (front != material::empty || back != material::empty) return back;
            return materialNear(carried.pixels, undone.apply({x, y}));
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
