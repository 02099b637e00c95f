#include "games/gardiens/view/voxel/blocks/mason.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "engine/core/noise.hpp"

namespace recre::gardiens::voxel {

struct Mason::Facing {
  glm::ivec3 out;
  glm::ivec3 right;
  glm::ivec3 up;
};

namespace {

// Along a face's right and up, anticlockwise from its bottom left.
constexpr std::array<std::array<int, 2>, 4> cornerSigns = {{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

// All leaves sway alike, so that the corners they share stay joined.
constexpr uint8_t leafSway = 90;

// Enough for the turf to show an edge, and too little for walkers to seem to float.
constexpr float roadSinking = 0.045;

uint32_t hashOfPoint(glm::vec3 point) {
  const glm::ivec3 steps = glm::floor(point * 24.0F + 0.37F);
  return hashAt(steps.x, steps.z, static_cast<uint32_t>(steps.y));
}

uint8_t glowOf(Stuff stuff) {
  switch (stuff) {
    case Stuff::Lamp: return 255;
    case Stuff::Rift: return 200;
    case Stuff::Crystal: return 130;
    default: return 0;
  }
}

// By the three blocks that touch a corner in front of its face.
uint8_t cornerOcclusion(const Grid& grid, glm::ivec3 front, glm::ivec3 aside, glm::ivec3 along) {
  constexpr std::array<uint8_t, 4> byCount = {0, 95, 140, 180};
  const int sides =
      static_cast<int>(grid.isFilled(front + aside)) + static_cast<int>(grid.isFilled(front + along));
  return byCount[sides == 2 ? 3 : sides + static_cast<int>(grid.isFilled(front + aside + along))];
}

// The turf's edge shades the road.
uint8_t vergeOcclusion(const Grid& grid, glm::ivec3 place, glm::ivec3 aside, glm::ivec3 along) {
  for (const glm::ivec3 step : {aside, along, aside + along}) {
    if (grid.at(place + step).stuff == Stuff::Grass) return 70;
  }
  return 0;
}

// Leaves sway and the road is sunken, so neither quite covers a neighbour of another kind.
bool isBared(Stuff stuff, Stuff neighbour) {
  return neighbour == Stuff::Air || (isLeaves(neighbour) && !isLeaves(stuff)) ||
         (neighbour == Stuff::Road && stuff != Stuff::Road);
}

}  // namespace

std::vector<Image> paintLayers(const Recipes& recipes) {
  std::vector<Image> layers;
  for (const Recipe& recipe : recipes.byStuff) {
    for (int variant = 0; variant < recipe.variants; ++variant) layers.push_back(paintTile(recipe, variant));
  }
  return layers;
}

Mason::Mason(const Recipes& recipes, Faces& faces) : recipes_(recipes), faces_(faces) {
  for (size_t index = 1; index < firstLayers_.size(); ++index)
    firstLayers_[index] = firstLayers_[index - 1] + recipes.byStuff[index - 1].variants;
}

// Top, south, east, west and north. No camera is ever under a block.
std::span<const Mason::Facing> Mason::facings() {
  static const std::array<Facing, 5> all = {{{{0, 1, 0}, {1, 0, 0}, {0, 0, -1}},
                                             {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}},
                                             {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
                                             {{-1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
                                             {{0, 0, -1}, {-1, 0, 0}, {0, 1, 0}}}};
  return all;
}

void Mason::addLand(const Grid& grid) { addBlocks(grid, {1, 0, 1}, true); }
void Mason::addBuilding(const Grid& grid) { addBlocks(grid, {}, false); }

void Mason::addBlocks(const Grid& grid, glm::ivec3 rim, bool isLand) {
  eachPlace(grid.first() + rim, grid.last() - rim, [&](glm::ivec3 place) {
    const Stuff stuff = grid.at(place).stuff;
    if (stuff >= Stuff::Air) return;
    ++faces_.blocks;
    // A ray of sun that enters the ground leaves it by a wall, so the ground's walls alone cast its shadow.
    // That is the only use of a north face.
    const bool isSoil = isLand && (isGround(stuff) || stuff == Stuff::Paving);
    for (const Facing& facing : facings().first(isSoil ? 5 : 4)) {
      const Stuff neighbour = grid.at(place + facing.out).stuff;
      const bool isUnderRoad = facing.out.y > 0 && neighbour == Stuff::Road;
      if (isBared(stuff, neighbour) && !isUnderRoad)
        addFace(grid, place, facing, !isSoil || facing.out.y == 0);
    }
  });
}

void Mason::addFace(const Grid& grid, glm::ivec3 place, const Facing& facing, bool castsShadow) {
  Block block = grid.at(place);
  const bool isTop = facing.out.y > 0;
  if (block.stuff == Stuff::Grass && !isTop) block.stuff = Stuff::GrassSide;
  const bool isTrodden = isTop && (block.stuff == Stuff::Road || block.stuff == Stuff::Paving);
  // A small block shows its part of a texture, so that texels keep their size.
  const float span = block.stuff == Stuff::Lamp ? 1 : std::min(1.0F, grid.side() / blockSide);
  const glm::vec3 middle = glm::vec3{place} + 0.5F;
  const glm::vec2 middleUv = glm::fract(
      span * glm::vec2{glm::dot(middle, glm::vec3{facing.right}), -glm::dot(middle, glm::vec3{facing.up})});

  Quad quad;
  for (size_t corner = 0; corner < quad.size(); ++corner) {
    const auto [rightward, upward] = cornerSigns[corner];
    const glm::ivec3 aside = facing.right * rightward;
    const glm::ivec3 along = facing.up * upward;
    gfx::Vertex& vertex = quad[corner];
    vertex.position = grid.cornerOf(place + (facing.out + aside + along + 1) / 2);
    if (block.stuff == Stuff::Road && (isTop || upward > 0)) vertex.position.y -= roadSinking;
    vertex.normal = {static_cast<int8_t>(127 * facing.out.x), static_cast<int8_t>(127 * facing.out.y),
                     static_cast<int8_t>(127 * facing.out.z), 0};
    vertex.uv = middleUv + glm::vec2{rightward, -upward} * (span / 2);
    vertex.occlusion = cornerOcclusion(grid, place + facing.out, aside, along);
    if (isTrodden) vertex.occlusion = std::max(vertex.occlusion, vergeOcclusion(grid, place, aside, along));
  }
  dress(quad, block, isTop, hashOfPoint(quad[0].position + quad[2].position));
  // The cut joins the lighter pair of corners, so that a dark corner's shade stays round it.
  if (quad[0].occlusion + quad[2].occlusion > quad[1].occlusion + quad[3].occlusion)
    std::rotate(quad.begin(), quad.begin() + 1, quad.end());
  geometryOf(block.stuff).addQuad(quad, castsShadow);
}

void Mason::add(const Box& box) {
  constexpr uint8_t footOcclusion = 110;
  const Stuff stuff = box.block.stuff;
  const glm::mat4 place = gfx::matrixOf(box.placing);
  const bool isBlades = stuff == Stuff::Blades;
  for (const Facing& facing :
       isBlades ? facings().subspan(1, 1) : facings().first(box.placing.yaw == 0 ? 4 : 5)) {
    glm::vec2 tiles = glm::abs(glm::vec2{glm::dot(box.placing.size, glm::vec3{facing.right}),
                                         glm::dot(box.placing.size, glm::vec3{facing.up})}) /
                      blockSide;
    if (stuff == Stuff::Lamp || (stuff == Stuff::Slab && facing.out.y > 0)) tiles = {1, 1};
    // Blades take the light of the turf they grow from.
    const auto normal =
        gfx::packNormal(isBlades ? glm::vec3{0, 1, 0.2} : glm::mat3{place} * glm::vec3{facing.out});
    Quad quad;
    for (size_t corner = 0; corner < quad.size(); ++corner) {
      const auto [rightward, upward] = cornerSigns[corner];
      const glm::vec3 local =
          glm::vec3{facing.out + facing.right * rightward + facing.up * upward + glm::ivec3{0, 1, 0}} / 2.0F;
      quad[corner] = {.position = place * glm::vec4{local, 1},
                      .uv = tiles * glm::vec2{rightward + 1, 1 - upward} / 2.0F,
                      .normal = normal,
                      .glow = static_cast<uint8_t>(255 * box.glow),
                      .occlusion = local.y > 0 ? uint8_t{0} : footOcclusion,
                      .sway = static_cast<uint8_t>(255 * box.sway * local.y)};
    }
    dress(quad, box.block, facing.out.y > 0, hashOfPoint(quad[0].position));
    geometryOf(stuff).addQuad(quad, box.castsShadow);
  }
}

// Only a top turns: a side has an up.
void Mason::dress(Quad& quad, Block block, bool isTop, uint32_t hash) const {
  const Recipe& recipe = recipes_.of(block.stuff);
  const int layer =
      firstLayers_[static_cast<size_t>(block.stuff)] + static_cast<int>(hash / 8 % recipe.variants);
  const uint32_t turns = recipe.turns && isTop ? hash % 4 : 0;
  for (gfx::Vertex& vertex : quad) {
    if (recipe.mirrors && hash / 4 % 2 == 1) vertex.uv.x = 1 - vertex.uv.x;
    for (uint32_t turn = 0; turn < turns; ++turn) vertex.uv = {1 - vertex.uv.y, vertex.uv.x};
    vertex.layer = static_cast<uint8_t>(layer);
    vertex.color = block.tint;
    vertex.glow = std::max(vertex.glow, glowOf(block.stuff));
    if (isLeaves(block.stuff)) vertex.sway = leafSway;
  }
}

gfx::Geometry& Mason::geometryOf(Stuff stuff) const { return isLeaves(stuff) ? faces_.leaves : faces_.solid; }

}  // namespace recre::gardiens::voxel
