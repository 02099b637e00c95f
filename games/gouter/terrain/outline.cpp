#include "games/gouter/terrain/outline.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace recre::gouter {
namespace {

constexpr double outlineTolerance = 0.9;  // Pixels: enough to turn a staircase into a slope.

// A line keeps the point this many steps from a seam, which the next chunk can find without tracing it all.
constexpr size_t seamSteps = 3;
static_assert(2 * seamSteps + 2 <= outlineReach);

// A step along the side of a pixel, with cake on its right, that has arrived at the corner (x, y). Each
// corner is one of the marching squares, and the middles of the steps are their points.
struct Step {
  int x = 0;
  int y = 0;
  int dx = 0;
  int dy = 0;

  [[nodiscard]] Vec2 middle() const { return {x - 0.5 * dx, y - 0.5 * dy}; }
  [[nodiscard]] Step turnedRight() const { return {x - dy, y + dx, -dy, dx}; }
  [[nodiscard]] Step turnedLeft() const { return {x + dy, y - dx, dy, -dx}; }
  [[nodiscard]] Step straightOn() const { return {x + dx, y + dy, dx, dy}; }
  [[nodiscard]] Step reversed() const { return {x - dx, y - dy, -dx, -dy}; }
  bool operator==(const Step&) const = default;
};

// The solid pixels of a chunk and of those within reach of it, to read without any test of bounds.
class Window {
 public:
  Window(const Terrain& terrain, int column, int row)
      : left_((column - 1) * chunkSide), top_(row * chunkSide - outlineReach) {
    const int bottom = std::min(top_ + height, terrain.height());
    for (int near = std::max(column - 1, 0); near < std::min(column + 2, terrain.chunksAcross()); ++near) {
      for (int y = std::max(top_, 0); y < bottom;) {
        const int count = std::min(bottom - y, chunkSide - y % chunkSide);
        const auto& solid = terrain.bits(near, y / chunkSide).solid;
        std::copy_n(solid.begin() + y % chunkSide, count, words_[near - column + 1].begin() + (y - top_));
        y += count;
      }
    }
  }

  [[nodiscard]] bool hasCakeOnRight(Step step) const {
    const auto x = static_cast<unsigned>(step.x - left_ - (step.dx + step.dy > 0 ? 1 : 0));
    const auto y = static_cast<unsigned>(step.y - top_ - (step.dy > step.dx ? 1 : 0));
    return (words_[x / chunkSide][y] >> (x % chunkSide) & 1U) != 0;
  }
  [[nodiscard]] bool hasCakeOnLeft(Step step) const { return hasCakeOnRight(step.reversed()); }
  [[nodiscard]] bool isOnEdge(Step step) const { return hasCakeOnRight(step) && !hasCakeOnLeft(step); }

  // Pixels that touch only by a corner are not joined.
  [[nodiscard]] Step stepOn(Step step) const {
    const Step ahead = step.straightOn();
    if (!hasCakeOnRight(ahead)) return step.turnedRight();
    return hasCakeOnLeft(ahead) ? step.turnedLeft() : ahead;
  }

  // For a reversed step, which has the cake on its left.
  [[nodiscard]] Step stepBack(Step step) const {
    const Step ahead = step.straightOn();
    if (!hasCakeOnLeft(ahead)) return step.turnedLeft();
    return hasCakeOnRight(ahead) ? step.turnedRight() : ahead;
  }

 private:
  static constexpr int height = chunkSide + 2 * outlineReach;

