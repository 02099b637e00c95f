#include "games/gardiens/view/voxel/blocks/strips.hpp"

#include <algorithm>
#include <cstdlib>

namespace recre::gardiens::voxel {
namespace {

// By the three blocks that touch a corner in front of its face.
uint8_t cornerOcclusion(const Grid& grid, glm::ivec3 front, glm::ivec3 aside, glm::ivec3 along) {
  constexpr std::array<uint8_t, 4> byCount = {0, 100, 145, 180};
  const int sides =
      static_cast<int>(grid.isFilled(front + aside)) + static_cast<int>(grid.isFilled(front + along));
  return byCount[sides == 2 ? 3 : sides + static_cast<int>(grid.isFilled(front + aside + along))];
}

// The turf's edge shades the road.
uint8_t vergeOcclusion(const Grid& grid, glm::ivec3 place, glm::ivec3 aside, glm::ivec3 along) {
  for (const glm::ivec3 step : {aside, along, aside + along}) {
    if (grid.at(place + step).stuff == Stuff::Grass) return 70;
  }
  return 0;
}

std::array<uint8_t, 4> occlusionsOf(const Grid& grid, glm::ivec3 place, const Facing& facing) {
  const bool isTrodden = facing.out.y > 0 && grid.at(place).stuff == Stuff::Road;
  std::array<uint8_t, 4> occlusions{};
  for (size_t corner = 0; corner < occlusions.size(); ++corner) {
    const glm::ivec3 aside = facing.right * cornerSigns[corner][0];
    const glm::ivec3 along = facing.up * cornerSigns[corner][1];
    occlusions[corner] = cornerOcclusion(grid, place + facing.out, aside, along);
    if (isTrodden)
      occlusions[corner] = std::max(occlusions[corner], vergeOcclusion(grid, place, aside, along));
  }
  return occlusions;
}

// Leaves sway and the road is sunken, so neither quite covers a neighbour of another kind.
bool isBared(Stuff stuff, Stuff neighbour, const Facing& facing) {
  if (neighbour == Stuff::Road) return stuff != Stuff::Road && facing.out.y == 0;
  return neighbour == Stuff::Air || (isLeaves(neighbour) && !isLeaves(stuff));
}

bool looksLike(const Strip& strip, const Strip& face) {
  constexpr int tintTolerance = 16;
  const auto& shades = face.occlusions;
  const Color one = strip.block.tint;
  const Color other = face.block.tint;
  // Leaves need every corner, to sway without coming apart.
  return strip.block.stuff == face.block.stuff && !isLeaves(face.block.stuff) && strip.occlusions == shades &&
         shades[0] == shades[1] && shades[2] == shades[3] &&
         std::max({std::abs(one.r - other.r), std::abs(one.g - other.g), std::abs(one.b - other.b)}) <=
             tintTolerance;
}

bool lengthen(Strip& strip, const Strip& face) {
  const glm::ivec3 right = face.facing->right;
  const bool isOnItsLeft = face.leftmost + right == strip.leftmost;
  if (!(isOnItsLeft || face.leftmost == strip.leftmost + right * strip.length) || !looksLike(strip, face))
    return false;
  if (isOnItsLeft) strip.leftmost = face.leftmost;
  ++strip.length;
  return true;
}

}  // namespace

Strips stripsOf(const Grid& grid, const Cut& cut) {
  const glm::ivec3 size = grid.last() - grid.first() + 1;
  Strips strips;
  // For each facing and each row that a strip can run along, the number of its last strip, from 1.
  std::vector<size_t> latest(facings.size() * size.x * size.y);
  const auto add = [&](const Strip& face, size_t side) {
    const glm::ivec3 inside = face.leftmost - grid.first();
    size_t& number = latest[(side * size.x + (face.facing->right.x == 0 ? inside.x : 0)) * size.y + inside.y];
    if (number > 0 && strips.list[number - 1].length < cut.longestStrip &&
        lengthen(strips.list[number - 1], face))
      return;
    strips.list.push_back(face);
    number = strips.list.size();
  };

  const glm::ivec3 rim = cut.isLand ? glm::ivec3{1, 0, 1} : glm::ivec3{};
  eachPlace(grid.first() + rim, grid.last() - rim, [&](glm::ivec3 place) {
    const Block block = grid.at(place);
    if (block.stuff >= Stuff::Air) return;
    ++strips.blocks;
    // A ray of sun that enters the ground leaves it by a wall, so the ground's walls alone cast its shadow.
    // That is the only use of a north face.
    const bool isSoil = cut.isLand && (isGround(block.stuff) || block.stuff == Stuff::Paving);
    const size_t sides = isSoil && cut.castsShadows ? 5 : 4;
    for (size_t side = 0; side < sides; ++side) {
      const Facing& facing = facings[side];
      if (isBared(block.stuff, grid.at(place + facing.out).stuff, facing))
        add({&facing, place, 1, block, occlusionsOf(grid, place, facing), !isSoil || side > 0}, side);
    }
  });
  return strips;
}

}  // namespace recre::gardiens::voxel
