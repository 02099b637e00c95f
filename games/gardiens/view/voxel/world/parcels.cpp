#include "games/gardiens/view/voxel/world/parcels.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/solid/land.hpp"

namespace recre::gardiens::voxel {
namespace {

constexpr int coarsest = 8;

double gapBetween(const Area& one, const Area& other) {
  return distanceTo({one.min - other.max, one.max - other.min}, {});
}

bool isSeen(const Area& area, double gap, const gfx::Lens& lens) {
  const double highest = std::min(5 + 0.4 * gap, 20.0);
  glm::vec2 least{std::numeric_limits<float>::max()};
  glm::vec2 most = -least;
  int behind = 0;
  for (const glm::vec3 corner :
       gfx::Bounds{solid::above(area.min - 1.0, -2), solid::above(area.max + 1.0, highest)}.corners()) {
    const glm::vec4 clip = lens.toClip() * glm::vec4{corner, 1};
    behind += static_cast<int>(clip.w <= 0);
    least = glm::min(least, glm::vec2{clip} - clip.w);
    most = glm::max(most, glm::vec2{clip} + clip.w);
  }
  return behind < 8 && least.x < 0 && least.y < 0 && most.x > 0 && most.y > 0;
}

// What lies `depth` blocks under the surface.
Block subsoilAt(glm::ivec3 place, int depth, Stuff surface, float side) {
  const bool hasTopsoil = surface <= Stuff::Earth && side < 1;
  const double vein = valueNoise((place.x + place.z) / 4.0, place.y / 1.3, 5);
  const Color tint = dimmed(plainTint, 0.84 + 0.2 * vein + 0.1 * unitAt(place.x + 64 * place.y, place.z, 6));
  if (hasTopsoil && depth == 1 && vein > 0.55) return {Stuff::Earth, tint};
  return {vein < 0.3 && side < 1 ? Stuff::MossyRock : Stuff::Rock, tint};
}

// A surface, and the sheet that falls from its south edge.
void addFall(gfx::Geometry& water, const std::array<gfx::Vertex, 4>& surface, float bottom) {
  std::array sheet = {surface[0], surface[1], surface[1], surface[0]};
  for (gfx::Vertex& corner : sheet) corner.normal = gfx::packNormal({0, 0, 1});
  for (const size_t corner : {0, 1})
    sheet[corner].position += glm::vec3{0, bottom - sheet[corner].position.y, 0.15};
  water.addQuad(surface, false);
  water.addQuad(sheet, false);
}

// Calls `visit` with each place of `grid` that `part` may reach, and that block's centre.
template <typename Visit>
void eachOverlap(const Grid& grid, const Grid& part, Visit visit) {
  eachPlace(glm::max(grid.first(), grid.placeOf(part.centreOf(part.first()))),
            glm::min(grid.last(), grid.placeOf(part.centreOf(part.last()))), [&](glm::ivec3 place) {
              if (!grid.isFilled(place)) visit(place, grid.centreOf(place));
            });
}

}  // namespace

Area Parcel::area() const {
  const double side = coarseness * columns / double{blocksPerCell};
  return {Vec2{place} * side, Vec2{place + 1} * side};
}

Parcelling::Parcelling(const Level& level, double patience)
    : playArea_{{0, 0}, {level.width, level.height}}, heart_(Terrain::heartOf(level)), patience_(patience) {}

std::vector<Parcel> Parcelling::seenBy(const gfx::Lens& lens) const {
  std::vector<Parcel> parcels;
  eachPlace({-3, 0, -3}, {4, 0, 3}, [&](glm::ivec3 place) {
    divide({{place.x, place.z}, coarsest}, lens, parcels);
  });
  return parcels;
}

bool Parcelling::has(const Parcel& parcel) const {
  const Parcel whole{glm::floor(Vec2{parcel.place} / 2.0), 2 * parcel.coarseness};
  return isFineEnough(parcel) && (parcel.coarseness == coarsest || !isFineEnough(whole));
}

bool Parcelling::isFineEnough(const Parcel& parcel) const {
  return parcel.coarseness == 1 ||
         gapBetween(parcel.area(), heart_) >= patience_ * (parcel.coarseness - 2) * parcel.coarseness;
}

void Parcelling::divide(const Parcel& parcel, const gfx::Lens& lens, std::vector<Parcel>& parcels) const {
  constexpr double lostInHaze = 80;
  const double gap = gapBetween(parcel.area(), playArea_);
  if (gap > lostInHaze || (gap >= 0 && !isSeen(parcel.area(), gap, lens))) return;
  if (isFineEnough(parcel)) return parcels.push_back(parcel);
  for (const int quarter : {2, 3, 0, 1})
    divide({2 * parcel.place + glm::ivec2{quarter % 2, quarter / 2}, parcel.coarseness / 2}, lens, parcels);
}

Plot::Plot(const Parcel& parcel, const Terrain& terrain, const Parcelling& parcelling)
    : first_(parcel.place.x * Parcel::columns - 1, std::numeric_limits<int>::max(),
             parcel.place.y * Parcel::columns - 1),
      last_(first_.x + Parcel::columns + 1, std::numeric_limits<int>::min(), first_.z + Parcel::columns + 1),
      side_(parcel.coarseness * blockSide) {
  for (int z = first_.z; z <= last_.z; ++z) {
    for (int x = first_.x; x <= last_.x; ++x) {
      Column& column = columns_.emplace_back(terrain.columnAt({x, z}, parcel.coarseness));
      // Blocks of another size stand at other heights. A sunken rim bares enough wall to leave no gap.
      const Parcel owner{glm::floor(Vec2{x, z} / double{Parcel::columns}), parcel.coarseness};
      if (owner != parcel && !parcelling.has(owner)) column.top -= 3;
      first_.y = std::min(first_.y, column.top);
      last_.y = std::max(last_.y, column.top);
    }
  }
}

const Column& Plot::at(glm::ivec2 place) const {
  return columns_[(place.y - first_.z) * (Parcel::columns + 2) + place.x - first_.x];
}

void Plot::stack(glm::ivec3 place, bool isRim, Grid& grid) const {
  const Column& column = at({place.x, place.z});
  const int top = column.top - 1;
  grid.set({place.x, top, place.z}, column.surface);
  for (place.y = grid.first().y; place.y < top; ++place.y)
    grid.set(place, isRim || column.surface.stuff == Stuff::Unseen
                        ? Block{Stuff::Unseen}
                        : subsoilAt(place, top - place.y, column.surface.stuff, side_));
}

Grid Plot::blocks(const Model& furniture) const {
  constexpr int tallestGrowth = 16;
  const bool isFine = side_ == blockSide;
  Grid grid(first_ - glm::ivec3{0, 2, 0}, last_ + glm::ivec3{0, isFine ? tallestGrowth : 0, 0}, side_);
  eachPlace({first_.x, 0, first_.z}, {last_.x, 0, last_.z}, [&](glm::ivec3 place) {
    stack(place, place.x == first_.x || place.x == last_.x || place.z == first_.z || place.z == last_.z,
          grid);
  });
  if (!isFine) return grid;

  for (const Grid& growth : furniture.growths)
    eachOverlap(grid, growth, [&](glm::ivec3 place, glm::vec3 centre) {
      grid.set(place, growth.at(growth.placeOf(centre)));
    });
  // The ground darkens round a building's foot.
  for (const Grid& building : furniture.buildings) {
    eachOverlap(grid, building, [&](glm::ivec3 place, glm::vec3 centre) {
      const Column& column = at({place.x, place.z});
      bool isCovered = place.y == column.top && column.surface.stuff != Stuff::Road;
      eachPlace(building.placeOf(centre - 0.49F * side_), building.placeOf(centre + 0.49F * side_),
                [&](glm::ivec3 part) { isCovered = isCovered && building.isFilled(part); });
      if (isCovered) grid.set(place, {Stuff::Unseen});
    });
  }
  return grid;
}

gfx::Vertex Plot::waterCorner(glm::ivec2 corner, float level) const {
  gfx::Vertex vertex{.position = {corner.x * side_, level, corner.y * side_},
                     .normal = gfx::packNormal({0, 1, 0})};
  constexpr float opaqueDepth = 0.8;
  float depth = 0;
  for (const int quarter : {0, 1, 2, 3}) {
    const Column& column = at(corner - glm::ivec2{quarter % 2, quarter / 2});
    depth += std::clamp((level - column.top * side_) / opaqueDepth, 0.0F, 1.0F) / 4;
    if (!column.water) vertex.gloss = 255;
  }
  vertex.occlusion = static_cast<uint8_t>(255 * depth);
  return vertex;
}

void Plot::addWater(gfx::Geometry& water) const {
  const auto isOpen = [](const gfx::Vertex& corner) { return corner.occlusion == 255; };
  bool wasOpen = false;
  eachPlace({first_.x + 1, 0, first_.z + 1}, {last_.x - 1, 0, last_.z - 1}, [&](glm::ivec3 place) {
    const bool followsOpenWater = std::exchange(wasOpen, false) && place.x > first_.x + 1;
    const auto level = at({place.x, place.z}).water;
    if (!level) return;
    const auto corner = [&](int east, int south) {
      return waterCorner({place.x + east, place.z + south}, *level);
    };
    const std::array quad = {corner(0, 1), corner(1, 1), corner(1, 0), corner(0, 0)};
    if (const float below = at({place.x, place.z + 1}).water.value_or(*level); below < *level)
      return addFall(water, quad, below);
    wasOpen = std::all_of(quad.begin(), quad.end(), isOpen);
    // Open water is all alike, so one quad stretches over it.
    if (wasOpen && followsOpenWater) {
      std::copy(quad.begin() + 1, quad.begin() + 3, water.vertices.end() - 3);
    } else {
      water.addQuad(quad, false);
    }
  });
}

void Plot::addDecks(Mason& mason) const {
  constexpr float thickness = 0.1;
  eachPlace({first_.x + 1, 0, first_.z + 1}, {last_.x - 1, 0, last_.z - 1}, [&](glm::ivec3 place) {
    if (!at({place.x, place.z}).isBridged) return;
    mason.add({{.at = {(place.x + 0.5) * side_, -thickness, (place.z + 0.5) * side_},
                .size = {side_, thickness, side_}},
               {Stuff::Planks, rgb(0xf0f0f0)}});
  });
}

}  // namespace recre::gardiens::voxel
