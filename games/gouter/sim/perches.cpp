#include "games/gouter/sim/perches.hpp"

namespace recre::gouter {
namespace {

// Each is worth a detour of so many pixels.
constexpr double costOfWetFeet = 1500;
constexpr double costOfPixelLower = 100;  // With wet feet.
constexpr double costOfLedge = 500;
constexpr double costOfSlipping = 400;

int skylineAt(const Arena& arena, int x) {
  return x >= 0 && x < arena.terrain.width() ? arena.skyline[x] : noSkyline;
}

// Empty where a ball would not stay: on a wall, or beside something taller.
std::optional<double> costOfPerch(const Arena& arena, int x, int radius) {
  const int top = arena.skyline[x];
  const double lacking = arena.tuning.spoon.safeHeight - (arena.custardY - top);
  double cost = lacking > 0 ? costOfWetFeet + lacking * costOfPixelLower : 0;
  for (int offset = -radius; offset <= radius; ++offset) {
    if (top - skylineAt(arena, x + offset) > std::abs(offset) / 2) return std::nullopt;
  }
  for (const int offset : {-2 * radius, -radius, radius, 2 * radius}) {
    if (skylineAt(arena, x + offset) - top > radius) cost += costOfLedge;
  }
  const bool isSlippery =
      arena.stuff(arena.terrain.at(x, top)).friction < arena.tuning.movement.fullGripFriction;
  return cost + (isSlippery ? costOfSlipping : 0);
}

}  // namespace

void updateSkyline(Arena& arena, Area changed) {
  const Terrain& terrain = arena.terrain;
  for (int x = std::max(changed.x, 0); x < std::min(changed.right(), terrain.width()); ++x) {
    int& top = arena.skyline[x];
    if (top < changed.y) continue;
    int y = std::max(changed.y, 0);
    while (y < terrain.height() && !terrain.isSolid(x, y)) {
      // Between the change and the former top, all is known to be empty.
      y = y >= changed.bottom() ? std::max(y + 1, top) : y + 1;
    }
    top = y < terrain.height() ? y : noSkyline;
  }
}

double restingHeight(const Arena& arena, double x, double radius) {
  const double reach = radius + 0.6;
  double height = noSkyline;
  for (int column = pixelOf(x - reach); column <= pixelOf(x + reach); ++column) {
    const double offset = column + 0.5 - x;
    if (std::abs(offset) >= reach) continue;
    height = std::min(height, skylineAt(arena, column) + 0.5 - std::sqrt(reach * reach - offset * offset));
  }
  return height;
}

std::optional<Vec2> perchNear(const Arena& arena, double x, double radius) {
  std::optional<int> best;
  double leastCost = 0;
  for (int column = 0; column < arena.terrain.width(); ++column) {
    const double detour = std::abs(column - x);
    if (arena.skyline[column] >= arena.custardY || (best && detour >= leastCost)) continue;
    const auto cost = costOfPerch(arena, column, pixelOf(radius));
    if (!cost || (best && *cost + detour >= leastCost)) continue;
    best = column;
    leastCost = *cost + detour;
  }
  if (!best) return std::nullopt;
  return Vec2{*best + 0.5, restingHeight(arena, *best + 0.5, radius)};
}

}  // namespace recre::gouter
