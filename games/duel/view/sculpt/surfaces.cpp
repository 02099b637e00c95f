#include "games/duel/view/sculpt/surfaces.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/gfx/model/facets.hpp"

namespace recre::duel::sculpt {
namespace {

glm::vec3 unitOr(glm::vec3 direction, glm::vec3 fallback) {
  const float length = glm::length(direction);
  return length > 1e-5F ? direction / length : fallback;
}

// Joins vertices that are laid row by row. From outside, columns go right and rows go up.
void knit(gfx::Geometry& shape, int columns, bool wraps) {
  const int rows = static_cast<int>(shape.vertices.size()) / columns;
  const auto indexAt = [&](int column, int row) {
    const int across = wraps ? (column + columns) % columns : std::clamp(column, 0, columns - 1);
    return static_cast<uint32_t>(std::clamp(row, 0, rows - 1) * columns + across);
  };
  const auto at = [&](int column, int row) { return shape.vertices[indexAt(column, row)].position; };
  const auto join = [&](uint32_t first, uint32_t second, uint32_t third) {
    const glm::vec3 corner = shape.vertices[first].position;
    const glm::vec3 face =
        glm::cross(shape.vertices[second].position - corner, shape.vertices[third].position - corner);
    if (glm::dot(face, face) > 1e-6F) shape.casting.insert(shape.casting.end(), {first, second, third});
  };
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      // A pole has no width, so it borrows its neighbour's.
      const int near = row == 0 ? 1 : row - 1;
      const glm::vec3 right =
          unitOr(at(column + 1, row) - at(column - 1, row), at(column + 1, near) - at(column - 1, near));
      const glm::vec3 up = unitOr(at(column, row + 1) - at(column, row), {}) +
                           unitOr(at(column, row) - at(column, row - 1), {});
      shape.vertices[indexAt(column, row)].normal = gfx::packNormal(glm::cross(right, up));
      join(indexAt(column, row), indexAt(column + 1, row), indexAt(column + 1, row + 1));
      join(indexAt(column, row), indexAt(column + 1, row + 1), indexAt(column, row + 1));
    }
  }
}

// From 0 at the first point to 1 at the last.
std::vector<float> sharesAlong(const std::vector<glm::vec4>& curve) {
  std::vector<float> shares{0};
  for (size_t index = 1; index < curve.size(); ++index)
    shares.push_back(shares.back() + glm::length(glm::vec3{curve[index] - curve[index - 1]}));
  const float length = shares.back();
  for (float& share : shares) share /= length;
  return shares;
}

void coverVertex(gfx::Vertex& vertex, Coat coat) {
  vertex.color = mix(rgb(coat.color), rgb(coat.tip == 0 ? coat.color : coat.tip), vertex.uv.y);
  vertex.layer = static_cast<uint8_t>(coat.stuff);
  vertex.glow = coat.stuff == Stuff::Magic ? 255 : 0;
}

struct TurnedRow {
  glm::vec2 at;  // Radius and height.
  float share;
  Coat coat;
};

std::vector<TurnedRow> turnedRows(Coat coat, std::span<const Flat> profile, const Drape& drape,
                                  float finesse) {
  std::vector<glm::vec4> points;
  for (const Flat point : profile) points.emplace_back(point.x, point.y, 0, 0);
  if (drape.facets == 0) points = curveThrough(points, finesse);
  const std::vector<float> shares = sharesAlong(points);

  std::vector<TurnedRow> rows;
  float trimLeft = drape.trimWidth;
  for (size_t index = 0; index < points.size(); ++index) {
    const float step = index == 0 ? 0 : glm::distance(points[index], points[index - 1]);
    if (trimLeft > 0 && step >= trimLeft) {
      const float part = 0.98F * trimLeft / step;
      const glm::vec2 edge = glm::mix(points[index - 1], points[index], part);
      const float share = glm::mix(shares[index - 1], shares[index], part);
      rows.push_back({edge, share, drape.trim});
      rows.push_back({edge, share, coat});
    }
    trimLeft -= step;
    rows.push_back({points[index], shares[index], trimLeft > 0 ? drape.trim : coat});
  }
  if (drape.arc < 360) {
    const Coat lining = drape.lining.color == 0 ? coat : drape.lining;
    for (size_t index = points.size(); index-- > 0;) {
      const glm::vec2 along =
          points[std::min(index + 1, points.size() - 1)] - points[index - (index > 0 ? 1 : 0)];
      const glm::vec2 inward = glm::normalize(glm::vec2{-along.y, along.x});
      rows.push_back({glm::vec2{points[index]} + inward * 1.6F, shares[index], lining});
    }
    rows.push_back(rows.front());
  }
  return rows;
}

float turnAt(glm::vec2 before, glm::vec2 corner, glm::vec2 after) {
  return (corner.x - before.x) * (after.y - corner.y) - (corner.y - before.y) * (after.x - corner.x);
}

