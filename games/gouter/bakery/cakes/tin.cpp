#include "games/gouter/bakery/cakes/tin.hpp"

#include <algorithm>
#include <map>

#include "games/gouter/terrain/loose.hpp"
#include "games/gouter/view/pen/mask.hpp"

namespace recre::gouter {
namespace {

// The commonest material within two pixels.
MaterialId commonestAround(const Terrain& terrain, int x, int y) {
  std::map<MaterialId, int> counts;
  for (int dy = -2; dy <= 2; ++dy) {
    for (int dx = -2; dx <= 2; ++dx) ++counts[terrain.at(x + dx, std::min(y + dy, terrain.height() - 1))];
  }
  const auto isRarer = [](const auto& a, const auto& b) { return a.second < b.second; };
  return std::max_element(counts.begin(), counts.end(), isRarer)->first;
}

}  // namespace

size_t Tin::indexOf(int x, int y) const {
  return static_cast<size_t>(y) * width + (isMirrored_ ? width - 1 - x : x);
}

void Tin::paint(const Path& shape, MaterialId material, const std::function<bool(int, int)>& isAllowed) {
  const Mask mask = Mask::ofShapes({shape});
  const gfx::Rect bounds = mask.area();
  const Area area = overlapOf({bounds.x, bounds.y, bounds.width, bounds.height}, {0, 0, width, height});
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (mask.at(x, y) >= 0.5F && isAllowed(x, y)) pixels_[indexOf(x, y)] = material;
    }
  }
}

void Tin::put(const Path& shape, MaterialId material) {
  paint(shape, material, [&](int x, int y) { return pixels_[indexOf(x, y)] != material::plate; });
}

void Tin::putBehind(const Path& shape, MaterialId material) { replace(shape, material::empty, material); }

void Tin::inlay(const Path& shape, const Path& within, MaterialId material) {
  const Mask limit = Mask::ofShapes({within});
  paint(shape, material,
        [&](int x, int y) { return limit.at(x, y) >= 0.5F && pixels_[indexOf(x, y)] != material::plate; });
}

void Tin::replace(const Path& shape, MaterialId old, MaterialId material) {
  paint(shape, material, [&](int x, int y) { return pixels_[indexOf(x, y)] == old; });
}

void Tin::onBothSides(const std::function<void()>& work) {
  work();
  isMirrored_ = true;
  work();
  isMirrored_ = false;
}

double Tin::groundUnder(Vec2 point) const {
  int y = static_cast<int>(point.y);
  while (y < height && pixels_[indexOf(static_cast<int>(point.x), y)] == material::empty) ++y;
  return y;
}

double Tin::wallAfter(Vec2 point) const {
  int x = static_cast<int>(point.x);
  while (x < width && pixels_[indexOf(x, static_cast<int>(point.y))] == material::empty) ++x;
  return x;
}

Terrain Tin::turnOut() const {
  const Terrain rough(width, height, pixels_);
  std::vector<MaterialId> smooth = pixels_;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const MaterialId own = rough.at(x, y);
      const bool isAtEdge = own != rough.at(x - 1, y) || own != rough.at(x + 1, y) ||
                            own != rough.at(x, y - 1) || own != rough.at(x, y + 1);
      if (isAtEdge) smooth[indexOf(x, y)] = commonestAround(rough, x, y);
    }
  }
  // Anything larger is a mistake in the recipe, for `recre gouter check` to report.
  constexpr size_t runsOfSliver = 8;
  Terrain cake(width, height, std::move(smooth));
  for (const auto& runs : LooseFinder().findRuns(cake, cake.area())) {
    if (runs.size() > runsOfSliver) continue;
    for (const Area& run : runs) cake.paint(run, material::empty);
  }
  return cake;
}

}  // namespace recre::gouter
