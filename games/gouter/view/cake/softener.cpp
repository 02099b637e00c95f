#include "games/gouter/view/cake/softener.hpp"

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "games/gouter/view/cake/tiles.hpp"

namespace recre::gouter {
namespace {

constexpr uint64_t solidShare = uint64_t{1} << 32U;
constexpr uint64_t linedShare = uint64_t{1} << 40U;
constexpr uint64_t solidAboveShare = uint64_t{1} << 48U;
constexpr uint64_t solidBelowShare = uint64_t{1} << 56U;

// The weights add up to 15. Across and then down, that makes `wholeShare`, which fits a byte.
uint64_t blurredFrom(const uint64_t* first, ptrdiff_t step) {
  return first[0] + first[6 * step] + 2 * (first[step] + first[5 * step]) +
         3 * (first[2 * step] + first[3 * step] + first[4 * step]);
}

constexpr int stride = sizeof(uint64_t);

// Whether the `stride` pixels from `first` are like the one before them.
bool runGoesOn(const MaterialId* first) {
  uint64_t these = 0;
  uint64_t those = 0;
  std::memcpy(&these, first, stride);
  std::memcpy(&those, first - 1, stride);
  return these == those;
}

const MaterialId* lineOf(const Terrain& terrain, int x, int y, int width, std::vector<MaterialId>& spare) {
  const int from = std::max(x, 0);
  const int to = std::min(x + width, terrain.width());
  if (y < 0 || y >= terrain.height() || from >= to) {
    spare.assign(width, material::empty);
    return spare.data();
  }
  const MaterialId* row = terrain.pixels().data() + static_cast<ptrdiff_t>(y) * terrain.width();
  if (to - from == width) return row + x;
  spare.assign(width, material::empty);
  std::copy(row + from, row + to, spare.begin() + (from - x));
  return spare.data();
}

}  // namespace

Softener::Softener(const Materials& materials) {
  const std::vector<MaterialId> tiled = tiledMaterials(materials);
  std::fill(sharesOf_.begin() + 1, sharesOf_.end(), linedShare);
  for (uint64_t tile = 0; tile < tiled.size(); ++tile) {
    for (unsigned bit = 0; bit < 4; ++bit) sharesOf_[tiled[tile]] |= ((tile >> bit) & 1U) << (8 * bit);
  }
}

void Softener::blurRow(const Terrain& terrain, const Terrain& lining, Area row, uint64_t* blurred) {
  const int x = row.x - softReach;
  const int width = row.width + 2 * softReach;
  const MaterialId* now = lineOf(terrain, x, row.y, width, lines_[0]);
  const MaterialId* behind = lineOf(lining, x, row.y, width, lines_[1]);
  const MaterialId* above = lineOf(terrain, x, row.y - lightDepth, width, lines_[2]);
  const MaterialId* below = lineOf(terrain, x, row.y + shadeDepth, width, lines_[3]);
  sharp_.resize(width);
  uint64_t* sharp = sharp_.data();
  // Most of a row is long runs, which eight pixels at a time get through faster.
  for (int first = 0; first < width; first += stride) {
    const bool goesOn = first > 0 && first + stride <= width && runGoesOn(now + first) &&
                        runGoesOn(behind + first) && runGoesOn(above + first) && runGoesOn(below + first);
    if (goesOn) {
      std::fill_n(sharp + first, stride, uint64_t{sharp[first - 1]});
      continue;
    }
    for (int i = first; i < std::min(first + stride, width); ++i) {
      sharp[i] = (now[i] != material::empty ? sharesOf_[now[i]] | solidShare : sharesOf_[behind[i]]) |
                 (above[i] != material::empty ? solidAboveShare : 0) |
                 (below[i] != material::empty ? solidBelowShare : 0);
    }
  }
  for (int i = 0; i < row.width; ++i) blurred[i] = blurredFrom(sharp + i, 1);
}

const SoftPixels& Softener::soften(const Terrain& terrain, const Terrain& lining, Area area) {
  const ptrdiff_t width = area.width;
  const int rows = area.height + 2 * softReach;
  across_.resize(width * rows);
  uint64_t* across = across_.data();
  for (int row = 0; row < rows; ++row)
    blurRow(terrain, lining, {area.x, area.y - softReach + row, area.width, 1}, across + row * width);

  const ptrdiff_t count = width * area.height;
  soft_.tiles.resize(count);
  soft_.cover.resize(count);
  uint32_t* tiles = soft_.tiles.data();
  uint32_t* cover = soft_.cover.data();
  for (ptrdiff_t i = 0; i < count; ++i) {
    const uint64_t shares = blurredFrom(across + i, width);
    tiles[i] = static_cast<uint32_t>(shares);
    cover[i] = static_cast<uint32_t>(shares >> 32U);
  }
  return soft_;
}

}  // namespace recre::gouter
