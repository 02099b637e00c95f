#include "games/gardiens/view/cartoon/kit/model.hpp"

#include <algorithm>
#include <utility>

#include <glm/common.hpp>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/cartoon/kit/ink.hpp"

namespace recre::gardiens::cartoon {
namespace {

glm::vec3 faceOf(const gfx::Geometry& shape, size_t firstCorner) {
  const auto corner = [&](size_t index) {
    return shape.vertices[shape.casting[firstCorner + index]].position;
  };
  const glm::vec3 face = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
  return face / std::max(glm::length(face), 1e-12F);
}

// Each triangle gets vertices of its own, and leans their normals most of the way to its own.
gfx::Geometry faceted(const gfx::Geometry& shape) {
  gfx::Geometry facets;
  for (size_t corner = 0; corner < shape.casting.size(); ++corner) {
    gfx::Vertex vertex = shape.vertices[shape.casting[corner]];
    vertex.normal =
        gfx::packNormal(glm::mix(gfx::normalOf(vertex), faceOf(shape, corner - corner % 3), 0.75F));
    facets.casting.push_back(static_cast<uint32_t>(facets.vertices.size()));
    facets.vertices.push_back(vertex);
  }
  return facets;
}

gfx::Placing standing(gfx::Placing placing) {
  placing.at += glm::vec3{gfx::matrixOf(placing)[1]} / 2.0F;
  return placing;
}

}  // namespace

void stamp(Model& whole, const Model& part, glm::vec3 at, float scale, glm::vec3 shade) {
  gfx::Geometry& geometry = whole.geometry;
  const auto first = static_cast<uint32_t>(geometry.vertices.size());
  for (gfx::Vertex vertex : part.geometry.vertices) {
    const glm::u8vec3 color{
        glm::min(glm::vec3{vertex.color.r, vertex.color.g, vertex.color.b} * shade, 255.0F)};
    vertex.color = {color.r, color.g, color.b, 255};
    vertex.position = at + vertex.position * scale;
    geometry.vertices.push_back(vertex);
  }
  for (const uint32_t corner : part.geometry.casting) geometry.casting.push_back(first + corner);
  for (const uint32_t corner : part.geometry.shadowless) geometry.shadowless.push_back(first + corner);

  for (const gfx::Lamp& lamp : part.lamps)
    whole.lamps.push_back({glm::vec2{at.x, at.z} + lamp.at * scale, lamp.radius, lamp.light});
  for (const glm::vec3 chimney : part.chimneys) whole.chimneys.push_back(at + chimney * scale);
  for (const glm::vec3 fire : part.fires) whole.fires.push_back(at + fire * scale);
  for (const gfx::Placing& sails : part.sails)
    whole.sails.push_back({at + sails.at * scale, sails.size * scale});
}

void makeSupple(Model& model, float height, float bend) {
  for (gfx::Vertex& vertex : model.geometry.vertices) {
    const float share = std::clamp(inPicture(vertex.position).y / height, 0.0F, 1.0F);
    vertex.sway = static_cast<uint8_t>((clothSway - 1) * bend * share * share);
  }
}

void Workbench::add(const gfx::Geometry& shape, const gfx::Placing& placing, const Coat& coat) {
  gfx::Geometry part;
  gfx::append(part, shape, frame_ * gfx::matrixOf(placing));
  gfx::Geometry& whole = model.geometry;
  const auto first = static_cast<uint32_t>(whole.vertices.size());
  for (gfx::Vertex vertex : part.vertices) {
    // Less light comes to the foot of a thing.
    const float lowness =
        std::clamp(1 - vertex.position.y * 8, 0.0F, 1.0F) * (1 - std::abs(gfx::normalOf(vertex).y));
    vertex.color = mix(coat.color, rgb(0x504060), 0.3 * lowness);
    vertex.layer = static_cast<uint8_t>(coat.stuff);
    vertex.glow = static_cast<uint8_t>(255 * coat.glow);
    vertex.gloss = coat.lightsUp ? 255 : 0;
    whole.vertices.push_back(vertex);
  }
  std::vector<uint32_t> seen;
  for (size_t corner = 0; corner < part.casting.size(); corner += 3) {
    const glm::vec3 face = faceOf(part, corner);
    const auto addTo = [&](std::vector<uint32_t>& list) {
      for (size_t step = 0; step < 3; ++step) list.push_back(first + part.casting[corner + step]);
    };
    const bool isSeen = glm::dot(face, towardEye) > 1e-3F;
    if (isSeen) addTo(seen);
    if (coat.castsShadow && (isSeen || face.y > -0.5F)) {
      addTo(whole.casting);
    } else if (isSeen) {
      addTo(whole.shadowless);
    }
  }
  if (coat.ink > 0) addOutline(whole, seen, coat.ink);
}

// Patterns run level along each face.
void Workbench::addPlanar(const gfx::Geometry& shape, gfx::Placing placing, const Coat& coat) {
  gfx::Geometry sized;
  gfx::append(sized, shape, gfx::matrixOf({.size = std::exchange(placing.size, glm::vec3{1})}));
  for (gfx::Vertex& vertex : sized.vertices) {
    const glm::vec3 normal = gfx::normalOf(vertex);
    const glm::vec3 across =
        std::abs(normal.y) > 0.95F ? glm::vec3{1, 0, 0} : glm::normalize(glm::vec3{normal.z, 0, -normal.x});
    vertex.uv = {glm::dot(vertex.position, across), glm::dot(vertex.position, glm::cross(across, normal))};
  }
  add(sized, placing, coat);
}

int Workbench::sidesFor(float radius) const {
  const float fineness = 4 + 3 * static_cast<float>(finesse_);
  return 2 * std::max(2, static_cast<int>(1.5F + fineness * std::sqrt(radius)));
}

void Workbench::box(const gfx::Placing& placing, const Coat& coat) {
  static const gfx::Geometry cube = gfx::cube();
  addPlanar(cube, standing(placing), coat);
}

void Workbench::cushion(const gfx::Placing& placing, const Coat& coat) {
  static const gfx::Geometry cushion = gfx::roundedCube(0.35, 3);
  if (finesse_ == Finesse::Rough) return box(placing, coat);
  add(cushion, standing(placing), coat);
}

void Workbench::rock(const gfx::Placing& placing, uint32_t seed, const Coat& coat) {
  addHewn({{0.47, 0}, {0.5, 0.55}, {0.33, 0.93}, {0, 1}}, placing, seed, coat);
}

void Workbench::pillar(const gfx::Placing& placing, uint32_t seed, const Coat& coat) {
  addHewn({{0.48, 0}, {0.5, 0.5}, {0.4, 1}}, placing, seed, coat);
}

// A turned shape with few sides, dented at random.
void Workbench::addHewn(const std::vector<glm::vec2>& profile, const gfx::Placing& placing, uint32_t seed,
                        const Coat& coat) {
  const int sides = finesse_ == Finesse::Fine ? 7 : 5;
  gfx::Geometry shape = gfx::lathe(profile, sides);
  for (size_t index = 0; index < shape.vertices.size(); ++index) {
    const int ring = static_cast<int>(index) / (sides + 1);
    const int side = profile[ring].x > 0 ? static_cast<int>(index) % (sides + 1) % sides : 0;
    const double bulge = 0.82 + 0.26 * unitAt(side, 0, seed) + 0.1 * unitAt(side, ring + 1, seed);
    shape.vertices[index].position *= glm::vec3{bulge, 0.88 + 0.2 * unitAt(side, ring, seed + 1), bulge};
  }
  gfx::Geometry sized;
  gfx::append(sized, faceted(shape),
              gfx::matrixOf({.size = placing.size}) * gfx::matrixOf({.yaw = static_cast<float>(seed % 7)}));
  for (gfx::Vertex& vertex : sized.vertices)
    vertex.uv = inPicture(vertex.position) + static_cast<float>(seed % 5) * 0.4F;
  add(sized, {placing.at, glm::vec3{1}, placing.yaw, placing.pitch, placing.roll}, coat);
}

void Workbench::turned(const std::vector<glm::vec2>& profile, const gfx::Placing& placing, const Coat& coat) {
  float radius = 0;
  for (const glm::vec2 point : profile) radius = std::max(radius, point.x * placing.size.x);
  const int sides = sidesFor(radius);
  gfx::Geometry shape = gfx::lathe(profile, sides);
  float climbed = 0;
  for (size_t row = 0; row < profile.size(); ++row) {
    if (row > 0) climbed += glm::distance(profile[row], profile[row - 1]) * placing.size.y;
    for (int side = 0; side <= sides; ++side) {
      glm::vec2& uv = shape.vertices[row * (sides + 1) + side].uv;
      uv = {uv.x * 1.8F * halfTurn * radius, -climbed};
    }
  }
  // The pattern's seam goes to the back.
  gfx::Placing turnedRound = placing;
  turnedRound.yaw += placing.pitch == 0 && placing.roll == 0 ? halfTurn : 0;
  add(shape, turnedRound, coat);
}

void Workbench::ball(glm::vec3 centre, glm::vec3 size, const Coat& coat) {
  add(gfx::sphere(std::max(6, sidesFor(size.x / 2))), {centre, size}, coat);
}

void Workbench::rod(const std::vector<gfx::TubePoint>& spine, const Coat& coat) {
  add(gfx::tube(spine, sidesFor(spine[spine.size() / 2].radius / 2)), {}, coat);
}

void Workbench::panel(const std::vector<glm::vec2>& outline, const gfx::Placing& placing, const Coat& coat) {
  gfx::Geometry face;
  for (const glm::vec2 point : outline)
    face.vertices.push_back({.position = {point, 0}, .normal = gfx::packNormal({0, 0, 1})});
  for (uint32_t corner = 2; corner < outline.size(); ++corner)
    face.casting.insert(face.casting.end(), {0, corner - 1, corner});
  addPlanar(face, placing, coat);
}

void Workbench::prism(const std::vector<glm::vec2>& outline, const gfx::Placing& placing, const Coat& coat) {
  addPlanar(gfx::slab(outline, 1), placing, coat);
}

void Workbench::pennant(glm::vec3 at, glm::vec2 size, Color color) {
  constexpr uint32_t strips = 5;
  gfx::Geometry cloth;
  for (uint32_t strip = 0; strip <= strips; ++strip) {
    const float share = static_cast<float>(strip) / strips;
    for (const float side : {-0.5F, 0.5F}) {
      cloth.vertices.push_back({.position = {share * size.x, side * size.y * (1 - 0.9F * share * share), 0},
                                .normal = gfx::packNormal(towardEye),
                                .sway = static_cast<uint8_t>(clothSway + (255 - clothSway) * share)});
    }
    for (const uint32_t corner : {0, 2, 3, 0, 3, 1}) {
      if (strip < strips) cloth.casting.push_back(2 * strip + corner);
    }
  }
  const glm::mat4 outer = std::exchange(frame_, gfx::matrixOf({placed(at)}));
  add(cloth, {}, {.color = color, .ink = 0.8});
  frame_ = outer;
}

std::vector<glm::vec2> archOutline(float width, float height) {
  constexpr int stones = 6;
  const float radius = width / 2;
  std::vector<glm::vec2> outline{{-radius, 0}, {radius, 0}};
  for (int stone = 0; stone <= stones; ++stone)
    outline.push_back(glm::vec2{0, height - radius} +
                      wayOf(halfTurn * static_cast<float>(stone) / stones) * radius);
  return outline;
}

std::vector<glm::vec2> boxOutline(glm::vec2 min, glm::vec2 max) {
  return {min, {max.x, min.y}, max, {min.x, max.y}};
}

std::vector<glm::vec2> ovalOutline(glm::vec2 half, int sides) {
  std::vector<glm::vec2> outline(sides);
  for (int side = 0; side < sides; ++side)
    outline[side] = wayOf(2 * halfTurn * static_cast<float>(side) / static_cast<float>(sides)) * half;
  return outline;
}

}  // namespace recre::gardiens::cartoon
