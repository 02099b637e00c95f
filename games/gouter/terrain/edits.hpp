// Every change to a cake. They use integers alone, so the same edits in the same order give the
// same pixels on the host and in every page.
#pragma once

#include <array>
#include <cstdint>
#include <variant>

#include "games/gouter/terrain/terrain.hpp"

namespace recre::gouter {

// The pixels within `radius` of the segment from (x, y) to (x + dx, y + dy): a disc by default.
struct Stroke {
  int x = 0;
  int y = 0;
  int radius = 0;
  int dx = 0;
  int dy = 0;

  bool operator==(const Stroke&) const = default;
};

// The pixels of one row that a stroke covers: an area one pixel high, or an empty one.
Area rowOf(const Stroke& stroke, int y);
Area boundsOf(const Stroke& stroke);

// Empties what is no harder than `power`.
struct Carve {
  Stroke stroke;
  int power = 0;

  bool operator==(const Carve&) const = default;
};

// Fills what is empty.
struct Fill {
  Stroke stroke;
  MaterialId material = material::wool;

  bool operator==(const Fill&) const = default;
};

// `to` may be empty: that is how wool burns and biscuit cracks.
struct Convert {
  Stroke stroke;
  MaterialId from = material::sponge;
  MaterialId to = material::soggySponge;

  bool operator==(const Convert&) const = default;
};

using BlockId = uint32_t;
inline constexpr BlockId noBlock = 0;

// Takes a loose piece out. With `noBlock` it is too small to fall, and crumbles.
struct Detach {
  BlockId block = noBlock;
  Patch patch;

  bool operator==(const Detach&) const = default;
};

// Puts a block back as it came to rest, where the cake is empty.
struct Merge {
  BlockId block = noBlock;
  Patch patch;

  bool operator==(const Merge&) const = default;
};

using Edit = std::variant<Carve, Fill, Convert, Detach, Merge>;

struct Change {
  Area area;                    // Round the pixels that changed; empty when none did.
  int pixels = 0;               // How many changed.
  std::array<int, 256> lost{};  // By the material that they were.
};

// An edit may reach outside the map. One with a number beyond `maxEditReach`, or whose patch has the
// wrong count of pixels, changes nothing.
inline constexpr int maxEditReach = 16384;
Change apply(Terrain& terrain, const Materials& materials, const Edit& edit);

}  // namespace recre::gouter
