#include "games/gardiens/view/acting/route.hpp"

#include <algorithm>

#include "games/gardiens/view/acting/motion.hpp"

namespace recre::gardiens {
namespace {

constexpr double cornerCells = 0.4;
constexpr double watchCells = 3;

bool isUpright(const Path::Segment& segment) { return std::abs(segment.heading.x) < 0.1; }

Vec2 firstSeenFrom(const Path& path, Vec2 pedestal) {
  constexpr double strideCells = 0.25;
  for (int stride = 0; stride * strideCells < path.length(); ++stride) {
    const Vec2 point = path.pointAt(stride * strideCells);
    if (isWithin(point, pedestal, watchCells)) return point;
  }
  return path.pointAt(0);
}

}  // namespace

Route::Route(const Setup& setup) : path_(setup.path) {
  const auto& segments = path_.segments();
  const auto firstLevel = std::find_if_not(segments.begin(), segments.end(), isUpright);
  bool left = firstLevel != segments.end() && firstLevel->heading.x < 0;
  for (const Path::Segment& segment : segments) {
    if (!isUpright(segment)) left = segment.heading.x < 0;
    facesLeft_.push_back(left);
  }
  for (const Vec2 pedestal : setup.pedestals) watched_.push_back(firstSeenFrom(path_, pedestal));
}

Vec2 Route::pointAt(double travelled, double offset, size_t near) const {
  const auto& segments = path_.segments();
  const size_t index = path_.segmentAt(travelled, near);
  const Path::Segment& own = segments[index];
  const bool isPastHalf = travelled > (own.start + own.end) / 2;
  if (index == (isPastHalf ? segments.size() - 1 : 0)) return own.pointAt(travelled, offset);

  const Path::Segment& before = isPastHalf ? own : segments[index - 1];
  const Path::Segment& after = isPastHalf ? segments[index + 1] : own;
  const double corner = before.end;
  const double radius = std::min({cornerCells, (corner - before.start) / 2, (after.end - corner) / 2});
  if (std::abs(travelled - corner) >= radius) return own.pointAt(travelled, offset);

  // A quadratic curve whose middle control point is where the two lanes would meet.
  const double share = (travelled - corner + radius) / (2 * radius);
  const Vec2 control = before.pointAt(corner, offset) + after.pointAt(corner, offset) - after.from;
  return lerp(lerp(before.pointAt(corner - radius, offset), control, share),
              lerp(control, after.pointAt(corner + radius, offset), share), share);
}

Vec2 Route::headingAt(double travelled, size_t near) const {
  return directionOf(pointAt(travelled - cornerCells, 0, near), pointAt(travelled + cornerCells, 0, near));
}

double Route::travelledAt(Vec2 point) const {
  double nearest = 0;
  for (const Path::Segment& segment : path_.segments()) {
    const double along = segment.start + dot(point - segment.from, segment.heading);
    const double travelled = std::clamp(along, segment.start, segment.end);
    if (distanceSquared(path_.pointAt(travelled), point) < distanceSquared(path_.pointAt(nearest), point))
      nearest = travelled;
  }
  return nearest;
}

bool Route::facesLeft(double travelled, size_t near) const {
  return facesLeft_[path_.segmentAt(travelled, near)];
}

}  // namespace recre::gardiens