  int left_;
  int top_;
  std::array<std::array<uint64_t, height>, 3> words_{};
};

// The last chunks also have the corners on the map's right and bottom edges.
Area cornersOf(const Terrain& terrain, int column, int row) {
  return {column * chunkSide, row * chunkSide, chunkSide + (column == terrain.chunksAcross() - 1 ? 1 : 0),
          chunkSide + (row == terrain.chunksDown() - 1 ? 1 : 0)};
}

bool arrivesIn(Step step, Area corners) {
  return step.x >= corners.x && step.y >= corners.y && step.x < corners.right() && step.y < corners.bottom();
}

// The first point that is kept beyond the seam which `step` has just crossed.
template <typename Advance>
Vec2 pointBeyond(const Terrain& terrain, Step step, Advance advance) {
  const Area corners = cornersOf(terrain, std::min(step.x / chunkSide, terrain.chunksAcross() - 1),
                                 std::min(step.y / chunkSide, terrain.chunksDown() - 1));
  Vec2 kept{};
  for (size_t count = 1; count < 2 * seamSteps; ++count) {
    step = advance(step);
    if (!arrivesIn(step, corners)) return step.middle();
    if (count == seamSteps) kept = step.middle();
  }
  return kept;
}

struct Furthest {
  size_t index = 0;
  double squared = 0;
};

// From the segment between the first and the last.
Furthest furthestOf(std::span<const Vec2> points) {
  const Vec2 chord = points.back() - points.front();
  const double inverse = chord == Vec2{} ? 0 : 1 / dot(chord, chord);
  Furthest furthest;
  for (size_t index = 1; index + 1 < points.size(); ++index) {
    const Vec2 offset = points[index] - points.front();
    const double squared =
        distanceSquared(offset, chord * std::clamp(dot(offset, chord) * inverse, 0.0, 1.0));
    if (squared > furthest.squared) furthest = {index, squared};
  }
  return furthest;
}

// Douglas-Peucker. Appends all that is kept but the last point. The first `forcedSplits` levels split
// whatever the tolerance.
void simplify(std::span<const Vec2> points, std::vector<Vec2>& kept, int forcedSplits = 0) {
  if (points.size() < 2) return;
  const Furthest furthest = furthestOf(points);
  if (furthest.squared <= (forcedSplits > 0 ? 0 : outlineTolerance * outlineTolerance)) {
    kept.push_back(points.front());
    return;
  }
  simplify(points.first(furthest.index + 1), kept, forcedSplits - 1);
  simplify(points.subspan(furthest.index), kept, forcedSplits - 1);
}

void dropPointsInLine(std::vector<Vec2>& points) {
  size_t count = 1;
  for (size_t index = 1; index + 1 < points.size(); ++index) {
    const Vec2 in = points[index] - points[count - 1];
    const Vec2 out = points[index + 1] - points[index];
    if (in.x * out.y != in.y * out.x || dot(in, out) < 0) points[count++] = points[index];
  }
  points[count] = points.back();
  points.resize(count + 1);
}

class Tracer {
 public:
  Tracer(const Terrain& terrain, int column, int row)
      : terrain_(terrain), window_(terrain, column, row), corners_(cornersOf(terrain, column, row)) {
    const auto& solid = terrain.bits(column, row).solid;
    uint64_t above = row == 0 ? 0 : terrain.bits(column, row - 1).solid.back();
    for (size_t y = 0; y < solid.size(); ++y) {
      floorsLeft_[y] = solid[y] & ~above;
      above = solid[y];
    }
  }

  std::vector<Outline> trace() {
    for (int x = corners_.x; x < corners_.right(); ++x) {
      tryEntry({x, corners_.y, 0, 1});
      tryEntry({x, corners_.bottom() - 1, 0, -1});
    }
    for (int y = corners_.y; y < corners_.bottom(); ++y) {
      tryEntry({corners_.x, y, 1, 0});
      tryEntry({corners_.right() - 1, y, -1, 0});
    }
    // Every loop has a floor somewhere, and no line has walked on it.
    for (int y = 0; y < chunkSide; ++y) {
      while (floorsLeft_[y] != 0) {
        traceLoop({corners_.x + std::countr_zero(floorsLeft_[y]) + 1, corners_.y + y, 1, 0});
      }
    }
    return std::move(outlines_);
  }

 private:
  // Lists the points from `start` until it leaves the chunk or comes round. Returns the last step.
  Step follow(Step start) {
    points_.reserve(size_t{4} * chunkSide);
    points_.assign(1, start.middle());
    Step step = start;
    do {
      step = window_.stepOn(step);
      points_.push_back(step.middle());
      if (step.dx == 1) floorsLeft_[step.y - corners_.y] &= ~(uint64_t{1} << (step.x - 1 - corners_.x));
    } while (arrivesIn(step, corners_) && step != start);
    return step;
  }

  void tryEntry(Step entry) {
    if (window_.isOnEdge(entry)) traceLine(entry);
  }

  void traceLine(Step entry) {
    const Step exit = follow(entry);
    Outline line{.points = {points_.front()},
                 .before = pointBeyond(terrain_, entry.reversed(),
                                       [this](Step step) { return window_.stepBack(step); }),
                 .after = pointBeyond(terrain_, exit, [this](Step step) { return window_.stepOn(step); })};
    if (points_.size() > 2 * seamSteps) {
      const auto middle = std::span(points_).subspan(seamSteps, points_.size() - 2 * seamSteps);
      simplify(middle, line.points);
      line.points.push_back(middle.back());
    }
    line.points.push_back(points_.back());
    dropPointsInLine(line.points);
    outlines_.push_back(std::move(line));
  }

  void traceLoop(Step start) {
    follow(start);
    Outline loop{.isLoop = true};
    simplify(points_, loop.points, 2);  // Even a crumb keeps an area.
    outlines_.push_back(std::move(loop));
  }

  const Terrain& terrain_;
  Window window_;
  Area corners_;
  std::array<uint64_t, chunkSide> floorsLeft_{};  // The tops of pixels that no outline has passed yet.
  std::vector<Vec2> points_;
  std::vector<Outline> outlines_;
};

}  // namespace

std::vector<Outline> outlinesOf(const Terrain& terrain, int column, int row) {
  return Tracer(terrain, column, row).trace();
}

}  // namespace recre::gouter
