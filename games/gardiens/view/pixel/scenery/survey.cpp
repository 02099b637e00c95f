#include "games/gardiens/view/pixel/scenery/survey.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/pixel/scenery/ground.hpp"
#include "games/gardiens/view/pixel/stage.hpp"

namespace recre::gardiens::pixel {
namespace {

enum Topic : uint32_t { Meadows = 20, Mottle, Verge, Beach, Wear };

// The landscape is smooth, so it is measured this many pixels apart and blended in between.
constexpr int stride = 4;

// Distances are in pixels.
enum Measure : size_t {
  ToRoad,
  ToWater,
  ToSand,
  ToEarth,
  ToPaving,
  Terraces,
  Lushness,
  Upkeep,
  MeasureCount
};
using Measures = std::array<float, MeasureCount>;

Measures blend(const Measures& from, const Measures& to, float share) {
  Measures result;
  for (size_t index = 0; index < MeasureCount; ++index)
    result[index] = from[index] + (to[index] - from[index]) * share;
  return result;
}

Measures measureAt(const Landscape& land, int x, int y) {
  const Vec2 point = Vec2{x + 0.5, y + 0.5} / double{cellPixels};
  const double toRoad = land.toRoad(point);
  const double toWater = land.toWater(point);
  const double height = land.heightAt(point);
  const double verge = land.noiseAt(point, 0.9, Verge);
  // Slopes that face the top left catch the light; woods and banks are lush; verges are dry.
  const double slope = height - land.heightAt(point - 0.3);
  const double lushness = 0.62 * land.noiseAt({point.x, 1.5 * point.y}, 4.5, Meadows) +
                          0.2 * land.noiseAt(point, 1.3, Mottle) + 0.5 * land.woodsAt(point) -
                          0.6 * std::clamp(slope, -0.15, 0.15) - 0.14 * std::clamp(1 - toRoad, 0.0, 1.0) +
                          0.2 * std::clamp(1 - toWater / 1.5, 0.0, 1.0);
  const double toYard = std::min(land.toCastle(point) + 0.1, distance(point, land.level().castle) - 1.75);

  Measures measures;
  measures[ToRoad] = cellPixels * (toRoad + 0.14 * (verge - 0.6));
  measures[ToWater] = cellPixels * toWater;
  measures[ToSand] = cellPixels * (toWater + 0.12 - 0.62 * land.noiseAt(point, 1.8, Beach));
  measures[ToEarth] =
      cellPixels * (std::max(land.toPedestal(point + Vec2{0, 0.12}), land.toPedestal(point - Vec2{0, 0.2})) -
                    0.2 * verge - 0.05);
  const double toApron = std::max(toRoad, distance(point, land.level().path.back()) - 0.7 - 0.6 * verge);
  measures[ToPaving] = cellPixels * std::min(toYard, toApron);
  measures[Terraces] = std::max(0.0, height) / Landscape::terraceHeight;
  measures[Lushness] = lushness;
  measures[Upkeep] = land.noiseAt(point, 1.7, Wear);
  return measures;
}

// From -0.5 to 0.5, in overlapping blades of grass: it frays every border that grass has.
class Fray {
 public:
  explicit Fray(uint32_t seed) {
    Random random(seed);
    for (int blade = 0; blade < side * side / 2; ++blade) {
      const int x = random.below(side);
      const int y = random.below(side);
      const auto value = static_cast<float>(random.between(-0.5, 0.5));
      for (const auto& [across, down] : {std::pair{1, 0}, {0, 1}, {1, 1}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}) {
        values_[indexAt(x + across, y + down)] = value;
      }
    }
  }

  [[nodiscard]] float at(int x, int y) const { return values_[indexAt(x, y)]; }

 private:
  static constexpr int side = 64;
  static size_t indexAt(int x, int y) { return (y & (side - 1)) * side + (x & (side - 1)); }

  std::vector<float> values_ = std::vector<float>(size_t{side} * side);
};

Soil grassOf(float lushness) {
  if (lushness < 0.3F) return Soil::SunnyGrass;
  if (lushness < 0.54F) return Soil::Grass;
  return lushness < 0.8F ? Soil::LushGrass : Soil::Undergrowth;
}

Plot plotOf(const Measures& here, float fray) {
  Plot plot{.soil = grassOf(here[Lushness] + 0.075F * fray),
            .terrace = static_cast<uint8_t>(std::max(0.0F, here[Terraces] + 0.012F * fray)),
            .upkeep = static_cast<uint8_t>(255 * here[Upkeep]),
            .road = static_cast<int16_t>(std::floor(std::clamp(here[ToRoad], -100.0F, 100.0F)))};
  const float grassOverhang = 2.6F * fray;
  if (here[ToEarth] + grassOverhang < 0) plot.soil = Soil::Earth;
  if (here[ToSand] + grassOverhang < 0) plot.soil = Soil::Sand;
  if (here[ToRoad] + grassOverhang < 0) plot.soil = Soil::Road;
  if (here[ToPaving] + grassOverhang < 0) plot.soil = Soil::Paving;
  if (here[ToWater] < 3 && here[ToRoad] < 1 && here[ToPaving] > 0) {
    plot.soil = Soil::Planks;
  } else if (here[ToWater] < 0 && here[ToEarth] > 0 && plot.soil != Soil::Paving) {
    plot.water = static_cast<uint8_t>(std::min(1 - here[ToWater] * shoreStepsPerPixel, 250.0F));
  }
  return plot;
}

int floorToStride(int place) { return place - (place & (stride - 1)); }

}  // namespace

Survey::Survey(const Landscape& landscape, gfx::Rect area)
    : area_(area), plots_(static_cast<size_t>(area.width) * area.height) {
  const Fray fray(landscape.level().scenerySeed);
  const int left = floorToStride(area.x);
  const auto measureRow = [&](int y) {
    std::vector<Measures> row;
    for (int x = left; x < area.right() + stride; x += stride) row.push_back(measureAt(landscape, x, y));
    return row;
  };

  std::vector<Measures> above;
  std::vector<Measures> below = measureRow(floorToStride(area.y));
  std::vector<Measures> row(below.size());
  for (int y = area.y; y < area.bottom(); ++y) {
    const int top = floorToStride(y);
    if (y == top || y == area.y) above = std::exchange(below, measureRow(top + stride));
    for (size_t column = 0; column < row.size(); ++column) {
      row[column] = blend(above[column], below[column], static_cast<float>(y - top) / stride);
    }
    for (int x = area.x; x < area.right(); ++x) {
      const size_t column = (x - left) / stride;
      const float share = static_cast<float>((x - left) % stride) / stride;
      plots_[indexAt(x, y)] = plotOf(blend(row[column], row[column + 1], share), fray.at(x, y));
    }
  }
}

}  // namespace recre::gardiens::pixel
