#include "games/gardiens/view/landscape/props.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/landscape/landmarks.hpp"

namespace recre::gardiens {
namespace {

enum PropTopic : uint32_t { Species = 10, Leaves, Beds, Hues, LargeSlots, SmallSlots };

// A level's own ambiance gives it a season, which stays when the light changes.
struct Season {
  std::array<Foliage, 8> foliage;  // Broad leaves, in even shares.
  double pines = 0;
  double birches = 0;
  double flowers = 0;
  double mushrooms = 0;
};

const Season& seasonOf(const Level& level) {
  using F = Foliage;
  static constexpr std::array<Season, ambianceNames.size()> seasons = {{
      {{F::Green, F::Green, F::Fresh, F::Gold, F::Gold, F::Russet, F::Russet, F::Russet},
       0.25,
       0.2,
       0.6,
       0.05},
      {{F::Deep, F::Deep, F::Green, F::Green, F::Green, F::Fresh, F::Blossom, F::Blossom},
       0.3,
       0.25,
       0.8,
       0.04},
      {{F::Deep, F::Deep, F::Green, F::Green, F::Green, F::Fresh, F::Fresh, F::Fresh}, 0.2, 0.15, 1, 0.015},
      {{F::Deep, F::Deep, F::Deep, F::Green, F::Green, F::Green, F::Fresh, F::Fresh}, 0.5, 0.1, 0.5, 0.08},
  }};
  return seasons[indexOf(level.ambiance)];
}

// What may take a large slot, from the first choice to the last.
std::vector<Prop> largePropsAt(const Landscape& land, Vec2 at, Random& random) {
  const double woods = land.woodsAt(at);
  const Prop tree = treeAt(land, at, random);
  // Bushes stay green: in bright colours they would pass for monsters.
  const Prop bush{PropKind::Bush, at, tree.foliage == Foliage::Deep ? Foliage::Deep : Foliage::Green};
  if (random.chance(woods)) {
    const Prop smaller{tree.kind == PropKind::GreatOak ? PropKind::Oak : tree.kind, at, tree.foliage};
    const Prop young{isPine(tree.kind) ? PropKind::YoungPine : PropKind::Sapling, at, tree.foliage};
    return {tree, smaller, young, bush};
  }
  if (random.chance(0.05 + 0.6 * woods)) return {bush};
  constexpr std::array litter = {PropKind::Rock,    PropKind::Rock,  PropKind::Rock, PropKind::Boulder,
                                 PropKind::Boulder, PropKind::Stump, PropKind::Log};
  // The last era is mountain country.
  if (land.level().era == Era::Voxel && random.chance(0.16))
    return {{random.chance(0.6) ? PropKind::Crystal : PropKind::Boulder, at}};
  if (random.chance(0.13)) return {{litter[random.below(litter.size())], at}};
  return {};
}

std::optional<PropKind> waterPlantAt(const Landscape& land, Vec2 at, Random& random) {
  const double shore = land.toWater(at);
  const double bed = land.noiseAt(at, 1.3, Beds);
  if (shore < -0.4) return bed < 0.45 && random.chance(0.3) ? std::optional(PropKind::Lily) : std::nullopt;
  return shore > -0.25 && bed > 0.55 ? std::optional(PropKind::Reed) : std::nullopt;
}

std::optional<PropKind> smallPropAt(const Landscape& land, Vec2 at, Random& random) {
  if (land.toWater(at) < 0.25) return waterPlantAt(land, at, random);
  const Season& season = seasonOf(land.level());
  const double woods = land.woodsAt(at);
  const double bed = land.noiseAt(at, 1.9, Beds);
  if (random.chance(season.flowers * (bed > 0.68 ? 0.85 : 0.025) * (1 - 0.9 * woods * woods)))
    return PropKind::Flower;
  if (random.chance(bed < 0.27 ? 0.65 : 0.03)) return PropKind::Tuft;
  if (random.chance(season.mushrooms * (0.1 + 0.6 * woods))) return PropKind::Mushroom;
  if (random.chance(0.09 * woods)) return PropKind::Fern;
  return std::nullopt;
}

// One jittered place in each cell of a staggered grid, with a generator of its own.
template <typename Visit>
void eachSlot(const Area& area, Vec2 spacing, uint32_t seed, Visit visit) {
  const glm::ivec2 first(area.min / spacing - 2.0);
  const glm::ivec2 last(area.max / spacing + 2.0);
  for (int row = first.y; row <= last.y; ++row) {
    for (int column = first.x; column <= last.x; ++column) {
      Random random(hashAt(column, row, seed));
      const double x = column + (row % 2 == 0 ? 0 : 0.5) + random.between(-0.3, 0.3);
      const double y = row + random.between(-0.3, 0.3);
      const Vec2 at = Vec2{x, y} * spacing;
      if (distanceTo(area, at) < 0) visit(at, random);
    }
  }
}

}  // namespace

Prop treeAt(const Landscape& land, Vec2 at, Random& random) {
  const Season& season = seasonOf(land.level());
  // Each level leans towards or away from pines, and species grow in stands.
  const double leaning = 0.3 * unitAt(0, 0, land.level().scenerySeed) - 0.15;
  const double stand = land.noiseAt(at, 5, Species) + random.between(-0.25, 0.25) + leaning;
  const double shade = land.noiseAt(at, 4, Leaves) + random.between(-0.3, 0.3);
  const Foliage foliage = season.foliage[std::clamp(static_cast<int>(shade * 8), 0, 7)];
  if (stand < season.pines) return {PropKind::Pine, at, shade < 0.55 ? Foliage::Deep : Foliage::Green};
  if (stand > 1 - season.birches)
    return {PropKind::Birch, at, foliage == Foliage::Deep ? Foliage::Fresh : foliage};
  return {random.chance(0.15 + 0.45 * land.woodsAt(at)) ? PropKind::GreatOak : PropKind::Oak, at, foliage};
}

Bulk bulkOf(PropKind kind) {
  switch (kind) {
    case PropKind::GreatOak: return {1.35, 3};
    case PropKind::Oak: return {1, 2.3};
    case PropKind::Pine: return {0.85, 2.5};
    case PropKind::Birch: return {0.8, 2.3};
    case PropKind::Sapling:
    case PropKind::YoungPine: return {0.66, 1.75};
    case PropKind::Bush: return {0.65, 1};
    case PropKind::Boulder: return {0.75, 1.1};
    case PropKind::Crystal: return {0.55, 1.1};
    case PropKind::Log: return {0.8, 0.65};
    case PropKind::Rock:
    case PropKind::Stump:
    case PropKind::Fern: return {0.45, 0.7};
    case PropKind::Flower:
    case PropKind::Tuft:
    case PropKind::Mushroom:
    case PropKind::Lily: return {0.3, 0.5};
    case PropKind::Reed: return {0.3, 0.95};
    case PropKind::Fence: return {0.55, 0.7};
    case PropKind::Cottage: return {1.4, 2.5};
    case PropKind::Ruin: return {1.3, 2};
    case PropKind::Well: return {0.75, 1.7};
    case PropKind::Camp: return {1.3, 1.5};
    case PropKind::Garden: return {1.4, 1.8};
    case PropKind::Windmill: return {1.15, 2.9};
    case PropKind::Shrine: return {1.2, 1.8};
  }
  return {};
}

std::vector<Prop> propsIn(const Landscape& landscape, const Area& area) {
  const std::vector<Prop> landmarks = landmarksOf(landscape);
  std::vector<Prop> props;
  std::copy_if(landmarks.begin(), landmarks.end(), std::back_inserter(props),
               [&](const Prop& prop) { return distanceTo(area, prop.at) < 0; });

  const auto plant = [&](Prop prop, Random& random) {
    if (!fits(landscape, prop, landmarks)) return false;
    prop.variety = random.next();
    prop.hue = static_cast<uint8_t>(7 * landscape.noiseAt(prop.at, 6, Hues) + random.between(0, 0.5));
    props.push_back(prop);
    return true;
  };
  const uint32_t seed = landscape.level().scenerySeed * 64;
  eachSlot(area, {1.65, 1.25}, seed + LargeSlots, [&](Vec2 at, Random& random) {
    for (const Prop& prop : largePropsAt(landscape, at, random)) {
      // A step aside often finds it room.
      for (const Vec2 step : {Vec2{0, 0}, Vec2{0, 0.35}, Vec2{0.3, 0.1}, Vec2{-0.3, 0.1}, Vec2{0, -0.3}}) {
        if (plant({prop.kind, at + step, prop.foliage}, random)) return;
      }
    }
  });
  eachSlot(area, {0.55, 0.45}, seed + SmallSlots, [&](Vec2 at, Random& random) {
    if (const auto kind = smallPropAt(landscape, at, random)) plant({*kind, at}, random);
  });
  return props;
}

}  // namespace recre::gardiens
