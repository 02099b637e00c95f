#include "games/duel/view/sculpt/sculptor.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include "engine/core/noise.hpp"
#include "engine/gfx/model/facets.hpp"
#include "engine/gfx/model/shapes.hpp"
#include "games/duel/view/sculpt/canvas.hpp"
#include "games/duel/view/sculpt/crevices.hpp"
#include "games/duel/view/sculpt/surfaces.hpp"

namespace recre::duel::sculpt {
namespace {

// A smaller shape has neither outline nor shadow: both would drown it.
constexpr float smallestLined = 13;
constexpr float lineWidth = 0.7F;

glm::vec3 vectorOf(Point point) { return {point.x, point.y, point.z}; }

// For a shape that fills the unit cube.
gfx::Geometry risingCoat(gfx::Geometry shape) {
  for (gfx::Vertex& vertex : shape.vertices) vertex.uv.y = std::clamp(vertex.position.y + 0.5F, 0.0F, 1.0F);
  return shape;
}

float spanOf(const gfx::Geometry& shape) {
  glm::vec3 min = shape.vertices[0].position;
  glm::vec3 max = min;
  for (const gfx::Vertex& vertex : shape.vertices) {
    min = glm::min(min, vertex.position);
    max = glm::max(max, vertex.position);
  }
  return std::max({max.x - min.x, max.y - min.y, max.z - min.z});
}

}  // namespace

Flat onCircle(float degrees, float radius) {
  return {radius * std::sin(glm::radians(degrees)), radius * std::cos(glm::radians(degrees))};
}

Turn turnTowards(Point from, Point to) {
  const glm::vec3 along = vectorOf(to) - vectorOf(from);
  return {glm::degrees(std::atan2(std::hypot(along.x, along.z), along.y)),
          glm::degrees(std::atan2(along.x, along.z))};
}

glm::mat4 matrixOf(Point at, Turn turn, Point scale) {
  return gfx::matrixOf({vectorOf(at), vectorOf(scale), glm::radians(turn.yaw), glm::radians(turn.pitch),
                        glm::radians(turn.roll)});
}

struct Sculptor::Work {
  float finesse = 1;
  uint8_t bone = 0;
  uint8_t twinBone = 0;
  glm::mat4 origin{1};
  glm::mat4 frame{1};
  Canvas canvas{8 / std::sqrt(finesse)};
  gfx::Geometry lined;
  gfx::Geometry details;
  gfx::Geometry last;  // With its copies.
  bool isLastLined = false;

  void add(const gfx::Geometry& shape, const glm::mat4& place) {
    last = {};
    append(last, shape, frame * place);
    for (gfx::Vertex& vertex : last.vertices) vertex.bone = bone;
    const bool isSolid = !last.casting.empty();
    if (isSolid) canvas.stretchOver(last);
    isLastLined = isSolid && spanOf(last) >= smallestLined;
    if (isSolid && !isLastLined) last.shadowless.swap(last.casting);
    append(isLastLined ? lined : details, last);
  }

  void add(gfx::Geometry shape, Coat coat, const glm::mat4& place = glm::mat4{1}) {
    cover(shape, coat);
    add(shape, place);
  }

  void addCopies(const gfx::Geometry& copies) {
    append(isLastLined ? lined : details, copies);
    append(last, copies);
  }

