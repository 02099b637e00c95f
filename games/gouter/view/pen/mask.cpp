#include "games/gouter/view/pen/mask.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace recre::gouter {
namespace {

int texelOf(double place) { return static_cast<int>(std::floor(place)); }

bool isClockwise(const Path& outline) {
  double twiceArea = 0;
  for (size_t i = 0; i < outline.size(); ++i) {
    const Vec2 next = outline[(i + 1) % outline.size()];
    twiceArea += outline[i].x * next.y - next.x * outline[i].y;
  }
  return twiceArea > 0;
}

}  // namespace

gfx::Rect areaAround(const std::vector<Path>& paths, double margin) {
  Vec2 low(std::numeric_limits<double>::max());
  Vec2 high = -low;
  for (const Path& path : paths) {
    for (const Vec2 point : path) {
      low = {std::min(low.x, point.x), std::min(low.y, point.y)};
      high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
  }
  if (low.x > high.x) return {};
  const int left = texelOf(low.x - margin);
  const int top = texelOf(low.y - margin);
  return {left, top, texelOf(high.x + margin) + 1 - left, texelOf(high.y + margin) + 1 - top};
}

// Each edge leaves the change of cover that it causes, and a running sum along each row gives the cover.
Mask Mask::ofShapes(const std::vector<Path>& outlines) {
  Mask mask(areaAround(outlines, 2));
  const Vec2 corner{mask.area_.x, mask.area_.y};
  for (const Path& outline : outlines) {
    // All wind the same way, so that where two overlap they add up.
    const double sign = isClockwise(outline) ? -1 : 1;
    for (size_t i = 0; i < outline.size(); ++i)
      mask.addEdge(outline[i] - corner, outline[(i + 1) % outline.size()] - corner, sign);
  }
  for (auto cell = mask.cover_.begin(); cell != mask.cover_.end();) {
    float sum = 0;
    for (const auto end = cell + mask.area_.width; cell != end; ++cell) {
      sum += *cell;
      *cell = std::abs(sum) < 0.002F ? 0 : std::min(std::abs(sum), 1.F);
    }
  }
  return mask;
}

void Mask::addEdge(Vec2 from, Vec2 to, double sign) {
  if (from.y == to.y) return;
  if (from.y > to.y) {
    std::swap(from, to);
    sign = -sign;
  }
  const double slope = (to.x - from.x) / (to.y - from.y);
  for (int row = texelOf(from.y); row < to.y; ++row) {
    const double top = std::max<double>(row, from.y);
    const double height = std::min<double>(row + 1, to.y) - top;
    // A shallow edge is cut into pieces no wider than a texel.
    const int pieces = 1 + static_cast<int>(std::abs(slope) * height);
    const double share = sign * height / pieces;
    for (int piece = 0; piece < pieces; ++piece) {
      const double x = from.x + slope * (top - from.y + height * (piece + 0.5) / pieces);
      const int column = texelOf(x);
      const size_t index = static_cast<size_t>(row) * area_.width + column;
      cover_[index] += static_cast<float>(share * (column + 1 - x));
      cover_[index + 1] += static_cast<float>(share * (x - column));
    }
  }
}

void Mask::addStroke(Vec2 from, Vec2 to, double fromRadius, double toRadius) {
  const double reach = std::max(fromRadius, toRadius) + 0.5;
  const int left = std::max(area_.x, texelOf(std::min(from.x, to.x) - reach));
  const int right = std::min(area_.right(), texelOf(std::max(from.x, to.x) + reach) + 1);
  const int top = std::max(area_.y, texelOf(std::min(from.y, to.y) - reach));
  const int bottom = std::min(area_.bottom(), texelOf(std::max(from.y, to.y) + reach) + 1);
  const double wayX = to.x - from.x;
  const double wayY = to.y - from.y;
  const double perLength = 1 / std::max(wayX * wayX + wayY * wayY, 1e-9);
  for (int y = top; y < bottom; ++y) {
    float* row = &cover_[static_cast<size_t>(y - area_.y) * area_.width];
    for (int x = left; x < right; ++x) {
      float& cover = row[x - area_.x];
      if (cover >= 1) continue;
      const double placeX = x + 0.5 - from.x;
      const double placeY = y + 0.5 - from.y;
      const double share = std::clamp((placeX * wayX + placeY * wayY) * perLength, 0.0, 1.0);
      const double offX = placeX - wayX * share;
      const double offY = placeY - wayY * share;
      const double depth =
          fromRadius + (toRadius - fromRadius) * share - std::sqrt(offX * offX + offY * offY);
      cover = std::max(cover, static_cast<float>(std::min(depth + 0.5, 1.0)));
    }
  }
}

}  // namespace recre::gouter
