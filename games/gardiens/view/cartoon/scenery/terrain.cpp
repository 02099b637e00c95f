#include "games/gardiens/view/cartoon/scenery/terrain.hpp"

#include <algorithm>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/cartoon/kit/ink.hpp"
#include "games/gardiens/view/cartoon/scenery/contour.hpp"

namespace recre::gardiens::cartoon {
namespace {

constexpr Color cliffColor = rgb(0xc09868);
constexpr Color turfColor = rgb(0x58983c);

glm::vec3 raised(glm::vec2 place, float height) { return {place.x, height, place.y}; }

void addLevel(gfx::Geometry& ground, const std::vector<glm::vec2>& triangles, glm::vec3 at) {
  // The higher, the sunnier, which tells one terrace from the next.
  const Color tint = mix(rgb(0xe8e8e8), rgb(0xfffadc), std::min(1.0F, at.y / 2));
  for (const glm::vec2 corner : triangles) {
    ground.shadowless.push_back(static_cast<uint32_t>(ground.vertices.size()));
    ground.vertices.push_back(
        {.position = at + raised(corner, 0), .normal = gfx::packNormal({0, 1, 0}), .color = tint});
  }
}

// One line of a wall's profile.
struct Course {
  float out = 0;
  float height = 0;
  Color color;
};

// What hangs from one edge of a contour.
class Wall {
 public:
  Wall(const Grid& grid, const Contour::Edge& edge)
      : ends_{edge.from, edge.to}, outwards_{downhillAt(grid, edge.from), downhillAt(grid, edge.to)} {}

  // A side of a round shape about the origin.
  explicit Wall(const Contour::Edge& edge)
      : ends_{edge.from, edge.to}, outwards_{glm::normalize(edge.from), glm::normalize(edge.to)} {}

  [[nodiscard]] glm::vec2 middle() const { return (ends_[0] + ends_[1]) / 2.0F; }
  [[nodiscard]] glm::vec2 outward() const { return (outwards_[0] + outwards_[1]) / 2.0F; }

  void addBand(gfx::Geometry& whole, const Course& upper, const Course& lower, Stuff stuff) const {
    std::array corners = {vertexAt(0, lower), vertexAt(1, lower), vertexAt(1, upper), vertexAt(0, upper)};
    for (gfx::Vertex& corner : corners) corner.layer = static_cast<uint8_t>(stuff);
    whole.addQuad(corners, false);
  }

  // It faces the hill, so that only the sun behind the hill sees it.
  void addShadow(gfx::Geometry& whole, const Course& upper, const Course& lower) const {
    whole.addQuad({vertexAt(1, lower), vertexAt(0, lower), vertexAt(0, upper), vertexAt(1, upper)});
  }

  void addLine(gfx::Geometry& whole, const Course& course, float width) const {
    const auto inked = [&](size_t end, float lines) {
      gfx::Vertex vertex = vertexAt(end, course);
      vertex.position += towardEye * 0.05F;
      return inkedOutward(vertex, outwards_[end] * glm::vec2{towardEye.y, -1}, lines);
    };
    whole.addQuad({inked(0, width), inked(1, width), inked(1, 0), inked(0, 0)}, false);
  }

 private:
  [[nodiscard]] gfx::Vertex vertexAt(size_t end, const Course& course) const {
    const glm::vec2 place = ends_[end] + outwards_[end] * course.out;
    return {.position = raised(place, course.height),
            .uv = {place.x + 0.4F * place.y, -course.height},
            .normal = gfx::packNormal(raised(outwards_[end], 0.3)),
            .color = course.color};
  }