  void repeat(int count, Turn step) {
    gfx::Geometry copies;
    const glm::mat4 once = frame * matrixOf({}, step) * glm::inverse(frame);
    glm::mat4 place{1};
    for (int copy = 1; copy < count; ++copy) {
      place = once * place;
      append(copies, last, place);
    }
    addCopies(copies);
  }
};

Sculptor::Sculptor(float finesse) : work_(new Work{.finesse = finesse}) {}
Sculptor::~Sculptor() = default;

void Sculptor::attach(uint8_t bone, uint8_t twinBone, const glm::mat4& origin) {
  work_->bone = bone;
  work_->twinBone = twinBone;
  work_->origin = origin;
  work_->frame = origin;
}

void Sculptor::place(Point at, Turn turn, float scale) {
  work_->frame = work_->origin * matrixOf(at, turn, {scale, scale, scale});
}

int Sculptor::sidesFor(float radius) const { return sidesOf(radius, work_->finesse); }

Sculptor& Sculptor::ball(Coat coat, Point at, float radius) {
  return ball(coat, at, {radius, radius, radius});
}

Sculptor& Sculptor::ball(Coat coat, Point at, Point radii, Turn turn) {
  const int sides = 2 * ((sidesFor((radii.x + radii.y + radii.z) / 3) + 1) / 2);
  work_->add(risingCoat(gfx::sphere(sides)), coat,
             matrixOf(at, turn, {2 * radii.x, 2 * radii.y, 2 * radii.z}));
  return *this;
}

Sculptor& Sculptor::box(Coat coat, Point at, Point half, Turn turn) {
  const int cuts = sidesFor((half.x + half.y + half.z) / 3) / 3;
  work_->add(risingCoat(cuts < 3 ? gfx::cube() : gfx::roundedCube(0.3F, cuts + 1)), coat,
             matrixOf(at, turn, {2 * half.x, 2 * half.y, 2 * half.z}));
  return *this;
}

Sculptor& Sculptor::rock(Coat coat, Point at, Point radii, Turn turn) {
  gfx::Geometry shape = risingCoat(gfx::roundedCube(0.8F, radii.x > 6 ? 2 : 1));
  const auto seed = static_cast<uint32_t>(std::abs(at.x * 7 + at.y * 3 + at.z));
  for (gfx::Vertex& vertex : shape.vertices) {
    const glm::ivec3 corner{glm::round(vertex.position * 8.0F)};
    vertex.position *= 0.86F + 0.3F * static_cast<float>(unitAt(corner.x + 16 * corner.z, corner.y, seed));
  }
  work_->add(gfx::faceted(shape), coat, matrixOf(at, turn, {2 * radii.x, 2 * radii.y, 2 * radii.z}));
  return *this;
}

Sculptor& Sculptor::lathe(Coat coat, Point at, Outline profile, const Drape& drape) {
  work_->add(turnedShape(coat, {profile.begin(), profile.size()}, drape, work_->finesse),
             matrixOf(at, drape.turn));
  return *this;
}

Sculptor& Sculptor::disc(Coat coat, Point at, float radius, float thickness, Turn turn) {
  const float half = thickness / 2;
  return lathe(coat, at,
               {{0, -half}, {radius, -half}, {radius, -half}, {radius, half}, {radius, half}, {0, half}},
               {.turn = turn});
}

Sculptor& Sculptor::ring(Coat coat, Point at, Flat radii, float thickness, Turn turn) {
  work_->add(ringShape(radii, thickness, work_->finesse), coat, matrixOf(at, turn));
  return *this;
}

Sculptor& Sculptor::tube(Coat coat, Spine spine) {
  return tube(coat, std::span{spine.begin(), spine.size()});
}

Sculptor& Sculptor::tube(Coat coat, std::span<const Knot> spine) {
  work_->add(sweptShape(spine, {0, 0, 1}, 1, work_->finesse), coat);
  return *this;
}

Sculptor& Sculptor::ribbon(Coat coat, Spine spine, Point facing) {
  work_->add(sweptShape({spine.begin(), spine.size()}, vectorOf(facing), 0.3F, work_->finesse), coat);
  return *this;
}

Sculptor& Sculptor::leaf(Coat coat, Point from, Point to, float halfWidth, Point facing) {
  const glm::vec3 widest = glm::mix(vectorOf(from), vectorOf(to), 0.45F);
  return ribbon(
      coat, {{from.x, from.y, from.z, 0}, {widest.x, widest.y, widest.z, halfWidth}, {to.x, to.y, to.z, 0}},
      facing);
}

Sculptor& Sculptor::rod(Coat coat, Point from, Point to, float radius) {
  return tube(coat, {{from.x, from.y, from.z, radius}, {to.x, to.y, to.z, radius}});
}

Sculptor& Sculptor::spike(Coat coat, Point from, Point to, float radius) {
  return tube(coat, {{from.x, from.y, from.z, radius}, {to.x, to.y, to.z, 0}});
}

Sculptor& Sculptor::gem(Coat coat, Point from, Point to, float radius) {
  const float length = glm::distance(vectorOf(from), vectorOf(to));
  return lathe(coat, from, {{radius / 2, 0}, {radius, length * 0.6F}, {0, length}},
               {.facets = 4, .turn = turnTowards(from, to)});
}

Sculptor& Sculptor::plate(Coat coat, Point at, Outline outline, float thickness, Turn turn) {
  work_->add(plateShape({outline.begin(), outline.size()}, thickness), coat, matrixOf(at, turn));
  return *this;
}

Sculptor& Sculptor::star(Coat coat, Point at, int points, Flat radii, Turn turn) {
  gfx::Geometry face{.vertices = {{.position = {0, 0, radii.y * 0.6F}}}};
  const auto corners = static_cast<uint32_t>(2 * points);
  for (uint32_t corner = 0; corner < corners; ++corner) {
    const bool isTip = corner % 2 == 0;
    const Flat point =
        onCircle(-360 * static_cast<float>(corner) / static_cast<float>(corners), isTip ? radii.x : radii.y);
    face.vertices.push_back({.position = {point.x, point.y, 0}, .uv = {0, isTip ? 1 : 0.4F}});
    face.casting.insert(face.casting.end(), {0, 1 + corner, 1 + (corner + 1) % corners});
  }
  gfx::Geometry shape = face;
  append(shape, face, matrixOf({}, {}, {1, 1, -1}));
  work_->add(gfx::faceted(shape), coat, matrixOf(at, turn));
  return *this;
}

Sculptor& Sculptor::dab(Coat coat, Flat at, Flat radii, float roll) {
  const int sides = sidesFor(std::max(radii.x, radii.y)) + 3;
  const Flat axis = onCircle(roll, 1);
  std::vector<Flat> outline;
  for (int side = 0; side < sides; ++side) {
    const Flat round = onCircle(360 * static_cast<float>(side) / static_cast<float>(sides), 1);
    const Flat point{round.x * radii.x, round.y * radii.y};
    outline.push_back(
        {at.x + point.x * axis.y - point.y * axis.x, at.y + point.x * axis.x + point.y * axis.y});
  }
  return patch(coat, outline);
}

Sculptor& Sculptor::patch(Coat coat, Outline outline) {
  return patch(coat, std::span{outline.begin(), outline.size()});
}

Sculptor& Sculptor::patch(Coat coat, std::span<const Flat> outline) {
  work_->add(work_->canvas.patch(outline, work_->frame), coat);
  return *this;
}

Sculptor& Sculptor::stroke(Coat coat, Outline path, float width) {
  std::vector<glm::vec4> points;
  for (const Flat point : path) points.emplace_back(point.x, point.y, 0, 0);
  points = curveThrough(points, 2 * work_->finesse);
  points.erase(std::unique(points.begin(), points.end()), points.end());
  work_->add(work_->canvas.stroke(points, width, work_->frame), coat);
  return *this;
}

Sculptor& Sculptor::twin() {
  gfx::Geometry mirrored;
  append(mirrored, work_->last, work_->origin * matrixOf({}, {}, {-1, 1, 1}) * glm::inverse(work_->origin));
  for (gfx::Vertex& vertex : mirrored.vertices) vertex.bone = work_->twinBone;
  work_->addCopies(mirrored);
  return *this;
}

Sculptor& Sculptor::around(int count, float step) {
  work_->repeat(count, {.yaw = step});
  return *this;
}

Sculptor& Sculptor::fan(int count, float step) {
  work_->repeat(count, {.roll = step});
  return *this;
}

gfx::Geometry Sculptor::finished(Style style) const {
  gfx::Geometry model = inked(work_->lined, style, lineWidth);
  append(model, work_->details);
  markCrevices(model);
  for (gfx::Vertex& vertex : model.vertices) vertex.position *= cellsPerUnit;
  return model;
}

}  // namespace recre::duel::sculpt
