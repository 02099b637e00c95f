#include "games/gardiens/view/cartoon/scenery/plot.hpp"

#include <algorithm>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/cartoon/buildings/buildings.hpp"
#include "games/gardiens/view/cartoon/paint/grid.hpp"
#include "games/gardiens/view/cartoon/scenery/nature.hpp"
#include "games/gardiens/view/solid/land.hpp"

namespace recre::gardiens::cartoon {
namespace {

// In a frame, the sun's pass included.
size_t triangleBudgetOf(Quality quality) { return quality == Quality::Full ? 152'000 : 48'000; }

size_t drawnTriangles(const gfx::Geometry& geometry) {
  return geometry.triangles() + geometry.casting.size() / 3;
}

// The largest it can be without hiding the game or any of `sights`: larger deep in the woods, smaller
// where a terrace lifts it. 0 when it has no room.
float scaleFor(const Landscape& landscape, const Prop& prop, float floor, std::span<const Prop> sights) {
  const Bulk bulk = bulkOf(prop.kind);
  const bool grows =
      (isTree(prop.kind) && landscape.toPlayArea(prop.at) > -1.5) || prop.kind == PropKind::Windmill;
  const float largest = grows ? 1.2F + 0.15F * static_cast<float>(unitAt(3, 0, prop.variety)) : 1;
  for (const float scale : {largest, (largest + 1) / 2, 1.0F, 0.8F}) {
    if (scale == 1 && floor <= 0) return 1;
    const double radius = 0.85 * std::min(bulk.radius, bulk.height / 2) * scale;
    const Vec2 head = prop.at - Vec2{0, floor * hiddenPerHeight + bulk.height * scale - radius};
    const Vec2 waist = lerp(head, prop.at, 0.4);
    const auto roomAt = [&](Vec2 place) {
      double room = std::min(landscape.clearanceAt(place), landscape.toPedestal(place + Vec2{0, 0.8}));
      for (const Prop& sight : sights) {
        if (sight.at.y < prop.at.y)
          room = std::min(room, distance(place, sight.at) - 0.7 * bulkOf(sight.kind).radius);
      }
      return room;
    };
    if (std::min(roomAt(head), roomAt(waist)) > bulk.radius * scale * 0.9) return scale;
  }
  return 0;
}

bool crowds(const Prop& prop, Vec2 place) {
  const Bulk bulk = bulkOf(prop.kind);
  const Vec2 offset = prop.at - place;
  return std::abs(offset.x) < bulk.radius + 0.3 && offset.y > -0.5 && offset.y < bulk.height;
}

// No two trees are quite the same colour, and the forest darkens away from the game.
glm::vec3 shadeOf(const Landscape& landscape, const Prop& prop) {
  if (prop.kind > PropKind::Bush) return glm::vec3{1};
  const auto depth = static_cast<float>(std::clamp(landscape.toPlayArea(prop.at) / 5, 0.0, 1.0));
  const glm::vec3 own{0.92 + 0.14 * unitAt(4, 0, prop.variety), 0.94 + 0.08 * unitAt(5, 0, prop.variety), 1};
  return own * glm::mix(glm::vec3{1}, glm::vec3{0.76, 0.84, 0.95}, depth);
}

}  // namespace

Area Planter::surroundingsOf(const Area& seen) { return {seen.min - Vec2{2, 0}, seen.max + Vec2{2, 4}}; }

std::vector<Planter::Planting> Planter::plantingsOf(const std::vector<Prop>& props,
                                                    std::span<const Prop> sights, const Area& seen) const {
  std::vector<Planting> plantings;
  for (const Prop& prop : props) {
    const auto floor = static_cast<float>(floorOf(landscape_, prop.at));
    const Bulk bulk = bulkOf(prop.kind);
    const Vec2 shown = prop.at - Vec2{0, floor * hiddenPerHeight + 0.6 * bulk.height};
    if (distanceTo(seen, shown) > 0.75 * bulk.height) continue;
    const float scale = scaleFor(landscape_, prop, floor, sights);
    if (scale > 0)
      plantings.push_back({prop, solid::above(prop.at, floor), scale, landscape_.toPlayArea(prop.at) > 0.5});
  }
  std::stable_sort(plantings.begin(), plantings.end(),
                   [](const Planting& a, const Planting& b) { return a.foot.z > b.foot.z; });
  return plantings;
}

const Model& Planter::modelOf(const Planting& planting, Finesse finesse) {
  constexpr uint32_t shapes = 3;
  static const Model nothing;
  const Prop& prop = planting.prop;
  if (isSmallPlant(prop.kind) && planting.isInWoods && finesse != Finesse::Fine) return nothing;
  const uint32_t shape = prop.variety % shapes;
  const uint8_t hue = prop.kind == PropKind::Flower ? prop.hue : 0;
  const auto [place, isNew] = models_.try_emplace({prop.kind, prop.foliage, shape, hue, finesse});
  if (!isNew) return place->second;

  Workbench bench(finesse);
  if (prop.kind <= PropKind::Bush) {
    buildTree(bench, prop.kind, prop.foliage, shape);
  } else if (prop.kind <= PropKind::Log) {
    buildLitter(bench, prop.kind, shape);
  } else if (isSmallPlant(prop.kind)) {
    buildSmallPlant(bench, prop.kind, shape, hue);
  } else {
    buildLandmark(bench, prop.kind, shape);
  }
  return place->second = std::move(bench.model);
}

size_t Planter::trianglesOf(const std::vector<Planting>& plantings, Finesse finesse) {
  size_t triangles = 0;
  for (const Planting& planting : plantings) triangles += drawnTriangles(modelOf(planting, finesse).geometry);
  return triangles;
}

Plot Planter::plotOf(const Area& seen) {
  const Area surroundings = surroundingsOf(seen);
  const bool isFull = quality_ == Quality::Full;
  Plot plot{.props = propsIn(landscape_, surroundings)};
  Workbench works(isFull ? Finesse::Fine : Finesse::Rough);
  buildCastle(works, landscape_.level());
  buildBridges(works, landscape_);
  std::vector<Prop> sights;
  std::copy_if(plot.props.begin(), plot.props.end(), std::back_inserter(sights),
               [](const Prop& prop) { return prop.kind >= PropKind::Cottage; });
  for (const Prop& totem : totemSitesOf(landscape_, sights)) {
    works.within({solid::above(totem.at)}, [&] { buildTotem(works); });
    std::erase_if(plot.props,
                  [&](const Prop& prop) { return prop.kind < PropKind::Cottage && crowds(prop, totem.at); });
    sights.push_back(totem);
  }
  for (const Vec2 lantern : landscape_.level().lanterns)
    works.within({solid::above(lantern, floorOf(landscape_, lantern))}, [&] { buildLantern(works); });
  plot.scenery = std::move(works.model);

  Terrain terrain = terrainOf(landscape_, surroundings, isFull ? Finesse::Fine : Finesse::Rough);
  const std::vector<Planting> plantings = plantingsOf(plot.props, sights, seen);
  const size_t fixed = drawnTriangles(plot.scenery.geometry) + drawnTriangles(terrain.cliffs.geometry) +
                       terrain.ground.triangles() + terrain.water.triangles();
  Finesse finesse = isFull ? Finesse::Fine : Finesse::Plain;
  while (finesse != Finesse::Rough && fixed + trianglesOf(plantings, finesse) > triangleBudgetOf(quality_))
    finesse = static_cast<Finesse>(static_cast<int>(finesse) - 1);

  for (const Planting& planting : plantings)
    stamp(plot.scenery, modelOf(planting, finesse), planting.foot, planting.scale,
          shadeOf(landscape_, planting.prop));
  stamp(plot.scenery, terrain.cliffs, {});
  plot.ground = std::move(terrain.ground);
  plot.water = std::move(terrain.water);
  plot.top = terrain.top;
  return plot;
}

}  // namespace recre::gardiens::cartoon
