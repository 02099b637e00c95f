#include "games/gardiens/view/voxel/world/country.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/solid/land.hpp"
#include "games/gardiens/view/voxel/models/buildings.hpp"
#include "games/gardiens/view/voxel/models/castle.hpp"
#include "games/gardiens/view/voxel/models/trees.hpp"
#include "games/gardiens/view/voxel/models/undergrowth.hpp"
#include "games/gardiens/view/voxel/models/waymarks.hpp"

namespace recre::gardiens::voxel {
namespace {

constexpr Detail fullDetail{.wholeTreesWithin = 6,
                            .everyTreeWithin = 7,
                            .shadowsWithin = 7,
                            .patience = 1.2,
                            .nearStrip = 1,
                            .farStrip = 4,
                            .forestRows = 6};
constexpr Detail economyDetail{.wholeTreesWithin = -2,
                               .everyTreeWithin = 3,
                               .shadowsWithin = 2.5,
                               .patience = 0.1,
                               .nearStrip = 6,
                               .farStrip = 12,
                               .forestRows = 2};

Detail detailFor(Quality quality, const Level& level) {
  if (quality == Quality::Economy) return economyDetail;
  // A large level is seen from far, where a block is a few pixels.
  constexpr int largeLevelCells = 700;
  Detail detail = fullDetail;
  if (level.width * level.height > largeLevelCells) {
    detail.wholeTreesWithin = -level.height;
    detail.nearStrip = detail.farStrip;
  }
  return detail;
}

// Where the landscape's props are asked for. Every crown there is inside the terrain's heart.
Area gardenOf(const Level& level) { return {{-6.3, -6.3}, {level.width + 6.3, level.height + 1.0}}; }

std::optional<PropKind> smallerThan(PropKind kind) {
  switch (kind) {
    case PropKind::GreatOak: return PropKind::Oak;
    case PropKind::Pine: return PropKind::YoungPine;
    case PropKind::Oak:
    case PropKind::Birch: return PropKind::Sapling;
    case PropKind::Sapling:
    case PropKind::YoungPine: return PropKind::Bush;
    case PropKind::Boulder: return PropKind::Rock;
    default: return std::nullopt;
  }
}

bool thrivesOn(PropKind kind, const Column& column) {
  if (column.isBridged || column.isBare) return false;
  if (kind == PropKind::Reed) return true;
  if (kind == PropKind::Lily || column.water) return kind == PropKind::Lily && column.water;
  const bool isMineral = kind >= PropKind::Boulder && kind <= PropKind::Crystal;
  return isMineral || isLandmark(kind) || column.surface.stuff == Stuff::Grass;
}

Model modelOf(const Prop& prop, const Terrain& terrain, bool isPlain) {
  const Vec2 at = isBuilding(prop.kind) ? prop.at - Vec2{0, setBack} : prop.at;
  const glm::vec3 foot = solid::above(at, terrain.floorAt(at));
  if (isLandmark(prop.kind)) return buildingOf(prop, foot);
  if (!isTreeOrBush(prop.kind)) return undergrowthOf(prop, foot);
  if (prop.kind == PropKind::Bush) return bushOf(prop, foot);
  return isPlain ? plainTreeOf(prop, foot) : treeOf(prop, foot);
}

bool isInside(const Area& area, glm::vec3 point) {
  return point.x >= area.min.x && point.x < area.max.x && point.z >= area.min.y && point.z < area.max.y;
}

}  // namespace

Country::Country(const std::shared_ptr<const Setup>& setup, const Recipes& recipes, Quality quality)
    : recipes_(recipes),
      detail_(detailFor(quality, setup->level)),
      parcelling_(setup->level, detail_.patience),
      landscape_(setup),
      sightlines_{Sightlines(Viewpoint::Game, *setup), Sightlines(Viewpoint::Cinema, *setup)},
      props_(propsIn(landscape_, gardenOf(setup->level))),
      terrain_(landscape_, props_, sightlines_) {
  std::erase_if(props_,
                [this](const Prop& prop) { return !thrivesOn(prop.kind, terrain_.columnUnder(prop.at)); });
}

Model Country::furnish(const Sightlines& sightlines) const {
  const Level& level = landscape_.level();
  Model furniture = castleOf(level);
  furniture.add(portalOf(level));
  for (const Vec2 lantern : level.lanterns)
    furniture.add(lanternOf(solid::above(lantern, terrain_.floorAt(lantern))));
  furniture.add(railingsOf(landscape_));
  if (const auto foot = terrain_.waterfall()) furniture.fixtures.sprays.push_back(*foot);
  for (const double aside : {-0.95, 0.95}) {
    const Vec2 at = Path(level.path).pointAt(thresholdOf(landscape_), aside);
    const float height = std::clamp(sightlines.ceilingAt(at - Vec2{0, 0.1}), 0.4F, 1.25F);
    if (landscape_.toPedestal(at) > 0.2)
      furniture.add(obeliskOf(solid::above(at, terrain_.floorAt(at)), height));
  }

  for (Prop prop : props_) {
    const double outside = landscape_.toPlayArea(prop.at);
    const bool isPlain = outside > detail_.wholeTreesWithin;
    if ((isPlain && isSmallPlant(prop.kind)) ||
        (outside > detail_.everyTreeWithin && prop.variety / 2 % 2 == 0))
      continue;
    for (std::optional kind = prop.kind; kind; kind = smallerThan(*kind)) {
      prop.kind = *kind;
      Model model = modelOf(prop, terrain_, isPlain);
      if (!isSmallPlant(prop.kind) && !sightlines.areClearOf(model)) continue;
      furniture.add(std::move(model));
      break;
    }
  }
  return furniture;
}

// Beyond the garden, trees are a few boxes each, and fewer with the distance.
void Country::plantForest(const Parcel& parcel, const Plot& plot, const Sightlines& sightlines,
                          Mason& mason) const {
  const Level& level = landscape_.level();
  const Area area = parcel.area();
  const int rows = std::min(2 * parcel.coarseness, detail_.forestRows);
  const double spacing = (area.max.x - area.min.x) / rows;
  eachPlace({0, 0, 0}, {rows - 1, 0, rows - 1}, [&](glm::ivec3 slot) {
    Random random(hashAt(parcel.place.x * rows + slot.x, parcel.place.y * rows + slot.z, level.scenerySeed));
    Vec2 at = area.min + Vec2{slot.x, slot.z} * spacing;
    at.x += random.between(0.1, 0.9) * spacing;
    at.y += random.between(0.1, 0.9) * spacing;
    const Column& column = plot.under(at);
    if (distanceTo(gardenOf(level), at) < 0.5 || !random.chance(column.woods) ||
        landscape_.clearanceAt(at) < 1.5)
      return;
    Prop tree = treeAt(landscape_, at, random);
    tree.variety = random.next();
    const Model model = plainTreeOf(tree, solid::above(at, column.top * plot.side()));
    if (!sightlines.areClearOf(model)) return;
    for (const Box& box : model.boxes) mason.add(box);
  });
}

Scenery Country::build(Viewpoint viewpoint, std::span<const Parcel> parcels) const {
  const Sightlines& sightlines = sightlines_[indexOf(viewpoint)];
  Model furniture = furnish(sightlines);

  Scenery scenery;
  Mason nearMason(recipes_, scenery.near);
  Mason farMason(recipes_, scenery.far);
  for (const Grid& building : furniture.buildings) nearMason.add(building, {.longestStrip = 8});
  for (const Parcel& parcel : parcels) {
    const Area area = parcel.area();
    const bool isNear = landscape_.toPlayArea(lerp(area.min, area.max, 0.5)) < detail_.shadowsWithin;
    Mason& mason = isNear ? nearMason : farMason;
    const Plot plot(parcel, terrain_, parcelling_);
    for (const Box& box : furniture.boxes) {
      if (isInside(area, box.placing.at)) mason.add(box);
    }
    if (parcel.coarseness <= 4) plantForest(parcel, plot, sightlines, mason);
    const int longestStrip = isNear ? detail_.nearStrip : detail_.farStrip;
    mason.add(plot.blocks(furniture), {.isLand = true, .castsShadows = isNear, .longestStrip = longestStrip});
    plot.addDecks(mason);
    plot.addWater(scenery.near.water);
  }
  scenery.fixtures = std::move(furniture.fixtures);
  return scenery;
}

}  // namespace recre::gardiens::voxel
