#include "games/gardiens/view/cartoon/scenery/plot.hpp"

#include <algorithm>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/cartoon/buildings/buildings.hpp"
#include "games/gardiens/view/cartoon/paint/grid.hpp"
#include "games/gardiens/view/cartoon/scenery/nature.hpp"
#include "games/gardiens/view/solid/land.hpp"

namespace recre::gardiens::cartoon {
namespace {

constexpr uint32_t shapesPerKind = 3;

// In a frame, the sun's pass included. Wildlife and sails come on top.
ptrdiff_t triangleBudgetOf(Quality quality) { return quality == Quality::Full ? 150'000 : 42'000; }

ptrdiff_t drawnTriangles(const gfx::Geometry& geometry) {
  return static_cast<ptrdiff_t>(geometry.triangles() + geometry.casting.size() / 3);
}

// The wider the view, the smaller a cliff shows.
Finesse reliefFinesseOf(Quality quality, const Area& seen) {
  const double cells = (seen.max.x - seen.min.x) * (seen.max.y - seen.min.y);
  if (quality == Quality::Economy || cells > 1600) return Finesse::Rough;
  return cells > 900 ? Finesse::Plain : Finesse::Fine;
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
  if (!isTreeOrBush(prop.kind)) return glm::vec3{1};
  const auto depth = static_cast<float>(std::clamp(landscape.toPlayArea(prop.at) / 5, 0.0, 1.0));
  const glm::vec3 own{0.92 + 0.14 * unitAt(4, 0, prop.variety), 0.94 + 0.08 * unitAt(5, 0, prop.variety), 1};
  return own * glm::mix(glm::vec3{1}, glm::vec3{0.76, 0.84, 0.95}, depth);
}

}  // namespace

Model modelFor(const Prop& prop, Finesse finesse) {
  const uint32_t shape = prop.variety % shapesPerKind;
  Workbench bench(finesse);
  if (isTreeOrBush(prop.kind)) {
    buildTree(bench, prop.kind, prop.foliage, shape);
  } else if (isLitter(prop.kind)) {
    buildLitter(bench, prop.kind, shape);
  } else if (isSmallPlant(prop.kind)) {
    buildSmallPlant(bench, prop.kind, shape, prop.hue);
  } else {
    buildLandmark(bench, prop.kind, shape);
  }
  return std::move(bench.model);
}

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
    if (scale <= 0) continue;
    plantings.push_back({prop, solid::above(prop.at, floor), scale, landscape_.toPlayArea(prop.at),
                         quality_ == Quality::Full ? Finesse::Fine : Finesse::Plain});
  }
  return plantings;
}

const Model& Planter::modelOf(const Planting& planting) {
  static const Model nothing;
  const Prop& prop = planting.prop;
  const Finesse finesse = planting.finesse;
  const bool isLostInWoods = isSmallPlant(prop.kind) && planting.remoteness > 0.5 && finesse != Finesse::Fine;
  if (isLostInWoods || planting.scale <= 0) return nothing;
  const uint32_t shape = prop.variety % shapesPerKind;
  const uint8_t hue = prop.kind == PropKind::Flower ? prop.hue : 0;
  const auto [place, isNew] = models_.try_emplace({prop.kind, prop.foliage, shape, hue, finesse});
  if (isNew) place->second = modelFor(prop, finesse);
  return place->second;
}

// Until they fit in `allowance` triangles, and from the most remote: lighter models, then fewer and larger
// trees.
void Planter::lighten(std::vector<Planting>& plantings, ptrdiff_t allowance) {
  std::stable_sort(plantings.begin(), plantings.end(),
                   [](const Planting& a, const Planting& b) { return a.remoteness > b.remoteness; });
  const auto costOf = [this](const Planting& planting) { return drawnTriangles(modelOf(planting).geometry); };
  for (const Planting& planting : plantings) allowance -= costOf(planting);
  const auto economise = [&](auto change) {
    for (Planting& planting : plantings) {
      if (allowance >= 0) return;
      allowance += costOf(planting);
      if (!isBuilding(planting.prop.kind)) change(planting);
      allowance -= costOf(planting);
    }
  };
  for (const Finesse lighter : {Finesse::Plain, Finesse::Rough})
    economise([lighter](Planting& planting) { planting.finesse = std::min(planting.finesse, lighter); });
  economise([](Planting& planting) {
    const bool isSpared = isTree(planting.prop.kind) && unitAt(6, 0, planting.prop.variety) < 0.42;
    if (planting.remoteness > 4) planting.scale *= isSpared ? 1.25F : 0;
  });
  economise([](Planting& planting) {
    const bool isLow = bulkOf(planting.prop.kind).height < 2;
    if (planting.remoteness > 1 && (isLow || unitAt(7, 0, planting.prop.variety) < 0.2)) planting.scale = 0;
  });
  economise([](Planting& planting) {
    if (isSmallPlant(planting.prop.kind)) planting.scale = 0;
  });
}

Plot Planter::plotOf(const Area& seen) {
  const Area surroundings = surroundingsOf(seen);

  Plot plot{.props = propsIn(landscape_, surroundings)};
  Workbench works(quality_ == Quality::Full ? Finesse::Fine : Finesse::Plain);
  buildCastle(works, landscape_.level());
  buildBridges(works, landscape_);
  std::vector<Prop> sights;
  std::copy_if(plot.props.begin(), plot.props.end(), std::back_inserter(sights),
               [](const Prop& prop) { return isBuilding(prop.kind); });
  for (const Prop& totem : totemSitesOf(landscape_, sights)) {
    works.within({solid::above(totem.at)}, [&] { buildTotem(works); });
    std::erase_if(plot.props,
                  [&](const Prop& prop) { return !isBuilding(prop.kind) && crowds(prop, totem.at); });
    sights.push_back(totem);
  }
  for (const Vec2 lantern : landscape_.level().lanterns)
    works.within({solid::above(lantern, floorOf(landscape_, lantern))}, [&] { buildLantern(works); });
  plot.scenery = std::move(works.model);

  Terrain terrain = terrainOf(landscape_, surroundings, reliefFinesseOf(quality_, seen));
  std::vector<Planting> plantings = plantingsOf(plot.props, sights, seen);
  ptrdiff_t allowance = triangleBudgetOf(quality_);
  for (const auto* fixed :
       {&plot.scenery.geometry, &terrain.cliffs.geometry, &terrain.ground, &terrain.water})
    allowance -= drawnTriangles(*fixed);
  lighten(plantings, allowance);
  std::stable_sort(plantings.begin(), plantings.end(),
                   [](const Planting& a, const Planting& b) { return a.foot.z > b.foot.z; });

  size_t vertices = plot.scenery.geometry.vertices.size() + terrain.cliffs.geometry.vertices.size();
  for (const Planting& planting : plantings) vertices += modelOf(planting).geometry.vertices.size();
  plot.scenery.geometry.vertices.reserve(vertices);
  for (const Planting& planting : plantings)
    stamp(plot.scenery, modelOf(planting), planting.foot, planting.scale, shadeOf(landscape_, planting.prop));
  stamp(plot.scenery, terrain.cliffs, {});
  plot.ground = std::move(terrain.ground);
  plot.water = std::move(terrain.water);
  plot.top = terrain.top;
  return plot;
}

}  // namespace recre::gardiens::cartoon