// Cuts an anticlockwise outline into triangles, an ear at a time.
std::vector<uint32_t> earsOf(const std::vector<glm::vec2>& outline) {
  std::vector<uint32_t> left(outline.size());
  std::iota(left.begin(), left.end(), 0);
  std::vector<uint32_t> corners;
  for (size_t at = 0, misses = 0; left.size() > 2 && misses < left.size(); at = (at + 1) % left.size()) {
    const std::array ear = {left[(at + left.size() - 1) % left.size()], left[at],
                            left[(at + 1) % left.size()]};
    const auto isInside = [&](uint32_t other) {
      return turnAt(outline[ear[0]], outline[ear[1]], outline[other]) > 0 &&
             turnAt(outline[ear[1]], outline[ear[2]], outline[other]) > 0 &&
             turnAt(outline[ear[2]], outline[ear[0]], outline[other]) > 0;
    };
    if (turnAt(outline[ear[0]], outline[ear[1]], outline[ear[2]]) < 0 ||
        std::any_of(left.begin(), left.end(), isInside)) {
      ++misses;
      continue;
    }
    corners.insert(corners.end(), ear.begin(), ear.end());
    left.erase(left.begin() + static_cast<ptrdiff_t>(at));
    misses = 0;
  }
  return corners;
}

}  // namespace

int sidesOf(float radius, float finesse) {
  return std::max(4, static_cast<int>(std::lround(finesse * (1.6F + 2.5F * std::sqrt(radius)))));
}

std::vector<glm::vec4> curveThrough(std::span<const glm::vec4> points, float finesse) {
  const auto headingOf = [&](size_t from, size_t to) {
    const glm::vec4 chord = points[std::min(to, points.size() - 1)] - points[from];
    return chord / std::max(glm::length(glm::vec3{chord}), 1e-5F);
  };
  const auto tangentAt = [&](size_t index) {
    const glm::vec4 sum = headingOf(index == 0 ? 0 : index - 1, index) + headingOf(index, index + 1);
    return sum / std::max(glm::length(glm::vec3{sum}), 0.5F);
  };
  std::vector<glm::vec4> curve{points.front()};
  for (size_t index = 0; index + 1 < points.size(); ++index) {
    const glm::vec4 chord = points[index + 1] - points[index];
    const float length = glm::length(glm::vec3{chord});
    const glm::vec4 leaving = tangentAt(index) * length - chord;
    const glm::vec4 arriving = tangentAt(index + 1) * length - chord;
    const float bend = glm::length(leaving) + glm::length(arriving);
    const int steps = std::max(1, static_cast<int>(0.45F + 0.55F * finesse * std::sqrt(bend)));
    for (int step = 1; step < steps; ++step) {
      const float t = static_cast<float>(step) / static_cast<float>(steps);
      curve.push_back(points[index] + chord * t + (leaving * (1 - t) - arriving * t) * (t * (1 - t)));
    }
    curve.push_back(points[index + 1]);
  }
  return curve;
}

void cover(gfx::Geometry& shape, Coat coat) {
  for (gfx::Vertex& vertex : shape.vertices) coverVertex(vertex, coat);
}

gfx::Geometry turnedShape(Coat coat, std::span<const Flat> profile, const Drape& drape, float finesse) {
  float widest = 0;
  for (const Flat point : profile) widest = std::max(widest, point.x);
  const bool wraps = drape.arc >= 360;
  int sides = std::max(4, static_cast<int>(static_cast<float>(sidesOf(widest, finesse)) * drape.arc / 360));
  if (drape.folds > 0) sides = drape.folds * (finesse > 1.4F ? 6 : 3);
  if (drape.facets > 0) sides = drape.facets;
  const int columns = wraps ? sides : sides + 1;

  gfx::Geometry shape;
  for (const TurnedRow& row : turnedRows(coat, profile, drape, finesse)) {
    for (int column = 0; column < columns; ++column) {
      const float across = static_cast<float>(column) / static_cast<float>(sides);
      const float ridge = onCircle(360 * across * static_cast<float>(drape.folds), 1).y;
      const float hollow = (1 - ridge) / 2 * (1 - row.share);
      const Flat round = onCircle(180 + drape.arc * (across - 0.5F), row.at.x * (1 - 0.15F * hollow));
      const float rise = drape.tatters * hollow * (1 - row.share);
      gfx::Vertex vertex{.position = {round.x, row.at.y + rise, round.y * drape.depth}, .uv = {0, row.share}};
      coverVertex(vertex, row.coat);
      vertex.occlusion = static_cast<uint8_t>(70 * hollow);
      shape.vertices.push_back(vertex);
    }
  }
  knit(shape, columns, wraps);
  return drape.facets > 0 ? gfx::faceted(shape) : shape;
}

