#include "games/gardiens/view/landscape/landscape.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/noise.hpp"
#include "engine/core/shares.hpp"

namespace recre::gardiens {
namespace {

enum Topic : uint32_t { Shore = 1, Hills, Bumps, Groves };

constexpr double farAway = 1000;

void append(std::vector<Vec2>& points, Vec2 point) {
  if (points.empty() || !isWithin(points.back(), point, 0.01)) points.push_back(point);
}

// From far away to the path's start, winding gently once it is past where monsters walk.
void appendApproach(std::vector<Vec2>& points, const Path::Segment& first) {
  constexpr int bends = 8;
  constexpr double bendLength = 2.5;
  append(points, first.pointAt(-farAway, 0));
  for (int bend = bends; bend > 0; --bend) {
    const double back = bend * bendLength;
    append(points, first.pointAt(-back, std::sin(back / 3) * easedShareOf(back, bendLength, 4 * bendLength)));
  }
  append(points, first.from);
}

// An arc that stays close enough to the corner for walkers to keep to the road.
void appendCorner(std::vector<Vec2>& points, const Path::Segment& in, const Path::Segment& out) {
  constexpr int pieces = 4;
  const double openness = std::sqrt(std::max(0.0, (1 + dot(in.heading, out.heading)) / 2));
  const double reach = std::min({0.1 + openness, (in.end - in.start) / 2, (out.end - out.start) / 2});
  for (int piece = 0; piece <= pieces; ++piece) {
    const double after = static_cast<double>(piece) / pieces;
    const double before = 1 - after;
    const double weight = before * before + 2 * openness * before * after + after * after;
    append(points, out.from + (out.heading * after * after - in.heading * before * before) * reach / weight);
  }
}

Path roadOf(const Setup& setup) {
  const auto& segments = setup.path.segments();
  std::vector<Vec2> points;
  appendApproach(points, segments.front());
  for (size_t index = 1; index < segments.size(); ++index) {
    appendCorner(points, segments[index - 1], segments[index]);
  }
  append(points, setup.level.path.back());
  append(points, setup.level.castle);
  return Path(points);
}

// Like `min`, but two shapes within `blur` of each other flow together.
double merge(double a, double b, double blur) {
  const double overlap = std::max(0.0, 1 - std::abs(a - b) / blur);
  return std::min(a, b) - overlap * overlap * blur / 4;
}

}  // namespace

Side gateSideOf(const Level& level) {
  const Vec2 toGate = level.path.back() - level.castle;
  if (std::abs(toGate.x) >= std::abs(toGate.y)) return toGate.x <= 0 ? Side::West : Side::East;
  return toGate.y < 0 ? Side::North : Side::South;
}

RoadKind roadKindOf(const Level& level) { return static_cast<RoadKind>(hashAt(2, 0, level.scenerySeed) % 3); }

double distanceTo(const Area& area, Vec2 point) {
  const double across = std::max(area.min.x - point.x, point.x - area.max.x);
  const double down = std::max(area.min.y - point.y, point.y - area.max.y);
  return across > 0 && down > 0 ? distance({across, down}, {}) : std::max(across, down);
}

Landscape::Landscape(std::shared_ptr<const Setup> setup) : setup_(std::move(setup)), road_(roadOf(*setup_)) {}

double Landscape::noiseAt(Vec2 point, double size, uint32_t topic) const {
  // Turned, so that the noise's grid does not line up with the map's.
  const Vec2 turned{0.8 * point.x + 0.6 * point.y, 0.8 * point.y - 0.6 * point.x};
  return valueNoise(turned.x / size, turned.y / size, level().scenerySeed * 64 + topic);
}

double Landscape::toRoad(Vec2 point) const { return road_.distanceTo(point) - roadHalfWidth; }

double Landscape::toWater(Vec2 point) const {
  double nearest = farAway;
  for (const Pond& pond : level().ponds)
    nearest = merge(nearest, distance(point, pond.centre) - pond.radius, 0.6);
  // The shore wanders inwards, so that water stays where the rules have it.
  return nearest + 0.35 * noiseAt(point, 1.2, Shore) - 0.05;
}

double Landscape::toPedestal(Vec2 point) const {
  double nearest = farAway * farAway;
  for (const Vec2 pedestal : setup_->pedestals) nearest = std::min(nearest, distanceSquared(point, pedestal));
  return std::sqrt(nearest) - pedestalRadius;
}

double Landscape::toCastle(Vec2 point) const {
  return distanceTo({level().castle - castleHalfWidth, level().castle + castleHalfWidth}, point);
}

double Landscape::toPlayArea(Vec2 point) const {
  return distanceTo({{0, 0}, {level().width, level().height}}, point);
}

double Landscape::clearanceAt(Vec2 point) const {
  // The castle's towers and flags, as they show.
  const Area skyline{level().castle - Vec2{1.75, 3}, level().castle + 1.75};
  return std::min({toRoad(point), toWater(point), toPedestal(point), distanceTo(skyline, point)});
}

double Landscape::heightAt(Vec2 point) const {
  constexpr double pondDepth = 0.5;
  const double shore = toWater(point);
  if (shore < 0) return -pondDepth * easedShareOf(-shore, 0, 0.8) * easedShareOf(toRoad(point), 0.2, 0.5);

  const double outside = toPlayArea(point);
  const double hills = 1.1 * noiseAt(point, 5.5, Hills) + 0.24 * noiseAt(point, 1.7, Bumps);
  // The land climbs northwards, so that its slopes face the camera and hide nothing.
  const double north = easedShareOf(point.y, 0.85 * level().height, 0.1 * level().height);
  const double rim = 0.8 * easedShareOf(outside, -2.5, 3) + 0.1 * std::clamp(-point.y - 2, 0.0, 20.0);
  const double rise = 0.44 * hills + north * (0.26 * hills + rim * (0.3 + hills));
  double height = rise * easedShareOf(clearanceAt(point), 0.4, 2.2);
  // A hero walks anywhere in the play area, so no cliff stands in his way.
  if (level().hero) height = std::min(height, 0.9 * terraceHeight + std::max(0.0, outside - 0.4));
  return height;
}

int Landscape::terraceAt(Vec2 point) const {
  return static_cast<int>(std::max(0.0, heightAt(point)) / terraceHeight);
}

double Landscape::woodsAt(Vec2 point) const {
  const double groves = noiseAt(point, 3.5, Groves);
  const double density = level().treeDensity;
  const double inside = std::min(1.0, density * (1.1 + 7 * easedShareOf(groves, 0.5, 0.8)));
  // The forest leans over the play area's edge, unless the level wants no tree at all.
  const double edge = toPlayArea(point) + (density > 0 ? 2.2 * groves : 0);
  const double glades = 1 - 0.95 * easedShareOf(groves, 0.3, 0.15);
  return std::max(inside, easedShareOf(edge, 0, 1) * glades);
}

}  // namespace recre::gardiens