  std::array<glm::vec2, 2> ends_;
  std::array<glm::vec2, 2> outwards_;
};

// Turf that hangs over a cliff's edge. Returns where it ends.
Course addLip(gfx::Geometry& whole, const Wall& wall, float top) {
  const Course lip{0.02, top - 0.14F, turfColor};
  wall.addBand(whole, {-0.02, top, turfColor}, lip, Stuff::Plain);
  wall.addLine(whole, lip, 0.8);
  return lip;
}

// A pillar of rock under a cushion of turf. A row of them makes a cliff's face and its wavy brow.
struct Buttress {
  Model model;
  std::vector<glm::vec2> turf;  // The triangles of ground that cover it.
};

std::vector<Buttress> buttressesOf(Finesse finesse) {
  constexpr uint32_t shapes = 7;
  std::vector<Buttress> buttresses;
  for (uint32_t shape = 0; shape < shapes && finesse != Finesse::Rough; ++shape) {
    const glm::vec3 girth = glm::vec3{1, 0, 0.66} * (0.78F + 0.07F * static_cast<float>(shape));
    const Coat stone = trim({mix(cliffColor, rgb(0xb89c84), unitAt(2, 0, shape)), Stuff::Rock}, 0.8);
    Workbench bench(finesse);
    bench.pillar({.size = girth + glm::vec3{0, cliffHeight - 0.16F, 0}}, shape, stone);
    if (shape == 3) bench.rock({{0.2, 0, 0.36}, {0.36, 0.24, 0.28}}, shape, stone);

    Buttress& buttress = buttresses.emplace_back(Buttress{std::move(bench.model)});
    const std::vector<glm::vec2> rim =
        ovalOutline(glm::vec2{girth.x, girth.z} * 0.45F, finesse == Finesse::Fine ? 12 : 8);
    for (size_t point = 0; point < rim.size(); ++point) {
      const Wall side({rim[(point + 1) % rim.size()], rim[point]});
      if (side.outward().y > 0) addLip(buttress.model.geometry, side, cliffHeight);
      if (point >= 2) buttress.turf.insert(buttress.turf.end(), {rim[0], rim[point], rim[point - 1]});
    }
  }
  return buttresses;
}

void addCliff(Terrain& terrain, const Grid& terraces, const Contour& contour, float top,
              const std::vector<Buttress>& buttresses) {
  constexpr float spacing = 0.56;
  const float foot = top - cliffHeight;
  gfx::Geometry& walls = terrain.cliffs.geometry;
  std::vector<glm::vec2> taken;
  for (const Contour::Edge& edge : contour.edges) {
    const Wall wall(terraces, edge);
    wall.addShadow(walls, {-0.03, top - 0.03F, cliffColor}, {-0.03, foot, cliffColor});
    if (wall.outward().y < -0.35F) {
      wall.addLine(walls, {0, top, turfColor}, 0.8);
      continue;
    }
    const Course lip = addLip(walls, wall, top);
    wall.addBand(walls, {lip.out, lip.height, cliffColor},
                 {buttresses.empty() ? 0.14F : 0.02F, foot, rgb(0x94745c)}, Stuff::Cliff);

    const glm::vec2 place = wall.middle() + wall.outward() * 0.04F;
    const auto isNear = [place](glm::vec2 other) { return glm::distance(other, place) < spacing; };
    if (buttresses.empty() || std::any_of(taken.rbegin(), taken.rend(), isNear)) continue;
    taken.push_back(place);
    const glm::ivec2 square{glm::floor(place * 4.0F)};
    const Buttress& buttress = buttresses[hashAt(square.x, square.y, 0) % buttresses.size()];
    stamp(terrain.cliffs, buttress.model, raised(place, foot));
    addLevel(terrain.ground, buttress.turf, raised(place, top));
  }
}

void addBank(Model& cliffs, const Landscape& landscape, const Grid& shore, const Contour& contour) {
  const Course brow{0, 0, rgb(0xc49c60)};
  for (const Contour::Edge& edge : contour.edges) {
    const Wall wall(shore, edge);
    const bool isUnderBridge = landscape.toRoad(wall.middle()) < 0.3;
    if (!isUnderBridge) wall.addLine(cliffs.geometry, brow, 0.7);
    if (wall.outward().y > -0.3F)
      wall.addBand(cliffs.geometry, brow, {0.05, waterLevel, rgb(0x906c48)}, Stuff::Rock);
  }
}

gfx::Geometry waterOf(const Grid& shore, int stride) {
  // The near bank hides this much of the water.
  constexpr glm::vec2 hidden{0, -waterLevel * hiddenPerHeight};
  gfx::Geometry water;
  const auto vertexAt = [&](int column, int row) {
    const glm::vec2 place = Grid::placeOf({column, row});
    return gfx::Vertex{.position = raised(place, waterLevel),
                       .uv = {-std::max(shore.at(place), shore.at(place + hidden)), 0},
                       .normal = gfx::packNormal({0, 1, 0})};
  };
  for (int row = shore.first().y; row < shore.last().y; row += stride) {
    for (int column = shore.first().x; column < shore.last().x; column += stride) {
      if (shore.atNode({column, row}) > 0.45F * static_cast<float>(stride)) continue;
      water.addQuad({vertexAt(column, row), vertexAt(column, row + stride),
                     vertexAt(column + stride, row + stride), vertexAt(column + stride, row)},
                    false);
    }
  }
  return water;
}

}  // namespace

double toShore(const Landscape& landscape, Vec2 point) {
  const double water = landscape.toWater(point);
  if (water > 1) return water;
  return std::max({water, 0.15 - landscape.toPedestal(point), 0.4 - landscape.toCastle(point)});
}

double floorOf(const Landscape& landscape, Vec2 point) {
  if (toShore(landscape, point) < 0) return landscape.toRoad(point) < 0.2 ? 0 : waterLevel;
  return landscape.terraceAt(point) * double{cliffHeight};
}

Terrain terrainOf(const Landscape& landscape, const Area& area, Finesse finesse) {
  const int stride = finesse == Finesse::Fine ? 1 : 2;
  constexpr float farOff = 100;
  Grid terraces(area, farOff);
  float highest = 0;
  terraces.lower(area, [&](Vec2 place) {
    const double height = std::max(0.0, landscape.heightAt(place)) / Landscape::terraceHeight;
    highest = std::max(highest, static_cast<float>(height));
    return height;
  });
  Grid shore(area, farOff);
  shore.lower(area, [&](Vec2 place) { return toShore(landscape, place); });

  Terrain terrain{.water = waterOf(shore, stride), .top = highest * cliffHeight};
  const std::vector<Buttress> buttresses = buttressesOf(finesse);
  // From the top down, so that what a terrace hides is never shaded.
  for (auto terrace = static_cast<int>(highest); terrace > 0; --terrace) {
    const auto level = static_cast<float>(terrace);
    const Contour contour = contourOf(terraces, level, stride);
    addLevel(terrain.ground, contour.triangles, {0, level * cliffHeight, 0});
    addCliff(terrain, terraces, contour, level * cliffHeight, buttresses);
  }
  const Contour dryLand = contourOf(shore, 0, 1);
  addLevel(terrain.ground, dryLand.triangles, {});
  addBank(terrain.cliffs, landscape, shore, dryLand);
  return terrain;
}

}  // namespace recre::gardiens::cartoon
