#include "games/gardiens/rules/path.hpp"

#include <algorithm>
#include <cassert>

namespace recre::gardiens {

Path::Path(const std::vector<Vec2>& points) {
  assert(points.size() >= 2);
  double travelled = 0;
  for (size_t index = 1; index < points.size(); ++index) {
    const Vec2 from = points[index - 1];
    const double span = distance(from, points[index]);
    segments_.push_back({from, (points[index] - from) / span, travelled, travelled + span});
    travelled += span;
  }
}

Vec2 Path::pointAt(double travelled, double offset) const {
  return segments_[segmentAt(travelled)].pointAt(std::clamp(travelled, 0.0, length()), offset);
}

Vec2 Path::headingAt(double travelled) const { return segments_[segmentAt(travelled)].heading; }

double Path::distanceTo(Vec2 point) const {
  double nearest = distanceSquared(point, segments_.front().from);
  for (const Segment& segment : segments_) {
    const double abreast = segment.start + dot(point - segment.from, segment.heading);
    const Vec2 foot = segment.pointAt(std::clamp(abreast, segment.start, segment.end), 0);
    nearest = std::min(nearest, distanceSquared(point, foot));
  }
  return std::sqrt(nearest);
}

double Path::lengthWithin(Vec2 point, double range) const {
  constexpr double samplesPerCell = 10;
  int inside = 0;
  size_t segment = 0;
  for (int sample = 0; sample / samplesPerCell < length(); ++sample) {
    const double travelled = sample / samplesPerCell;
    segment = segmentAt(travelled, segment);
    if (isWithin(segments_[segment].pointAt(travelled, 0), point, range)) ++inside;
  }
  return inside / samplesPerCell;
}

}  // namespace recre::gardiens
