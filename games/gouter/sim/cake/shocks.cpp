#include "games/gouter/sim/blows.hpp"
#include "games/gouter/sim/cake/reactions.hpp"

namespace recre::gouter {
namespace {

constexpr int shockStride = 6;  // The shock travels over a grid this fine.
constexpr double wobbleRadius = 60;

// The places of the grid that jelly links to the disc, nearest first.
std::vector<Vec2> shakenPlaces(const Arena& arena, Vec2 place, double radius) {
  const int half = pixelOf(arena.tuning.reactions.shockReach / shockStride);
  const int side = 2 * half + 1;
  std::vector<bool> isSeen(static_cast<size_t>(side) * side);
  std::vector<std::pair<int, int>> cells;
  const auto placeOf = [&](int column, int row) { return place + Vec2{column, row} * double{shockStride}; };
  const auto visit = [&](int column, int row) {
    if (column * column + row * row > half * half) return;
    auto seen = isSeen[(row + half) * side + column + half];
    if (!seen && arena.stuff(materialAt(arena.terrain, placeOf(column, row))).carriesShocks)
      cells.emplace_back(column, row);
    seen = true;
  };
  const int source = pixelOf(radius / shockStride);
  for (int row = -source; row <= source; ++row) {
    for (int column = -source; column <= source; ++column) {
      if (column * column + row * row <= source * source) visit(column, row);
    }
  }
  std::vector<Vec2> places;
  while (places.size() < cells.size()) {
    const auto [column, row] = cells[places.size()];
    places.push_back(placeOf(column, row));
    for (const int way : {-1, 1}) {
      visit(column + way, row);
      visit(column, row + way);
    }
  }
  return places;
}

}  // namespace

void tellOfWobble(const Arena& arena, Vec2 place, MaterialId material) {
  arena.tell({.kind = EventKind::Wobble,
              .place = place,
              .direction = angleOf(upward),
              .radius = wobbleRadius,
              .strength = 0.2,
              .material = material});
}

void sendShock(Arena& arena, Vec2 place, double radius, Seat by) {
  const std::vector<Vec2> shaken = shakenPlaces(arena, place, radius);
  if (shaken.empty()) return;
  for (const Vec2 end : {shaken.front(), shaken.back()})
    tellOfWobble(arena, end, materialAt(arena.terrain, end));
  for (Actor& actor : arena.actors) {
    if (!arena.stuff(actor.ground).carriesShocks || actor.groundBlock != noBlock) continue;
    const auto isUnderfoot = [&](Vec2 jelly) {
      return isWithin(jelly, actor.position, actor.radius + 2 * shockStride);
    };
    if (std::none_of(shaken.begin(), shaken.end(), isUnderfoot)) continue;
    tellOfWobble(arena, actor.feet(), actor.ground);
    strike(arena, actor, by, {signOf(actor.position.x - place.x), 0}, arena.tuning.reactions.shock);
  }
}

}  // namespace recre::gouter
