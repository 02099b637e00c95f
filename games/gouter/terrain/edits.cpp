#include "games/gouter/terrain/edits.hpp"

#include <algorithm>
#include <cstdlib>
#include <initializer_list>

#include "games/gouter/terrain/run_length.hpp"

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
      const Area row = overlapOf(rowOf(stroke, y), bounds);
      if (row.isEmpty()) continue;
      openRow(row);
      rewrite(row, rule);
      closeRow();
    }
    return change_;
  }

  // `rule(old, patch's)` gives each pixel of the patch its new material.
  template <typename Rule>
  Change patch(const Patch& patch, Rule rule) {
    const Area area = patch.area;
    if (!areInReach({area.x, area.y, area.width, area.height})) return {};
    if (std::ssize(patch.pixels) != area.width * area.height) return {};
    const Area bounds = overlapOf(area, terrain_.area());
    for (int y = bounds.y; y < bounds.bottom(); ++y) {
      auto rest =
          std::span(patch.pixels).subspan((y - area.y) * area.width + bounds.x - area.x, bounds.width);
      openRow({bounds.x, y, bounds.width, 1});
      for (int x = bounds.x, length = 0; !rest.empty(); x += length, rest = rest.subspan(length)) {
        length = static_cast<int>(lengthOfRun(rest));
        const MaterialId piece = rest.front();
        if (piece != material::empty)
          rewrite({x, y, length, 1}, [&](MaterialId old) { return rule(old, piece); });
      }
      closeRow();
    }
    return change_;
  }

 private:
  void openRow(Area row) {
    const auto pixels = terrain_.row(row.x, row.y, row.width);
    line_.assign(pixels.begin(), pixels.end());
    lineX_ = row.x;
    changedInRow_ = {};
  }

  // A run at a time: a cake has few materials in a row.
  template <typename Rule>
  void rewrite(Area part, Rule rule) {
    auto rest = std::span(line_).subspan(part.x - lineX_, part.width);
    for (int x = part.x, length = 0; !rest.empty(); x += length, rest = rest.subspan(length)) {
      length = static_cast<int>(lengthOfRun(rest));
      const MaterialId old = rest.front();
      const MaterialId now = rule(old);
      if (now == old) continue;
      std::fill_n(rest.begin(), length, now);
      change_.lost[old] += length;
      change_.pixels += length;
      changedInRow_ = boundsOf(changedInRow_, {x, part.y, length, 1});
    }
  }

  void closeRow() {
    const Area changed = changedInRow_;
    if (changed.isEmpty()) return;
    change_.area = boundsOf(change_.area, changed);
    terrain_.paintRow(changed.x, changed.y, std::span(line_).subspan(changed.x - lineX_, changed.width));
  }

  Terrain& terrain_;
  std::vector<MaterialId> line_;  // The open row, from `lineX_`.
  int lineX_ = 0;
  Area changedInRow_;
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
    return rewriter.patch(detach.patch, [](MaterialId old, MaterialId /*piece*/) {
      return old == material::plate ? old : material::empty;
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
