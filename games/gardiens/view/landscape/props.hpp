// What grows and lies about on a landscape, for every style.
#pragma once

#include <vector>

#include "engine/core/random.hpp"
#include "games/gardiens/view/landscape/landscape.hpp"

namespace recre::gardiens {

// The functions below rely on this order.
enum class PropKind : uint8_t {
  GreatOak,
  Oak,
  Pine,
  Birch,
  Sapling,
  YoungPine,
  Bush,
  Boulder,
  Rock,
  Crystal,
  Stump,
  Log,
  Fern,
  Flower,
  Tuft,
  Mushroom,
  Reed,
  Lily,
  Fence,
  Cottage,
  Ruin,
  Well,
  Camp,
  Garden,
  Shrine,
  Windmill,
};

constexpr bool isTree(PropKind kind) { return kind <= PropKind::YoungPine; }
constexpr bool isTreeOrBush(PropKind kind) { return kind <= PropKind::Bush; }
constexpr bool isLitter(PropKind kind) { return kind >= PropKind::Boulder && kind <= PropKind::Log; }
constexpr bool isSmallPlant(PropKind kind) { return kind >= PropKind::Fern && kind <= PropKind::Lily; }
constexpr bool isBuilding(PropKind kind) { return kind >= PropKind::Cottage; }
constexpr bool isLandmark(PropKind kind) { return kind == PropKind::Fence || isBuilding(kind); }
constexpr bool isPine(PropKind kind) { return kind == PropKind::Pine || kind == PropKind::YoungPine; }

enum class Foliage : uint8_t { Green, Fresh, Deep, Gold, Russet, Blossom };

struct Prop {
  PropKind kind = PropKind::Tuft;
  Vec2 at{};
  Foliage foliage = Foliage::Green;
  uint32_t variety = 0;  // Picks among the shapes of its kind.
  uint8_t hue = 0;       // Picks among its colours. Neighbours tend to share it.
};

// The room that a style may fill, in cells.
struct Bulk {
  double radius = 0;
  double height = 0;
};

Bulk bulkOf(PropKind kind);

// The species and foliage that the stands and the season give a tree there.
Prop treeAt(const Landscape& land, Vec2 at, Random& random);

// The props whose foot is in `area`, give or take half a cell. Only reeds and lilies are in the water; none
// touches or hides the road, a pedestal or the castle.
std::vector<Prop> propsIn(const Landscape& landscape, const Area& area);

}  // namespace recre::gardiens
