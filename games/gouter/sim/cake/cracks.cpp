#include "games/gouter/sim/cake/cake.hpp"
#include "games/gouter/sim/cake/reactions.hpp"

namespace recre::gouter {
namespace {

constexpr int crackCorners = 9;
constexpr double crackWidth = 3;  // A radius. A narrower crack would wedge its block.
constexpr int fewestBrittlePixels = 60;
constexpr int shakeStride = 9;
constexpr double weakPlacesApart = 110;
constexpr uint32_t stepsBetweenBreaks = 6;

// Open on two opposite sides, and going on both ways between them: a stalk or a shelf, not a corner.
bool isThin(const Terrain& terrain, int x, int y, int reach) {
  for (const auto& [dx, dy] : {std::pair{reach, 0}, std::pair{0, reach}}) {
    if (!terrain.isSolid(x + dx, y + dy) && !terrain.isSolid(x - dx, y - dy) &&
        terrain.isSolid(x + dy, y + dx) && terrain.isSolid(x - dy, y - dx))
      return true;
  }
  return false;
}

}  // namespace

void crack(Arena& arena, Vec2 centre, double radius, MaterialId material, Seat by) {
  std::array<Vec2, crackCorners> corners{};
  const double start = arena.random.between(0, fullTurn);
  for (int index = 0; index < crackCorners; ++index)
    corners[index] = centre + headingOf(start + index * fullTurn / crackCorners) * radius *
                                  arena.random.between(0.85, 1.15);
  arena.tell({.kind = EventKind::Crack,
              .place = centre,
              .radius = radius,
              .strength = 0.35,
              .other = by,
              .material = material});
  for (int index = 0; index < crackCorners; ++index) {
    const Stroke side = strokeOf(corners[index], corners[(index + 1) % crackCorners], crackWidth);
    alter(arena, Convert{side, material, material::empty}, by);
  }
}

void crackRound(Arena& arena, Vec2 hole, double holeRadius, const Change& change, Seat by) {
  for (size_t id = 0; id < change.lost.size(); ++id) {
    if (change.lost[id] < fewestBrittlePixels || !arena.stuff(id).isBrittle) continue;
    crack(arena, hole, arena.tuning.reactions.crackRadius + holeRadius / 2, id, by);
  }
}

void shakeCake(Arena& arena, Seat by) {
  const Terrain& terrain = arena.terrain;
  const int reach = pixelOf(arena.tuning.items.whiskThickness * 0.75);
  std::vector<Vec2> thin;
  std::vector<Vec2> jelly;
  for (int y = 0; y < std::min<double>(terrain.height(), arena.custardY); y += shakeStride) {
    for (int x = y % 2 * shakeStride / 2; x < terrain.width(); x += shakeStride) {
      const MaterialId found = terrain.at(x, y);
      if (found == material::empty || found == material::plate) continue;
      if (isThin(terrain, x, y, reach)) thin.emplace_back(x, y);
      if (arena.stuff(found).carriesShocks && !terrain.isSolid(x, y - shakeStride)) jelly.emplace_back(x, y);
    }
  }
  for (size_t index = 0; index < jelly.size(); index += jelly.size() / 8 + 1)
    tellOfWobble(arena, jelly[index], materialAt(terrain, jelly[index]));
  arena.whisker = by;
  for (int cut = 0; cut < arena.tuning.items.whiskCuts && !thin.empty(); ++cut) {
    const Vec2 chosen = thin[arena.random.below(static_cast<int>(thin.size()))];
    arena.weakPlaces.push_back(chosen);
    std::erase_if(thin, [&](Vec2 place) { return isWithin(place, chosen, weakPlacesApart); });
  }
}

void breakWeakPlaces(Arena& arena) {
  if (arena.weakPlaces.empty() || arena.step % stepsBetweenBreaks != 0) return;
  const Vec2 place = arena.weakPlaces.back();
  arena.weakPlaces.pop_back();
  const double radius = arena.tuning.items.whiskThickness;
  const Change change =
      alter(arena, Carve{discOf(place, radius), arena.tuning.fight.chip.power}, arena.whisker);
  if (change.pixels == 0) return;
  arena.tell({.kind = EventKind::Crack,
              .place = place,
              .radius = radius,
              .strength = 0.4,
              .other = arena.whisker,
              .material = mostLost(change)});
}

}  // namespace recre::gouter
