#include "games/gardiens/view/voxel/world/terrain.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/core/noise.hpp"
#include "engine/core/shares.hpp"
#include "games/gardiens/view/voxel/models/waymarks.hpp"

namespace recre::gardiens::voxel {
namespace {

enum TerrainTopic : uint32_t {
  Brink = 40,
  Crags,
  Ledges,
  Peaks,
  Ridges,
  Lushness,
  Outcrops,
  Verge,
  Wear,
  Jitter,
  Islets,
  Stain
};

constexpr float pondLevel = -0.15;
constexpr float riverLevel = -1.48;

// Wide terraces two blocks apart, which props were placed on, with a step below some of them.
double terraced(double height) {
  const double terraces = std::max(0.0, height) / Landscape::terraceHeight;
  const bool isStep = terraces < 1 && terraces > 0.72;
  return (2 * std::floor(terraces) + (isStep ? 1 : 0)) / blocksPerCell;
}

// What lies under water, `depth` cells down. Nothing shows through deep water.
Column bedUnder(float level, double depth, double side) {
  const Stuff deeper = depth < 1.3 ? Stuff::MossyRock : Stuff::Unseen;
  return {.top = static_cast<int>(std::floor((level - std::min(depth, 0.81)) / side)),
          .surface = {depth < 0.4 ? Stuff::Sand : deeper},
          .water = level};
}

}  // namespace

Area Terrain::heartOf(const Level& level) {
  return {{-8, -8}, 8.0 * glm::ceil(Vec2{level.width, level.height} / 8.0 + 1.0)};
}

Terrain::Terrain(const Landscape& landscape, std::span<const Prop> props,
                 std::span<const Sightlines> sightlines)
    : land_(landscape),
      blight_(Path(landscape.level().path).pointAt(thresholdOf(landscape) - 1.2)),
      first_(heartOf(landscape.level()).min * double{blocksPerCell}),
      size_(glm::ivec2{heartOf(landscape.level()).max * double{blocksPerCell}} - first_) {
  for (const Prop& prop : props) {
    if (!isBuilding(prop.kind)) continue;
    const Vec2 middle = prop.at - Vec2{0, setBack};
    sites_.push_back({middle, bulkOf(prop.kind).radius + 0.2, terraced(landscape.heightAt(middle))});
  }
  spring_ = findSpring();
  heart_.reserve(static_cast<size_t>(size_.x) * size_.y);
  for (int z = first_.y; z < first_.y + size_.y; ++z) {
    for (int x = first_.x; x < first_.x + size_.x; ++x) {
      Column& column = heart_.emplace_back(survey({x, z}, 1));
      for (const Sightlines& lines : sightlines) {
        const float ceiling = lines.ceilingAt((Vec2{x, z} + 0.5) * double{blockSide});
        if (column.top * blockSide > ceiling) column.top = static_cast<int>(ceiling * blocksPerCell);
      }
    }
  }
}

Column Terrain::columnAt(glm::ivec2 place, int coarseness) const {
  const glm::ivec2 inside = place - first_;
  const bool isKnown =
      coarseness == 1 && inside.x >= 0 && inside.y >= 0 && inside.x < size_.x && inside.y < size_.y;
  return isKnown ? heart_[inside.y * size_.x + inside.x] : survey(place, coarseness);
}

Column Terrain::columnUnder(Vec2 point) const { return columnAt(glm::floor(point * double{blocksPerCell})); }

float Terrain::floorAt(Vec2 point) const {
  const Column column = columnUnder(point);
  return column.isBridged ? 0 : column.water.value_or(column.top * blockSide);
}

std::optional<glm::vec3> Terrain::waterfall() const {
  if (!spring_) return std::nullopt;
  return glm::vec3{spring_->x, riverLevel, brinkAt(spring_->x) + 0.25};
}

// Where the plateau ends, southwards. A hero walks all over the play area, so for him it ends beyond it.
double Terrain::brinkAt(double x) const {
  return land_.level().height + (land_.level().hero ? 0.3 : -1.9) + 1.9 * land_.noiseAt({x, 0}, 4.5, Brink) +
         0.7 * land_.noiseAt({x, 0}, 0.9, Ledges);
}

// The roomiest place near the brink, if any has room enough.
std::optional<Vec2> Terrain::findSpring() const {
  const Level& level = land_.level();
  std::optional<Vec2> best;
  double bestRoom = 0.95;
  for (int x = 3; x < level.width - 2; ++x) {
    const Vec2 place{x, std::round((brinkAt(x) - 0.95) * blocksPerCell) / blocksPerCell};
    double room = std::min(land_.clearanceAt(place), land_.clearanceAt(place + Vec2{0, 1}));
    for (const Site& site : sites_) room = std::min(room, distance(place, site.at) - site.radius);
    for (const Vec2 lantern : level.lanterns) room = std::min(room, distance(place, lantern));
    if (room <= bestRoom || (level.hero && land_.toPlayArea(place) < 0.6)) continue;
    best = place;
    bestRoom = room;
  }
  return best;
}

// A pool round the spring, and a channel southwards from it.
double Terrain::toBrook(Vec2 point) const {
  if (!spring_ || !isWithin(point, *spring_, 4)) return std::numeric_limits<double>::max();
  const Vec2 offset = point - *spring_;
  return std::min(distance(offset, {0.3, 0}) - 0.35 - 0.6 * land_.noiseAt(point, 0.8, Brink),
                  distance(offset, {0, std::clamp(offset.y, 0.0, 3.0)}) - 0.3);
}

// How far south of the plateau's edge. The edge gives way to all that is played with.
double Terrain::pastTheBrink(Vec2 point) const {
  double past = point.y - brinkAt(toBrook(point) < 0.3 && spring_ ? spring_->x : point.x);
  if (past < 0) return past;
  past = std::min(past, land_.clearanceAt(point) - 0.5 - 0.6 * land_.noiseAt(point, 1.6, Brink));
  for (const Site& site : sites_) past = std::min(past, 1.5 * (distance(point, site.at) - site.radius - 0.3));
  return past;
}

double Terrain::reliefAt(Vec2 point) const {
  const double outside = land_.toPlayArea(point);
  double height = terraced(std::min(land_.heightAt(point), 1.3));
  if (outside > 0.5) {
    const double crags = 2.6 * land_.noiseAt(point, 3.4, Crags) + 0.7 * land_.noiseAt(point, 0.9, Ledges);
    // Crags frame the play, far enough from it not to shade it from a low sun.
    double wild =
        height + easedShareOf(outside + crags, 4.2, 4.4) + easedShareOf(outside + 2 * crags, 11, 11.3);
    // To the north the land sinks into a lake, which opens the view on the mountains.
    const double aside = std::abs(point.x - 0.5 * land_.level().width) - 0.3 * land_.level().width;
    const double basin = -point.y - 0.45 * std::max(0.0, aside);
    const double lakeBed = riverLevel - 1.5 + 3.1 * easedShareOf(land_.noiseAt(point, 6, Islets), 0.6, 1);
    wild = std::lerp(wild, lakeBed,
                     0.6 * easedShareOf(basin + crags, 4.6, 5) + 0.4 * easedShareOf(basin + crags, 6.5, 8.5));
    const double ridge = 1 - std::abs(2 * land_.noiseAt(point, 17, Ridges) - 1);
    const double spur = 1 - std::abs(2 * land_.noiseAt(point, 11, Peaks) - 1);
    const double peaks = 10 * ridge * ridge * spur * spur + 3 * ridge + crags - 2;
    wild += 2.2 * easedShareOf(outside + 3 * crags, 32, 38) + peaks * easedShareOf(outside, 31, 46);
    height = std::lerp(height, wild, easedShareOf(land_.clearanceAt(point), 0.6, 1 + 0.15 * outside));
  }
  for (const Site& site : sites_) {
    if (isWithin(point, site.at, site.radius)) height = site.height;
  }
  return height;
}

Block Terrain::wildSurfaceAt(Vec2 point, double height, double woods) const {
  const double outcrop = land_.noiseAt(point, height > 4 ? 5 : 1.7, Outcrops);
  if (height > 5.5 + 2.5 * outcrop) return {Stuff::Snow};
  if (height > 3.4 + 1.5 * outcrop) return {Stuff::Rock};
  if (height < riverLevel + 0.3) return {Stuff::Sand};
  const double lushness =
      0.75 * land_.noiseAt(point, 4.2, Lushness) + 0.25 * land_.noiseAt(point, 1.1, Lushness);
  const Color meadow = mix(rgb(0xe8d4b8), rgb(0xb0c4d0), easedShareOf(lushness, 0.15, 0.85));
  return {Stuff::Grass, mix(meadow, rgb(0x88a8b8), 0.6 * woods)};
}

std::optional<Block> Terrain::troddenSurfaceAt(Vec2 point) const {
  const Level& level = land_.level();
  const double verge = land_.noiseAt(point, 0.8, Verge);
  if (land_.toCastle(point) < 0.05 + 0.5 * verge) return Block{Stuff::Paving};
  const double toRoad = land_.toRoad(point);
  const double breadth = land_.noiseAt(point, 2.2, Verge);
  if (toRoad > 0.14 * breadth - 0.03) {
    if (land_.toWater(point) < 1.6 * breadth - 0.65) return Block{Stuff::Sand};
    return std::nullopt;
  }
  const double wear = land_.noiseAt(point, 1.3, Wear);
  const RoadKind kind = roadKindOf(level);
  if (distance(point, level.path.back()) < 0.5 + verge) return Block{Stuff::Paving};
  if (kind == RoadKind::OldPaving && toRoad < -0.25 && wear > 0.68)
    return Block{Stuff::Paving, rgb(0xe8d0ac)};
  const bool isRut = kind == RoadKind::CartTrack && std::abs(toRoad + 0.25) < 0.16;
  return Block{Stuff::Road, dimmed(plainTint, (isRut ? 0.9 : 0.96) + 0.08 * wear)};
}

Column Terrain::survey(glm::ivec2 place, int coarseness) const {
  constexpr double riverWidth = 19;
  const double side = coarseness / double{blocksPerCell};
  const Vec2 point = (Vec2{place} + 0.5) * side;
  const double past = pastTheBrink(point);
  const double shore = std::min(land_.toWater(point) - 0.1, past < 0 ? toBrook(point) : 1);
  if (shore < 0 && land_.toPedestal(point) > 0.1 && land_.toCastle(point) > 0.2) {
    Column pond = bedUnder(pondLevel, std::clamp(-0.9 * shore, 0.0, 0.7), side);
    pond.isBridged = land_.toRoad(point) < 0.15;
    return pond;
  }

  double height = reliefAt(point);
  if (past > 0) {
    // The plateau falls sheer, or by a ledge; the far bank climbs back gently.
    const double ledge = land_.noiseAt(point, 1.1, Ledges);
    const double bed = riverLevel + 0.5 - 0.7 * std::min({past + 0.35, riverWidth - past, 3.0});
    const double farBank =
        std::lerp(riverLevel + 0.5, height, easedShareOf(past, riverWidth, riverWidth + 22));
    const double islet =
        3 * easedShareOf(land_.noiseAt(point, 3.2, Islets), 0.62, 1) * easedShareOf(past, 4, 6);
    height = past < riverWidth ? bed + islet : farBank;
    if (past < ledge - 0.2) height = -0.2 - ledge * 0.7;
    if (toBrook(point) < 0.4) height = std::min(height, riverLevel - 0.4);
  }
  if (height < riverLevel) return bedUnder(riverLevel, riverLevel - height, side);

  Column column{
      .top = static_cast<int>(std::max(std::floor(height / side + 0.25), std::ceil(riverLevel / side))),
      .isBare = (past > 0 && past < riverWidth) || toBrook(point) < 0.8};
  const auto trodden = column.top == 0 ? troddenSurfaceAt(point) : std::nullopt;
  const double woods = land_.woodsAt(point);
  column.surface = trodden ? *trodden : wildSurfaceAt(point, height, woods);
  if (column.surface.stuff == Stuff::Grass && !column.isBare) column.woods = static_cast<float>(woods);
  const double stain =
      std::clamp(1.5 - distance(point, blight_) / 2.2 - 0.7 * unitAt(place.x, place.y, Stain), 0.0, 1.0);
  const Color stained = column.surface.stuff == Stuff::Grass ? rgb(0xa860ff) : rgb(0x8870d0);
  column.surface.tint =
      dimmed(mix(column.surface.tint, stained, stain), 0.965 + 0.07 * unitAt(place.x, place.y, Jitter));
  return column;
}

}  // namespace recre::gardiens::voxel
