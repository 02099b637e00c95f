#include "games/gardiens/view/cartoon/paint/survey.hpp"

#include <cmath>

namespace recre::gardiens::cartoon {
namespace {

// Distances are measured this far, which leaves room for a wobble and a blur beyond a layer's reach.
constexpr double measuredReach = farthestReach + 1;

// A mark sown this far outside an area may still touch it.
constexpr double markMargin = 2;

Grid nowhere(const Area& area) { return {grown(area, markMargin), 2 * measuredReach}; }
Grid everywhere(const Area& area) { return {grown(area, markMargin), -2 * measuredReach}; }

void addDisc(Grid& grid, Vec2 centre, double radius) {
  grid.lower(grown({centre, centre}, radius + measuredReach),
             [&](Vec2 place) { return distance(place, centre) - radius; });
}

void addLine(Grid& grid, const Path::Segment& line) {
  const double length = line.end - line.start;
  const Vec2 to = line.from + line.heading * length;
  grid.lower(grown({glm::min(line.from, to), glm::max(line.from, to)}, measuredReach), [&](Vec2 place) {
    return distance(place,
                    line.from + line.heading * std::clamp(dot(place - line.from, line.heading), 0.0, length));
  });
}

void addCourtyard(Grid& grid, Vec2 centre) {
  const Area yard = grown({centre, centre}, Landscape::castleHalfWidth);
  grid.lower(grown(yard, measuredReach), [&](Vec2 place) { return distanceTo(yard, place); });
}

void addProp(Survey& survey, const Prop& prop) {
  const auto shape = [&survey](Ground ground) -> Grid& { return survey.shapes[indexOf(ground)]; };
  const double radius = bulkOf(prop.kind).radius;
  if (isSmallPlant(prop.kind) || prop.kind == PropKind::Fence) return;
  if (isBuilding(prop.kind)) return addDisc(shape(Ground::Earth), prop.at - Vec2{0, 0.25}, 0.2 * radius);
  addDisc(shape(Ground::Shade), prop.at - Vec2{0, 0.25 * radius}, 0.55 * radius);
  if (isTree(prop.kind) && prop.foliage >= Foliage::Gold)
    addDisc(shape(prop.foliage == Foliage::Blossom ? Ground::Petals : Ground::Leaves), prop.at, 0.6 * radius);
}

}  // namespace

double entranceOf(const Landscape& landscape) {
  constexpr double stride = 0.25;
  const Path& road = landscape.road();
  // The road's first stretch only comes from far away.
  double along = road.segments().front().end;
  while (along < road.length() && landscape.toPlayArea(road.pointAt(along)) > 0) along += stride;
  return along;
}

Survey surveyOf(const Landscape& landscape, std::span<const Prop> props, const Area& area,
                int pedestalsAwake) {
  const Level& level = landscape.level();
  Survey survey{.seed = level.scenerySeed};
  survey.shapes.fill(nowhere(area));
  const auto shape = [&survey](Ground ground) -> Grid& { return survey.shapes[indexOf(ground)]; };

  shape(Ground::Grass) = everywhere(area);
  shape(Ground::Undergrowth).lower(grown(area, markMargin), [&](Vec2 place) {
    return 2 * (0.7 - landscape.woodsAt(place));
  });
  for (const Pond& pond : level.ponds) {
    shape(Ground::Bank)
        .lower(grown({pond.centre, pond.centre}, pond.radius + measuredReach),
               [&](Vec2 place) { return landscape.toWater(place); });
  }
  for (int index = 0; index < pedestalsAwake; ++index) {
    const bool isBonus = index >= std::ssize(level.pedestals);
    addDisc(shape(Ground::Earth), landscape.pedestals()[index], isBonus ? -0.12 : 0);
  }
  for (const Path::Segment& line : landscape.road().segments()) addLine(shape(Ground::Road), line);
  shape(Ground::Ruts) = roadKindOf(level) == RoadKind::CartTrack ? shape(Ground::Road) : Grid{};
  shape(Ground::Paving) = roadKindOf(level) == RoadKind::OldPaving ? shape(Ground::Road) : Grid{};
  addCourtyard(shape(Ground::Courtyard), level.castle);
  addDisc(shape(Ground::Courtyard), level.path.back(), 0.4);
  const double entrance = entranceOf(landscape);
  for (const double back : {0.6, 1.2, 1.8, 2.4})
    addDisc(shape(Ground::Lair), landscape.road().pointAt(entrance - back), 0.4);
  for (const Prop& prop : props) addProp(survey, prop);
  return survey;
}

Survey sampleOf(Ground ground, const Area& area) {
  const Vec2 middle = lerp(area.min, area.max, 0.5);
  Survey survey;
  survey.shapes[indexOf(Ground::Grass)] = everywhere(area);
  if (ground == Ground::Grass) return survey;

  Grid& shape = survey.shapes[indexOf(ground)] = nowhere(area);
  if (ground == Ground::Road || ground == Ground::Ruts || ground == Ground::Paving) {
    const Path road({{area.min.x - 1, middle.y - 1.5},
                     {middle.x - 1, middle.y - 1.5},
                     middle + 1.5,
                     {area.max.x + 1, middle.y + 1.5}});
    for (const Path::Segment& line : road.segments()) addLine(shape, line);
    survey.shapes[indexOf(Ground::Road)] = shape;
  } else if (ground == Ground::Courtyard) {
    addCourtyard(shape, middle);
  } else {
    addDisc(shape, middle, ground == Ground::Earth ? 0 : 1.6);
  }
  return survey;
}

}  // namespace recre::gardiens::cartoon