gfx::Geometry sweptShape(std::span<const Knot> spine, glm::vec3 facing, float thinness, float finesse) {
  std::vector<glm::vec4> curve;
  float widest = 0;
  for (const Knot& knot : spine) {
    curve.emplace_back(knot.x, knot.y, knot.z, knot.radius);
    widest = std::max(widest, knot.radius);
  }
  curve = curveThrough(curve, finesse);
  curve.erase(std::unique(curve.begin(), curve.end()), curve.end());
  for (int end = 0; end < 2; ++end) {
    const glm::vec4 last = curve.back();
    const glm::vec3 beyond = glm::normalize(glm::vec3{last - curve[curve.size() - 2]}) * last.w * thinness;
    const int rings = last.w > 0 ? static_cast<int>(std::max(1.0F, 0.95F * std::sqrt(last.w * finesse))) : 0;
    for (int ring = 1; ring <= rings; ++ring) {
      const Flat dome = onCircle(90 * static_cast<float>(ring) / static_cast<float>(rings), 1);
      curve.emplace_back(glm::vec3{last} + beyond * dome.x, ring == rings ? 0 : last.w * dome.y);
    }
    std::reverse(curve.begin(), curve.end());
  }

  const int sides = thinness < 1 ? 2 * (sidesOf(widest * 0.6F, finesse) / 2) : sidesOf(widest, finesse);
  const std::vector<float> shares = sharesAlong(curve);
  gfx::Geometry shape;
  // Carried from ring to ring, so that the tube never twists.
  glm::vec3 front = facing + glm::vec3{0.013F, 0.007F, 0};
  for (size_t row = 0; row < curve.size(); ++row) {
    const glm::vec3 along =
        glm::normalize(glm::vec3{curve[std::min(row + 1, curve.size() - 1)] - curve[row == 0 ? 0 : row - 1]});
    front = glm::normalize(front - along * glm::dot(front, along));
    for (int side = 0; side < sides; ++side) {
      const Flat round = onCircle(90 + 360 * static_cast<float>(side) / static_cast<float>(sides),
                                  std::max(0.0F, curve[row].w));
      const glm::vec3 outward = glm::cross(along, front) * round.x + front * (round.y * thinness);
      shape.vertices.push_back({.position = glm::vec3{curve[row]} + outward, .uv = {0, shares[row]}});
    }
  }
  knit(shape, sides, true);
  return shape;
}

gfx::Geometry ringShape(Flat radii, float thickness, float finesse) {
  const int columns = sidesOf(std::max(radii.x, radii.y), finesse) + 1;
  const int rows = sidesOf(thickness * 0.6F, finesse);
  gfx::Geometry shape;
  for (int row = 0; row <= rows; ++row) {
    const Flat section =
        onCircle(360 * static_cast<float>(row % rows) / static_cast<float>(rows) - 90, thickness);
    for (int column = 0; column < columns; ++column) {
      const Flat round = onCircle(360 * static_cast<float>(column) / static_cast<float>(columns), 1);
      shape.vertices.push_back(
          {.position = {round.x * (radii.x + section.x), -section.y, round.y * (radii.y + section.x)},
           .uv = {0, 0.5F - 0.5F * section.y / thickness}});
    }
  }
  knit(shape, columns, true);
  return shape;
}

gfx::Geometry plateShape(std::span<const Flat> outline, float thickness) {
  std::vector<glm::vec2> points;
  glm::vec2 heights{outline[0].y};
  float area = 0;
  for (size_t index = 0; index < outline.size(); ++index) {
    const Flat next = outline[(index + 1) % outline.size()];
    points.emplace_back(outline[index].x, outline[index].y);
    heights = {std::min(heights.x, next.y), std::max(heights.y, next.y)};
    area += turnAt({}, points.back(), {next.x, next.y});
  }
  if (area < 0) std::reverse(points.begin(), points.end());
  const auto vertexAt = [&](glm::vec2 point, float side, glm::vec3 normal) {
    return gfx::Vertex{.position = {point, side * thickness / 2},
                       .uv = {0, (point.y - heights.x) / (heights.y - heights.x)},
                       .normal = gfx::packNormal(normal)};
  };

  gfx::Geometry face{.casting = earsOf(points)};
  for (const glm::vec2 point : points) face.vertices.push_back(vertexAt(point, 1, {0, 0, 1}));
  gfx::Geometry shape = face;
  append(shape, face, gfx::matrixOf({.size = {1, 1, -1}}));
  for (size_t index = 0; index < points.size(); ++index) {
    const glm::vec2 from = points[index];
    const glm::vec2 to = points[(index + 1) % points.size()];
    const glm::vec3 outward{to.y - from.y, from.x - to.x, 0};
    shape.addQuad({vertexAt(from, 1, outward), vertexAt(from, -1, outward), vertexAt(to, -1, outward),
                   vertexAt(to, 1, outward)});
  }
  return shape;
}

}  // namespace recre::duel::sculpt
