// Blurs the cake's square pixels into shares, whose halfway lines a shader finds smooth at any zoom.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/gouter/terrain/terrain.hpp"

namespace recre::gouter {

// A pixel shows this far to its sides, and this far above and below through its light and its shade.
inline constexpr int softReach = 3;
inline constexpr int lightDepth = 7;
inline constexpr int shadeDepth = 9;
inline constexpr int softReachDown = softReach + shadeDepth;

inline constexpr int wholeShare = 225;

// Two RGBA texels for each pixel of an area, row by row. Each byte is a share, up to `wholeShare`.
struct SoftPixels {
  // The four bits of the material's tile. In a hole, of its lining.
  std::vector<uint32_t> tiles;
  // Solid; solid or lined; solid `lightDepth` above; solid `shadeDepth` below.
  std::vector<uint32_t> cover;
};

class Softener {
 public:
  explicit Softener(const Materials& materials);

  // `area` may reach outside the terrains. The result lasts until the next call.
  const SoftPixels& soften(const Terrain& terrain, const Terrain& lining, Area area);

 private:
  void blurRow(const Terrain& terrain, const Terrain& lining, Area row, uint64_t* blurred);

  // A pixel's eight shares are the bytes of one number, so that one sum blurs them all.
  std::array<uint64_t, 256> sharesOf_{};
  std::array<std::vector<MaterialId>, 4> lines_;
  std::vector<uint64_t> sharp_;
  std::vector<uint64_t> across_;
  SoftPixels soft_;
};

}  // namespace recre::gouter
