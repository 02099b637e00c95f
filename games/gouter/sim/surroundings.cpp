#include "games/gouter/sim/surroundings.hpp"

#include <bit>

namespace recre::gouter {
namespace {

constexpr double hairsBreadth = 0.01;  // Left between a ball and what stops it.
constexpr double glideStride = 2;      // Long enough to see a slope rather than its pixels.

uint64_t solidBits(const Terrain& terrain, int column, int y) {
  const bool isInside = column >= 0 && column < terrain.chunksAcross() && y >= 0 && y < terrain.height();
  return isInside ? terrain.bits(column, y / chunkSide).solid[y % chunkSide] : 0;
}

// Of one row of a chunk: the solid pixels that have an empty one beside them.
uint64_t bareBits(const Terrain& terrain, int column, int y) {
  const uint64_t solid = solidBits(terrain, column, y);
  if (solid == 0) return 0;
  const uint64_t left = solid << 1U | solidBits(terrain, column - 1, y) >> 63U;
  const uint64_t right = solid >> 1U | solidBits(terrain, column + 1, y) << 63U;
  return solid & ~(left & right & solidBits(terrain, column, y - 1) & solidBits(terrain, column, y + 1));
}

}  // namespace

Surroundings::Surroundings(const Arena& arena, Vec2 centre, double radius, double range)
    : arena_(arena), reach_(radius + 0.5) {
  const double reach = reach_ + range + 2;
  grains_.reserve(256);
  gatherCake(areaRound(centre, reach));
  gatherBlocks(centre, reach);
}

void Surroundings::gatherCake(Area area) {
  const Terrain& terrain = arena_.terrain;
  area = overlapOf(area, terrain.area());
  if (area.isEmpty()) return;
  for (int column = area.x / chunkSide; column <= (area.right() - 1) / chunkSide; ++column) {
    for (int y = area.y; y < area.bottom(); ++y) {
      for (uint64_t bare = bareBits(terrain, column, y); bare != 0; bare &= bare - 1) {
        const int x = column * chunkSide + std::countr_zero(bare);
        if (x >= area.x && x < area.right()) grains_.push_back({{x + 0.5, y + 0.5}, terrain.at(x, y)});
      }
    }
  }
}

void Surroundings::gatherBlocks(Vec2 centre, double reach) {
  for (const auto& [id, block] : arena_.blocks) {
    const Area area = arena_.patches.at(id).area;
    const Vec2 local = block.motion.toLocal(centre);
    if (std::abs(local.x) > area.width / 2.0 + reach || std::abs(local.y) > area.height / 2.0 + reach)
      continue;
    for (const Grain& grain : block.rim) {
      if (isWithin(grain.place, local, reach))
        grains_.push_back({block.motion.toWorld(grain.place), grain.material, id});
    }
  }
}

std::optional<Grain> Surroundings::cover(Vec2 place) const {
  if (const MaterialId found = materialAt(arena_.terrain, place); found != material::empty)
    return Grain{place, found};
  for (const auto& [id, block] : arena_.blocks) {
    const Patch& patch = arena_.patches.at(id);
    const Vec2 local = block.motion.toLocal(place);
    const MaterialId found = materialIn(patch, pixelOf(local.x + patch.area.width / 2.0),
                                        pixelOf(local.y + patch.area.height / 2.0));
    if (found != material::empty) return Grain{place, found, id};
  }
  return std::nullopt;
}

bool Surroundings::fits(Vec2 centre) const { return !intruder(centre); }

std::optional<Grain> Surroundings::intruder(Vec2 centre) const {
  std::optional<Grain> deepest = cover(centre);
  if (deepest) return deepest;
  double least = (reach_ - 5 * hairsBreadth) * (reach_ - 5 * hairsBreadth);
  for (const Grain& grain : grains_) {
    const double gap = distanceSquared(grain.place, centre);
    if (gap >= least) continue;
    least = gap;
    deepest = grain;
  }
  return deepest;
}

Vec2 Surroundings::normalAt(Vec2 centre) const {
  Vec2 sum{};
  for (const Grain& grain : grains_) {
    if (!isWithin(grain.place, centre, reach_ + 2)) continue;
    sum += (centre - grain.place) * (reach_ + 2 - distance(grain.place, centre));
  }
  return unitOf(sum);
}

Travel Surroundings::sweep(Vec2 from, Vec2 heading, double length) const {
  const Grain* obstacle = nullptr;
  for (const Grain& grain : grains_) {
    const Vec2 offset = grain.place - from;
    const double ahead = dot(offset, heading);
    if (ahead <= 0 || ahead > length + reach_) continue;
    const double chordSquared = reach_ * reach_ - (dot(offset, offset) - ahead * ahead);
    if (chordSquared <= 0) continue;
    const double free = ahead - std::sqrt(chordSquared);
    if (free >= length) continue;
    length = std::max(free - hairsBreadth, 0.0);
    obstacle = &grain;
  }
  return {from + heading * length, obstacle != nullptr ? std::optional(*obstacle) : std::nullopt};
}

// How far along `side` the ball must shift to overlap nothing.
std::optional<double> Surroundings::clearance(Vec2 centre, Vec2 side, double most) const {
  double shift = 0;
  for (bool hasShifted = true; hasShifted;) {
    hasShifted = false;
    for (const Grain& grain : grains_) {
      const Vec2 offset = grain.place - centre - side * shift;
      const double depth = reach_ * reach_ - dot(offset, offset);
      if (depth <= 0) continue;
      const double ahead = dot(offset, side);
      shift += ahead + std::sqrt(depth + ahead * ahead) + hairsBreadth;
      if (shift > most) return std::nullopt;
      hasShifted = true;
    }
  }
  return shift;
}

std::optional<Vec2> Surroundings::sidestep(Vec2 centre, Vec2 side, double most) const {
  for (const Vec2 way : {side, -side}) {
    if (const auto shift = clearance(centre, way, most)) return centre + way * *shift;
  }
  return std::nullopt;
}

Travel Surroundings::glide(Vec2 from, Vec2 heading, double length, double swerve) const {
  const Vec2 side{heading.y, -heading.x};
  const double most = swerve * glideStride;
  while (length > 0) {
    const double stride = std::min(length, glideStride);
    const Travel straight = sweep(from, heading, stride);
    std::optional<Vec2> next = straight.end;
    if (straight.obstacle) {
      // A whole stride must pass, or short ones would creep up any wall.
      next = sidestep(from + heading * glideStride, side, most);
      if (next && stride < glideStride) next = sidestep(from + heading * stride, side, most);
    }
    if (!next) return straight;
    from = *next;
    length -= stride;
  }
  return {from, std::nullopt};
}

std::optional<Vec2> Surroundings::pushedOut(Vec2 centre) const {
  const Vec2 start = centre;
  for (int attempt = 0; attempt < 8 && isWithin(start, centre, reach_); ++attempt) {
    const auto grain = intruder(centre);
    if (!grain) return centre;
    if (grain->place == centre) break;
    centre = grain->place + unitOf(centre - grain->place) * (reach_ + 10 * hairsBreadth);
  }
  return std::nullopt;
}

std::optional<Vec2> Surroundings::roomNear(Vec2 centre, double range) const {
  constexpr int ways = 12;
  const bool isBuried = materialAt(arena_.terrain, centre) != material::empty;
  for (int away = 3; away <= range; away += 3 + away / 8) {
    for (int way = 0; way < ways; ++way) {
      const int turn = (way % 2 == 0 ? way : -way - 1) / 2;  // Upward first, then right and left by turns.
      const Vec2 place =
          centre + turned(upward, headingOf(turn * fullTurn / ways)) * static_cast<double>(away);
      if (fits(place) && (isBuried || isInSight(arena_.terrain, centre, place))) return place;
    }
  }
  return std::nullopt;
}

bool isInSight(const Terrain& terrain, Vec2 from, Vec2 to) {
  const int samples = pixelOf(distance(from, to) / 2) + 1;
  for (int index = 1; index < samples; ++index) {
    if (materialAt(terrain, lerp(from, to, static_cast<double>(index) / samples)) != material::empty)
      return false;
  }
  return true;
}

}  // namespace recre::gouter
