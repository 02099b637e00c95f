#include "games/gardiens/view/cartoon/cast/clay.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/component_wise.hpp>
#include <glm/gtx/spline.hpp>

namespace recre::gardiens::cartoon::cast {
namespace {

constexpr float leastWidthToCast = 0.36;  // In cells.

// In the order of `Detail`.
constexpr std::array<Fineness, 4> finenesses = {{{.sidesForOneCell = 7.2,
                                                  .largestScale = 0.9,
                                                  .leastLength = 0.22,
                                                  .leastInked = 0.38,
                                                  .firstLift = 0.02,
                                                  .liftPerMark = 0.004,
                                                  .arcSteps = 1,
                                                  .capeCuts = {2, 2}},
                                                 {.sidesForOneCell = 9.2,
                                                  .largestScale = 1.15,
                                                  .leastLength = 0.13,
                                                  .leastInked = 0.27,
                                                  .firstLift = 0.016,
                                                  .liftPerMark = 0.004,
                                                  .arcSteps = 2,
                                                  .capeCuts = {4, 2}},
                                                 {.sidesForOneCell = 13.6,
                                                  .largestScale = 1.6,
                                                  .leastInked = 0.075,
                                                  .firstLift = 0.01,
                                                  .liftPerMark = 0.003,
                                                  .arcSteps = 4,
                                                  .capeCuts = {8, 2}},
                                                 {.sidesForOneCell = 32,
                                                  .largestScale = 1.6,
                                                  .firstLift = 0.003,
                                                  .liftPerMark = 0.0012,
                                                  .arcSteps = 12,
                                                  .capeCuts = {24, 4}}}};

// A vertex has one colour and a coat has three. It takes the lightest, and each of its uv holds another as
// three factors of that one, in base 32. So an instance's tint reaches them all.
float factorsOfTone(Color tone, Color lightest) {
  const auto digit = [](float channel, float most) {
    return std::round(31 * channel / std::max(most, 1.0F));
  };
  return 1024 * digit(tone.r, lightest.r) + 32 * digit(tone.g, lightest.g) + digit(tone.b, lightest.b);
}

Color lightestOf(const solid::Tones& tones) {
  const auto most = [&tones](uint8_t Color::*channel) {
    return std::max({tones.light.*channel, tones.skin.*channel, tones.dark.*channel});
  };
  return {most(&Color::r), most(&Color::g), most(&Color::b), 255};
}

// The sides of its box, from the shortest.
std::array<float, 3> sidesOf(const gfx::Geometry& shape, glm::vec3 size) {
  glm::vec3 low = shape.vertices.front().position;
  glm::vec3 high = low;
  for (const gfx::Vertex& vertex : shape.vertices) {
    low = glm::min(low, vertex.position);
    high = glm::max(high, vertex.position);
  }
  const glm::vec3 sides = (high - low) * glm::abs(size);
  std::array sorted = {sides.x, sides.y, sides.z};
  std::sort(sorted.begin(), sorted.end());
  return sorted;
}

// A curve through the points, with more of them in a portrait.
template <typename Point>
std::vector<Point> refined(const Part& part, const std::vector<Point>& points) {
  if (!part.shows(Detail::Portrait) || points.size() < 3) return points;
  constexpr int steps = 3;
  const int last = static_cast<int>(points.size()) - 1;
  std::vector<Point> curve;
  for (int step = 0; step < last * steps; ++step) {
    const int from = step / steps;
    curve.push_back(glm::catmullRom(points[std::max(from - 1, 0)], points[from], points[from + 1],
                                    points[std::min(from + 2, last)],
                                    static_cast<float>(step % steps) / steps));
  }
  curve.push_back(points.back());
  return curve;
}

// Rounds off the last end.
void addCap(std::vector<gfx::TubePoint>& spine, int rings) {
  const gfx::TubePoint end = spine.back();
  if (end.radius == 0) return;
  const glm::vec3 onward = glm::normalize(end.at - spine[spine.size() - 2].at) * end.radius;
  for (int ring = 1; ring <= rings; ++ring) {
    const glm::vec2 round = onCircle(0.25F * ring / rings);
    spine.push_back({end.at + onward * round.y, ring == rings ? 0 : end.radius * round.x});
  }
}

// The outline stands a little off the shape, so that it also shows where two shapes meet.
gfx::Geometry inked(gfx::Geometry shape, const Coat& coat, glm::vec3 size) {
  constexpr float standOff = 0.005;
  shape = gfx::outlined(std::move(shape), mix(coat.tones.dark, hue::ink, 0.88 - 0.35 * coat.glow),
                        1.15F * coat.ink);
  for (gfx::Vertex& vertex : shape.vertices) {
    if (vertex.ink > 0)
      vertex.position += glm::normalize(gfx::normalOf(vertex) / size + 1e-6F) / size * (standOff * coat.ink);
  }
  return shape;
}

// Gives each facet, of `triangles` triangles, one normal.
gfx::Geometry faceted(const gfx::Geometry& shape, size_t triangles) {
  gfx::Geometry cut;
  for (size_t first = 0; first < shape.casting.size(); first += 3 * triangles) {
    const auto cornerAt = [&](size_t corner) {
      return shape.vertices[shape.casting[first + corner]].position;
    };
    glm::vec3 normal{0};
    for (size_t corner = 0; corner < 3 * triangles; corner += 3)
      normal += glm::cross(cornerAt(corner + 1) - cornerAt(corner), cornerAt(corner + 2) - cornerAt(corner));
    for (size_t corner = 0; corner < 3 * triangles; ++corner) {
      cut.casting.push_back(static_cast<uint32_t>(cut.vertices.size()));
      cut.vertices.push_back({.position = cornerAt(corner), .normal = gfx::packNormal(normal)});
    }
  }
  return cut;
}

}  // namespace

Coat fiery(Color color) { return {.tones = solid::fireOf(color), .glow = 1, .ink = 0.7, .hasCore = true}; }

Coat shiny(Color color) { return {.tones = tonesOf(color), .gloss = 1}; }

const Fineness& finenessOf(const Part& part) { return finenesses[indexOf(part.detail())]; }

int sidesFor(const Part& part, float width) {
  const Fineness& fineness = finenessOf(part);
  const float wanted =
      fineness.sidesForOneCell * std::sqrt(width * std::min(part.scale(), fineness.largestScale));
  return std::max(4, 2 * static_cast<int>(std::lround(wanted / 2)));
}

glm::vec2 onCircle(float turns) { return {std::cos(fullTurn * turns), std::sin(fullTurn * turns)}; }

void coatWith(const Part& part, const Coat& coat, const gfx::Geometry& shape, const gfx::Placing& placing) {
  const Color lightest = lightestOf(coat.tones);
  const glm::vec2 others{factorsOfTone(coat.tones.skin, lightest), factorsOfTone(coat.tones.dark, lightest)};
  gfx::Geometry coated =
      gfx::painted(shape, {.color = lightest,
                           .glow = coat.glow,
                           .gloss = coat.gloss,
                           .layer = static_cast<uint8_t>(coat.hasCore),
                           .castsShadow = coat.ink > 0 && coat.glow < 1 &&
                                          sidesOf(shape, placing.size * part.scale())[1] > leastWidthToCast});
  for (size_t index = 0; index < coated.vertices.size(); ++index) {
    coated.vertices[index].uv = others;
    coated.vertices[index].bone = shape.vertices[index].bone;
  }
  part.add(coat.ink > 0 ? inked(std::move(coated), coat, placing.size) : coated, placing);
}

void mould(const Part& part, Coat coat, const gfx::Geometry& shape, const gfx::Placing& placing) {
  // A small wearer shrinks its accessories, but must not lose them.
  const std::array<float, 3> sides = sidesOf(shape, placing.size * std::max(1.0F, part.scale()));
  if (sides[2] < finenessOf(part).leastLength) return;
  if (sides[1] < finenessOf(part).leastInked) coat.ink = 0;
  coatWith(part, coat, shape, placing);
}

gfx::Geometry ballShape(const Part& part, glm::vec3 size, float roundness) {
  const int sides = sidesFor(part, glm::compAdd(size) / 3);
  const bool isBoxy = roundness < 0.6F;
  if (roundness == 1 || sides < (isBoxy ? 6 : 8)) return gfx::sphere(sides);
  // Corners need more cuts than a ball does.
  return gfx::roundedCube(roundness, (sides + (isBoxy ? 5 : 1)) / 4);
}

void ball(const Part& part, const Coat& coat, const gfx::Placing& placing, float roundness) {
  mould(part, coat, ballShape(part, placing.size, roundness), placing);
}

void rock(const Part& part, const Coat& coat, const gfx::Placing& placing, float roundness) {
  const float width = glm::compAdd(placing.size) / 3;
  const int roughCuts = width > 0.5F ? 2 : 1;
  const int cuts = part.shows(Detail::Game) ? std::min((sidesFor(part, width) + 2) / 4, 3) : roughCuts;
  gfx::Placing fitted = placing;
  // A single cut leaves only the corners, which lie well inside the ball.
  if (cuts == 1) fitted.size *= 1.2F;
  mould(part, coat, faceted(gfx::roundedCube(roundness, cuts), 2), fitted);
}

void gem(const Part& part, const Coat& coat, const gfx::Placing& placing, float shaft) {
  std::vector<glm::vec2> profile{{0, -0.5}, {0.5, 0}, {0, 0.5}};
  if (shaft > 0) profile = {{0, -0.5}, {0.36, -0.42}, {0.5, shaft - 0.42F}, {0, 0.5}};
  mould(part, coat, faceted(gfx::lathe(profile, part.shows(Detail::Game) && shaft > 0 ? 6 : 4), 1), placing);
}

gfx::Geometry limbShape(const Part& part, const std::vector<gfx::TubePoint>& spine) {
  std::vector<glm::vec4> points;
  float widest = 0;
  for (const gfx::TubePoint& point : spine) {
    points.emplace_back(point.at, point.radius);
    widest = std::max(widest, 2 * point.radius);
  }
  std::vector<gfx::TubePoint> curve;
  for (const glm::vec4 point : refined(part, points)) curve.push_back({point, std::max(0.0F, point.w)});
  for (int end = 0; end < 2; ++end) {
    addCap(curve, part.shows(Detail::Portrait) ? 3 : 1);
    std::reverse(curve.begin(), curve.end());
  }
  const int sides = sidesFor(part, widest);
  return gfx::tube(curve, part.shows(Detail::Portrait) ? sides : sides - 1);
}

void limb(const Part& part, const Coat& coat, const std::vector<gfx::TubePoint>& spine) {
  mould(part, coat, limbShape(part, spine));
}

void turned(const Part& part, const Coat& coat, const std::vector<glm::vec2>& profile,
            const gfx::Placing& placing, float roundness) {
  float widest = 0;
  for (const glm::vec2 point : profile) widest = std::max(widest, 2 * point.x * placing.size.x);
  const int sides = sidesFor(part, widest);
  // A square needs a side at each corner, and one between.
  gfx::Geometry shape =
      gfx::lathe(refined(part, profile), roundness < 1 ? std::max(8, (sides + 4) / 8 * 8) : sides);
  if (roundness < 1) {
    for (gfx::Vertex& vertex : shape.vertices) {
      const glm::vec2 flat{vertex.position.x, vertex.position.z};
      const float reach =
          std::pow(glm::compAdd(glm::pow(glm::abs(flat), glm::vec2{2 / roundness})), roundness / 2);
      const float push = reach > 0 ? glm::length(flat) / reach : 1;
      vertex.position *= glm::vec3{push, 1, push};
    }
    gfx::smoothNormals(shape);
  }
  mould(part, coat, shape, placing);
}

void plate(const Part& part, const Coat& coat, const std::vector<glm::vec2>& outline, float thickness,
           const gfx::Placing& placing) {
  glm::vec2 middle{0};
  for (const glm::vec2 point : outline) middle += point / static_cast<float>(outline.size());
  // A ball, seen from its pole, with each meridian drawn out to a point of the outline.
  const int corners = static_cast<int>(outline.size());
  const int rings = part.shows(Detail::Portrait) ? 6 : 2;
  std::vector<glm::vec2> profile{{0, -1}};
  for (int ring = 1; ring < rings; ++ring) profile.push_back(onCircle(0.5F * ring / rings - 0.25F));
  profile.emplace_back(0, 1);
  gfx::Geometry shape = gfx::lathe(profile, corners);
  for (size_t index = 0; index < shape.vertices.size(); ++index) {
    const glm::vec2 ring = profile[index / (corners + 1)];
    const glm::vec2 point = outline[index % (corners + 1) % corners];
    shape.vertices[index].position = {glm::mix(middle, point, ring.x), ring.y * thickness / 2};
  }
  gfx::smoothNormals(shape);
  mould(part, coat, shape, placing);
}

void cloth(const Part& part, const Coat& coat, glm::ivec2 cuts,
           const std::function<gfx::Vertex(glm::vec2)>& pointAt) {
  constexpr float thickness = 0.012;
  const auto cornerAt = [&](glm::ivec2 corner, float side) {
    const glm::vec2 shares = glm::vec2{corner} / glm::vec2{cuts};
    gfx::Vertex vertex = pointAt(shares);
    // The two faces meet along the border, so that the outline goes round it.
    if (corner.x % cuts.x == 0 || corner.y % cuts.y == 0) return vertex;
    const glm::vec3 across = pointAt(shares + glm::vec2{0.01, 0}).position - vertex.position;
    const glm::vec3 along = pointAt(shares + glm::vec2{0, 0.01}).position - vertex.position;
    vertex.position += side * thickness * glm::normalize(glm::cross(across, along));
    return vertex;
  };
  gfx::Geometry shape;
  for (int cell = 0; cell < cuts.x * cuts.y; ++cell) {
    const glm::ivec2 low{cell % cuts.x, cell / cuts.x};
    const glm::ivec2 right = low + glm::ivec2{1, 0};
    const glm::ivec2 above = low + glm::ivec2{0, 1};
    shape.addQuad({cornerAt(low, 1), cornerAt(right, 1), cornerAt(low + 1, 1), cornerAt(above, 1)});
    shape.addQuad({cornerAt(low, -1), cornerAt(above, -1), cornerAt(low + 1, -1), cornerAt(right, -1)});
  }
  gfx::smoothNormals(shape);
  mould(part, coat, shape);
}

std::vector<glm::vec2> starOutline(int points, float hollow) {
  std::vector<glm::vec2> outline;
  outline.reserve(2 * points);
  for (int corner = 0; corner < 2 * points; ++corner)
    outline.push_back(onCircle(0.25F + 0.5F * corner / points) * (corner % 2 == 0 ? 0.5F : hollow / 2));
  return outline;
}

}  // namespace recre::gardiens::cartoon::cast
