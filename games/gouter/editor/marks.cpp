#include "games/gouter/editor/marks.hpp"

#include <algorithm>
#include <cmath>

#include "games/gouter/terrain/edits.hpp"

namespace recre::gouter {
namespace {

bool mayCover(const Mark& mark, MaterialId old) {
  return !mark.isInlaid || (old != material::empty && old != material::plate);
}

void markRow(Terrain& terrain, const Mark& mark, Area row) {
  const Area inside = overlapOf(row, terrain.area());
  if (inside.isEmpty()) return;
  const auto before = terrain.row(inside.x, inside.y, inside.width);
  std::vector<MaterialId> after(before.size());
  std::transform(before.begin(), before.end(), after.begin(),
                 [&](MaterialId old) { return mayCover(mark, old) ? mark.material : old; });
  terrain.paintRow(inside.x, inside.y, after);
}

Area rowOfOval(Area box, int y) {
  const double down = (2.0 * (y - box.y) + 1) / box.height - 1;
  const auto inset = static_cast<int>(std::lround(box.width * (1 - std::sqrt(1 - down * down)) / 2));
  return {box.x + inset, y, box.width - 2 * inset, 1};
}

void flood(Terrain& terrain, const Mark& mark) {
  const MaterialId old = terrain.at(mark.to.x, mark.to.y);
  if (old == mark.material || !mayCover(mark, old)) return;
  const auto isOld = [&](int x, int y) {
    return x >= 0 && y >= 0 && x < terrain.width() && y < terrain.height() && terrain.at(x, y) == old;
  };
  std::vector<glm::ivec2> seeds = {mark.to};
  while (!seeds.empty()) {
    const glm::ivec2 seed = seeds.back();
    seeds.pop_back();
    if (!isOld(seed.x, seed.y)) continue;
    int left = seed.x;
    int right = seed.x;
    while (isOld(left - 1, seed.y)) --left;
    while (isOld(right, seed.y)) ++right;
    terrain.paint({left, seed.y, right - left, 1}, mark.material);
    for (const int y : {seed.y - 1, seed.y + 1}) {
      for (int x = left; x < right; ++x) {
        if (isOld(x, y) && (x == left || !isOld(x - 1, y))) seeds.emplace_back(x, y);
      }
    }
  }
}

void markOnce(Terrain& terrain, const Mark& mark) {
  if (mark.shape == MarkShape::Flood) return flood(terrain, mark);
  const Stroke stroke{mark.from.x, mark.from.y, mark.shape == MarkShape::Line ? mark.radius : 0,
                      mark.to.x - mark.from.x, mark.to.y - mark.from.y};
  const Area box = boundsOf(stroke);
  const Area rows = overlapOf(box, terrain.area());
  for (int y = rows.y; y < rows.bottom(); ++y) {
    if (mark.shape == MarkShape::Line) markRow(terrain, mark, rowOf(stroke, y));
    if (mark.shape == MarkShape::Box) markRow(terrain, mark, {box.x, y, box.width, 1});
    if (mark.shape == MarkShape::Oval) markRow(terrain, mark, rowOfOval(box, y));
  }
}

}  // namespace

void makeMark(Terrain& terrain, const Mark& mark) {
  markOnce(terrain, mark);
  if (!mark.isMirrored) return;
  Mark twin = mark;
  twin.from.x = terrain.width() - 1 - mark.from.x;
  twin.to.x = terrain.width() - 1 - mark.to.x;
  markOnce(terrain, twin);
}

}  // namespace recre::gouter
