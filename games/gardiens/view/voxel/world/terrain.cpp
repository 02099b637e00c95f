#include "games/gardiens/view/voxel/world/terrain.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/noise.hpp"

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
  Jitter
};

constexpr float pondLevel = -0.15;
constexpr float riverLevel = -1.8;

double rise(double value, double from, double to) {
  return smoothStep(std::clamp((value - from) / (to - from), 0.0, 1.0));
}

// What grows or lies under water, `depth` cells down.
Column bedUnder(float level, double depth, double side) {
  return {.top = static_cast<int>(std::floor((level - depth) / side)),
          .surface = {depth < 0.4 ? Stuff::Sand : Stuff::MossyRock},
          .water = level};
}

}  // namespace

Area Terrain::heartOf(const Level& level) {
  return {{-8, -8}, 8.0 * glm::ceil(Vec2{level.width, level.height} / 8.0 + 1.0)};
}

Terrain::Terrain(const Landscape& landscape, std::span<const Prop> props,
                 std::span<const Sightlines> sightlines)
    : land_(landscape),
      first_(heartOf(landscape.level()).min * double{blocksPerCell}),
      size_(glm::ivec2{heartOf(landscape.level()).max * double{blocksPerCell}} - first_) {
  for (const Prop& prop : props) {
    if (prop.kind < PropKind::Cottage) continue;
    const Vec2 middle = prop.at - Vec2{0, setBack};
    sites_.push_back({middle, bulkOf(prop.kind).radius + 0.2, landscape.heightAt(middle)});
  }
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

// How far south of the plateau's edge. The edge gives way to all that is played with.
double Terrain::pastTheBrink(Vec2 point) const {
  const Level& level = land_.level();
  const double brink = level.height - 1.7 + 2.2 * land_.noiseAt({point.x, 0}, 4.5, Brink) +
                       0.7 * land_.noiseAt(point, 1.1, Brink) + (level.hero ? 2 : 0);
  double past = point.y - brink;
  if (past < 0) return past;
  past = std::min(past, 1.5 * (land_.clearanceAt(point) - 0.7));
  for (const Site& site : sites_) past = std::min(past, 1.5 * (distance(point, site.at) - site.radius - 0.3));
  return past;
}

double Terrain::reliefAt(Vec2 point) const {
  const double hills = land_.heightAt(point);
  const double outside = land_.toPlayArea(point);
  double height = hills;
  if (outside > -1) {
    // Cliffs frame the play. They stay low on its flanks, where they would shade it from a low sun.
    const double north = rise(point.y, 0.6 * land_.level().height, 0);
    const double inland = outside + 3.2 * land_.noiseAt(point, 3.4, Crags) +
                          0.6 * land_.noiseAt(point, 0.9, Ledges) - (land_.level().hero ? 2 : 0);
    const double cliffs =
        (0.35 + 0.85 * north) * rise(inland, 2.1, 2.6) + 0.7 * north * rise(inland, 5.2, 5.8);
    const double ridge = 1 - std::abs(2 * land_.noiseAt(point, 13, Ridges) - 1);
    const double peaks = rise(land_.noiseAt(point, 26, Peaks), 0.25, 0.85) * (9 + 8 * ridge) + 2 * ridge;
    const double valley = rise(land_.clearanceAt(point), 0.6, 1.3 + 0.25 * std::max(0.0, outside));
    // Behind the cliffs the land sinks, which opens the view on the mountains.
    height = hills * (1 - rise(outside, 4, 16)) +
             valley * (cliffs * (1 - rise(outside, 7, 16)) + peaks * rise(outside, 13, 48));
  }
  for (const Site& site : sites_)
    height = std::lerp(site.height, height, rise(distance(point, site.at) - site.radius, 0, 0.7));
  return height;
}

Block Terrain::wildSurfaceAt(Vec2 point, double height, double woods) const {
  const double outcrop = land_.noiseAt(point, height > 4 ? 5 : 1.7, Outcrops);
  if (height > 7.5 + 3 * outcrop) return {Stuff::Snow};
  if (height > 3.6 + 4 * outcrop) return {Stuff::Rock};
  if (height > 1.2 && outcrop < 0.14) return {Stuff::MossyRock};
  const double lushness =
      0.75 * land_.noiseAt(point, 4.2, Lushness) + 0.25 * land_.noiseAt(point, 1.1, Lushness);
  const Color meadow = mix(rgb(0xf0dab0), rgb(0xa4c4d0), rise(lushness, 0.15, 0.85));
  return {Stuff::Grass, mix(meadow, rgb(0x88a8b8), 0.6 * woods)};
}

std::optional<Block> Terrain::troddenSurfaceAt(Vec2 point) const {
  const Level& level = land_.level();
  const double verge = land_.noiseAt(point, 0.8, Verge);
  if (land_.toCastle(point) < 0.05 + 0.5 * verge) return Block{Stuff::Paving};
  const double toRoad = land_.toRoad(point);
  if (toRoad > 0.2 * verge - 0.05) {
    if (land_.toPedestal(point) < 0.25 * verge - 0.05) return Block{Stuff::Earth};
    if (land_.toWater(point) < 0.9 * verge - 0.2) return Block{Stuff::Sand};
    return std::nullopt;
  }
  const double wear = land_.noiseAt(point, 1.3, Wear);
  const RoadKind kind = roadKindOf(level);
  if (distance(point, level.path.back()) < 0.5 + verge ||
      (kind == RoadKind::OldPaving && wear + 0.5 * verge > 0.8))
    return Block{Stuff::Paving};
  const bool isRut = kind == RoadKind::CartTrack && std::abs(toRoad + 0.25) < 0.16;
  return Block{Stuff::Road, dimmed(plainTint, (isRut ? 0.9 : 0.96) + 0.08 * wear)};
}

Column Terrain::survey(glm::ivec2 place, int coarseness) const {
  constexpr double riverWidth = 5;
  const double side = coarseness / double{blocksPerCell};
  const Vec2 point = (Vec2{place} + 0.5) * side;
  const double shore = land_.toWater(point);
  if (shore < 0 && land_.toPedestal(point) > 0.1 && land_.toCastle(point) > 0.2) {
    Column pond = bedUnder(pondLevel, std::min(0.8, -0.9 * shore), side);
    pond.isBridged = land_.toRoad(point) < 0.15;
    return pond;
  }

  const double past = pastTheBrink(point);
  const double fromBank = std::min(past - 1.1, riverWidth - past);
  if (fromBank > 0) return bedUnder(riverLevel, std::min(0.8, 0.6 * fromBank), side);

  double height = std::max(0.0, reliefAt(point));
  if (past > 0) {
    // The plateau falls by a ledge to a strand; the far bank climbs back gently.
    const double ledge = 0.25 + 0.5 * land_.noiseAt(point, 1.4, Ledges);
    const double fallen = ledge * rise(past, 0, 0.15) + (1 - ledge) * rise(past, 0.5, 0.7);
    height = std::lerp(height, riverLevel + 0.15, fallen * (1 - rise(past, riverWidth, riverWidth + 22)));
  }
  Column column{.top = static_cast<int>(std::floor(height / side + 0.25))};
  column.top = std::max(column.top, static_cast<int>(std::ceil(riverLevel / side)));
  const auto trodden = column.top == 0 ? troddenSurfaceAt(point) : std::nullopt;
  const bool isStrand = past > 0.6 && past < riverWidth + 0.6;
  const double woods = land_.woodsAt(point);
  column.surface = trodden.value_or(isStrand ? Block{Stuff::Sand} : wildSurfaceAt(point, height, woods));
  column.surface.tint = dimmed(column.surface.tint, 0.965 + 0.07 * unitAt(place.x, place.y, Jitter));
  if (column.surface.stuff == Stuff::Grass) column.woods = static_cast<float>(woods);
  return column;
}

}  // namespace recre::gardiens::voxel
