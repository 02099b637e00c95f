#include "games/gouter/terrain/edits.hpp"

#include <algorithm>
#include <cstdlib>
#include <initializer_list>

namespace recre::gouter {
namespace {

bool covers(const Stroke& stroke, int x, int y) {
  const int64_t fromX = x - stroke.x;
  const int64_t fromY = y - stroke.y;
  const int64_t dx = stroke.dx;
  const int64_t dy = stroke.dy;
  const int64_t reach = int64_t{stroke.radius} * stroke.radius;
  const int64_t along = fromX * dx + fromY * dy;
  const int64_t length = dx * dx + dy * dy;
  if (along <= 0) return fromX * fromX + fromY * fromY <= reach;
  if (along >= length) return (fromX - dx) * (fromX - dx) + (fromY - dy) * (fromY - dy) <= reach;
  const int64_t across = fromX * dy - fromY * dx;
  return across * across <= reach * length;
}

// The furthest covered pixel from `inside` towards `outside`. A stroke is convex, so halving finds it.
int lastCovered(const Stroke& stroke, int y, int inside, int outside) {
  while (std::abs(outside - inside) > 1) {
    const int middle = inside + (outside - inside) / 2;
    (covers(stroke, middle, y) ? inside : outside) = middle;
  }
  return inside;
}

bool areInReach(std::initializer_list<int> numbers) {
  return std::min(numbers) >= -maxEditReach && std::max(numbers) <= maxEditReach;
}

// Writes rows into a terrain, and counts what they change.
class Rewriter {
 public:
  explicit Rewriter(Terrain& terrain) : terrain_(terrain) {}

  // `rule(old)` gives each pixel of the stroke its new material.
  template <typename Rule>
  Change stroke(const Stroke& stroke, Rule rule) {
    if (!areInReach({stroke.x, stroke.y, stroke.radius, stroke.dx, stroke.dy})) return {};
    const Area bounds = overlapOf(boundsOf(stroke), terrain_.area());
    for (int y = bounds.y; y < bounds.bottom(); ++y) {
      rewrite(overlapOf(rowOf(stroke, y), bounds), [&](MaterialId old, int) { return rule(old); });
    }
    return change_;
  }

  // `rule(old, patch's)` gives each pixel of the patch's area its new material.
  template <typename Rule>
  Change patch(const Patch& patch, Rule rule) {
    const Area area = patch.area;
    if (!areInReach({area.x, area.y, area.width, area.height})) return {};
    if (std::ssize(patch.pixels) != area.width * area.height) return {};
    const Area bounds = overlapOf(area, terrain_.area());
    for (int y = bounds.y; y < bounds.bottom(); ++y) {
      const MaterialId* source = &patch.pixels[(y - area.y) * area.width + bounds.x - area.x];
      rewrite({bounds.x, y, bounds.width, 1},
              [&](MaterialId old, int index) { return rule(old, source[index]); });
    }
    return change_;
  }

 private:
  template <typename Rule>
  void rewrite(Area row, Rule rule) {
    if (row.isEmpty()) return;
    const auto before = terrain_.row(row.x, row.y, row.width);
    line_.resize(row.width);
    MaterialId* after = line_.data();
    for (int index = 0; index < row.width; ++index) after[index] = rule(before[index], index);

    // By runs: one counter raised for each pixel would make every pixel wait for the one before.
    Area changed;
    for (int start = 0, end = 0; start < row.width; start = end) {
      const MaterialId old = before[start];
      const MaterialId now = after[start];
      while (end < row.width && before[end] == old && after[end] == now) ++end;
      if (old == now) continue;
      change_.lost[old] += end - start;
      change_.pixels += end - start;
      changed = boundsOf(changed, {row.x + start, row.y, end - start, 1});
    }
    if (changed.isEmpty()) return;
    change_.area = boundsOf(change_.area, changed);
    terrain_.paintRow(changed.x, row.y, std::span(line_).subspan(changed.x - row.x, changed.width));
  }

  Terrain& terrain_;
  std::vector<MaterialId> line_;
  Change change_;
};

struct EditRules {
  Rewriter rewriter;
  const Materials& materials;

  Change operator()(const Carve& carve) {
    return rewriter.stroke(carve.stroke, [&](MaterialId old) {
      return old != material::plate && materials[old].hardness <= carve.power ? material::empty : old;
    });
  }

  Change operator()(const Fill& fill) {
    return rewriter.stroke(fill.stroke,
                           [&](MaterialId old) { return old == material::empty ? fill.material : old; });
  }

  Change operator()(const Convert& convert) {
    if (convert.from == material::plate) return {};
    return rewriter.stroke(convert.stroke,
                           [&](MaterialId old) { return old == convert.from ? convert.to : old; });
  }

  Change operator()(const Detach& detach) {
    return rewriter.patch(detach.patch, [](MaterialId old, MaterialId piece) {
      return piece == material::empty || old == material::plate ? old : material::empty;
    });
  }

  Change operator()(const Merge& merge) {
    return rewriter.patch(
        merge.patch, [](MaterialId old, MaterialId piece) { return old == material::empty ? piece : old; });
  }
};

}  // namespace

Area boundsOf(const Stroke& stroke) {
  if (stroke.radius < 0) return {};
  return Area{stroke.x + std::min(stroke.dx, 0), stroke.y + std::min(stroke.dy, 0), std::abs(stroke.dx) + 1,
              std::abs(stroke.dy) + 1}
      .grown(stroke.radius);
}

Area rowOf(const Stroke& stroke, int y) {
  if (stroke.radius < 0) return {};
  // The pixel of this row that is nearest the segment is within one of `nearest`.
  const int down = std::clamp(y - stroke.y, std::min(stroke.dy, 0), std::max(stroke.dy, 0));
  const int nearest = stroke.x + (stroke.dy == 0 ? 0 : stroke.dx * down / stroke.dy);
  for (const int inside : {nearest, nearest - 1, nearest + 1}) {
    if (!covers(stroke, inside, y)) continue;
    const Area bounds = boundsOf(stroke);
    const int left = lastCovered(stroke, y, inside, bounds.x - 1);
    return {left, y, lastCovered(stroke, y, inside, bounds.right()) - left + 1, 1};
  }
  return {};
}

Change apply(Terrain& terrain, const Materials& materials, const Edit& edit) {
  return std::visit(EditRules{Rewriter(terrain), materials}, edit);
}

}  // namespace recre::gouter
