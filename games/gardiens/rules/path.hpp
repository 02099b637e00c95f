// The monsters' road: straight segments, measured from its start.
#pragma once

#include <cstddef>
#include <vector>

#include "engine/core/vec2.hpp"

namespace recre::gardiens {

// A straight stretch of the path, shifted sideways for one walker.
struct Lane {
  Vec2 origin{};   // Where it would pass at 0 cells travelled.
  Vec2 heading{};  // One cell long.
  double end = 0;  // Cells travelled at its far end.

  [[nodiscard]] Vec2 pointAt(double travelled) const { return origin + heading * travelled; }
};

class Path {
 public:
  struct Segment {
    Vec2 from{};
    Vec2 heading{};  // One cell long.
    double start = 0;
    double end = 0;

    // `offset` is to the walker's right.
    [[nodiscard]] Lane lane(double offset) const {
      return {from - heading * start + Vec2{-heading.y, heading.x} * offset, heading, end};
    }
    [[nodiscard]] Vec2 pointAt(double travelled, double offset) const {
      return lane(offset).pointAt(travelled);
    }
  };

  // At least two points, and no two equal in a row.
  explicit Path(const std::vector<Vec2>& points);

  [[nodiscard]] double length() const { return segments_.back().end; }
  [[nodiscard]] const std::vector<Segment>& segments() const { return segments_; }

  // The search starts from `near`, so following a walker costs nothing.
  [[nodiscard]] size_t segmentAt(double travelled, size_t near = 0) const {
    while (travelled > segments_[near].end && near + 1 < segments_.size()) ++near;
    while (travelled < segments_[near].start && near > 0) --near;
    return near;
  }

  // Both keep `travelled` between the path's ends.
  [[nodiscard]] Vec2 pointAt(double travelled, double offset = 0) const;
  [[nodiscard]] Vec2 headingAt(double travelled) const;

  // From `point` to the centre line.
  [[nodiscard]] double distanceTo(Vec2 point) const;

  // How much path lies within `range` of `point`, sampled every tenth of a cell.
  [[nodiscard]] double lengthWithin(Vec2 point, double range) const;

 private:
  std::vector<Segment> segments_;
};

}  // namespace recre::gardiens
