#include "games/gardiens/view/landscape/landmarks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "engine/core/noise.hpp"

namespace recre::gardiens {
namespace {

constexpr Bulk lanternBulk{0.3, 1.4};
constexpr Bulk guardianBulk{0.75, 1.8};

// What a prop covers from the south: a box with well rounded corners.
struct Outline {
  Area core;
  double rounding = 0;
};

Outline outlineOf(Vec2 foot, Bulk bulk) {
  constexpr double underFoot = 0.12;
  const double rounding = 0.8 * std::min(bulk.radius, bulk.height / 2);
  const double across = bulk.radius - rounding;
  return {{foot - Vec2{across, bulk.height - rounding}, foot + Vec2{across, underFoot - rounding}}, rounding};
}

bool overlap(const Outline& a, const Outline& b) {
  const Area reach{a.core.min - b.core.max, a.core.max - b.core.min};
  return distanceTo(reach, {}) < a.rounding + b.rounding;
}

bool isClearOfTheGame(const Landscape& land, const Prop& prop, const Outline& outline) {
  const bool swims = prop.kind == PropKind::Reed || prop.kind == PropKind::Lily;
  const auto clearanceAt = [&](Vec2 point) {
    if (!swims) return land.clearanceAt(point);
    return std::min({land.toRoad(point) - 0.2, land.toPedestal(point), land.toCastle(point) - 0.4});
  };
  constexpr double raggedEdge = 0.08;
  const Area& core = outline.core;
  const Vec2 middle = lerp(core.min, core.max, 0.5);
  const double needed = outline.rounding + raggedEdge;
  const double clearance = clearanceAt(middle);
  if (clearance < needed) return false;
  if (clearance > needed + distance(middle, core.max)) return true;
  for (const double y : {core.min.y, middle.y, core.max.y}) {
    if (clearanceAt({core.min.x, y}) < needed || clearanceAt({core.max.x, y}) < needed) return false;
  }
  return true;
}

// A cliff's face hangs south of its edge, so the ground must be level a little way north too.
bool isOnLevelGround(const Landscape& land, const Prop& prop) {
  const double across = bulkOf(prop.kind).radius * (isTree(prop.kind) ? 0.25 : 1);
  const double back = isBuilding(prop.kind) ? -1.6 : -0.9;
  const int terrace = land.terraceAt(prop.at + Vec2{0, 0.15});
  for (const Vec2 offset :
       {Vec2{-across, 0}, Vec2{across, 0}, Vec2{-across, back}, Vec2{across, back}, Vec2{0, back / 2}}) {
    if (land.terraceAt(prop.at + offset) != terrace) return false;
  }
  return true;
}

std::optional<Prop> bestSiteFor(const Landscape& land, PropKind kind, std::span<const Prop> others) {
  const Level& level = land.level();
  const Bulk bulk = bulkOf(kind);
  std::optional<Prop> best;
  double bestRoom = 0;
  for (int row = 0; row < 2 * level.height; ++row) {
    for (int column = 0; column < 2 * level.width; ++column) {
      const Prop prop{.kind = kind, .at = {column / 2.0, row / 2.0}, .variety = level.scenerySeed};
      const Vec2 middle = prop.at - Vec2{0, bulk.height / 2};
      double room = std::min(land.clearanceAt(middle), 0.2 - land.toPlayArea(middle));
      for (const Prop& other : others) room = std::min(room, distance(other.at, prop.at) / 2);
      if (room <= std::max(bestRoom, bulk.radius) || !fits(land, prop, others)) continue;
      best = prop;
      bestRoom = room;
    }
  }
  return best;
}

// Runs of three or four panels, beside some of the road's level stretches.
void addFences(const Landscape& land, std::vector<Prop>& landmarks) {
  Random random(land.level().scenerySeed, 1);
  const std::vector<Prop> buildings = landmarks;
  for (const Path::Segment& stretch : land.road().segments()) {
    const double length = stretch.end - stretch.start;
    if (std::abs(stretch.heading.y) > 0.01 || length < 3 || !random.chance(0.6)) continue;
    const double side = random.chance(0.5) ? -0.95 : 1.5;
    const double start = random.between(0, length - 3);
    std::vector<Prop> run;
    for (int panel = 0; panel < 4; ++panel) {
      const Vec2 at = stretch.from + stretch.heading * (start + panel) + Vec2{0, side};
      const Prop fence{.kind = PropKind::Fence, .at = at, .variety = random.next()};
      if (land.toPlayArea(at) < 0 && fits(land, fence, buildings)) {
        run.push_back(fence);
      } else if (!run.empty()) {
        break;
      }
    }
    if (run.size() >= 2) landmarks.insert(landmarks.end(), run.begin(), run.end());
  }
}

}  // namespace

bool fits(const Landscape& landscape, const Prop& prop, std::span<const Prop> others) {
  const Outline outline = outlineOf(prop.at, bulkOf(prop.kind));
  for (const Vec2 lantern : landscape.level().lanterns) {
    if (overlap(outline, outlineOf(lantern, lanternBulk))) return false;
  }
  // Nothing large crowds a guardian's outline.
  for (const Vec2 pedestal : landscape.pedestals()) {
    if (!isSmallPlant(prop.kind) && overlap(outline, outlineOf(pedestal, guardianBulk))) return false;
  }
  for (const Prop& other : others) {
    // A tree may stand behind a cottage, which then hides a part of it.
    const bool isBehind =
        isTree(prop.kind) && other.kind == PropKind::Cottage && prop.at.y < other.at.y - 1.3;
    if (!isBehind && overlap(outline, outlineOf(other.at, bulkOf(other.kind)))) return false;
  }
  return isClearOfTheGame(landscape, prop, outline) && isOnLevelGround(landscape, prop);
}

std::vector<Prop> landmarksOf(const Landscape& landscape) {
  // Each level tells of one way of life.
  constexpr std::array<std::array<PropKind, 2>, 5> themes = {{
      {PropKind::Ruin, PropKind::Ruin},
      {PropKind::Cottage, PropKind::Garden},
      {PropKind::Camp, PropKind::Shrine},
      {PropKind::Ruin, PropKind::Shrine},
      {PropKind::Cottage, PropKind::Well},
  }};
  std::vector<Prop> landmarks;
  const auto& theme = themes[landscape.level().scenerySeed % themes.size()];
  std::vector<PropKind> wanted(theme.begin(), theme.end());
  if (landscape.level().era == Era::Cartoon) wanted = {PropKind::Windmill, PropKind::Windmill, theme[1]};
  for (const PropKind kind : wanted) {
    if (auto site = bestSiteFor(landscape, kind, landmarks)) {
      site->variety += landmarks.size();
      landmarks.push_back(*site);
    }
  }
  addFences(landscape, landmarks);
  return landmarks;
}

}  // namespace recre::gardiens
