#include "games/gardiens/view/voxel/blocks/mason.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include <glm/geometric.hpp>

#include "engine/core/noise.hpp"

namespace recre::gardiens::voxel {

namespace {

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

void Mason::add(const Grid& grid, const Cut& cut) {
  const Strips strips = stripsOf(grid, cut);
  faces_.blocks += strips.blocks;
  for (const Strip& strip : strips.list) addStrip(grid, strip);
}

void Mason::addStrip(const Grid& grid, const Strip& strip) {
  const Facing& facing = *strip.facing;
  Block block = strip.block;
  const bool isTop = facing.out.y > 0;
  if (block.stuff == Stuff::Grass && !isTop) block.stuff = Stuff::GrassSide;
  // A small block shows its part of a texture, so that texels keep their size.
  const float span = block.stuff == Stuff::Lamp ? 1 : std::min(1.0F, grid.side() / blockSide);
  const glm::vec3 middle = glm::vec3{strip.leftmost} + 0.5F;
  const glm::vec2 middleUv = glm::fract(
      span * glm::vec2{glm::dot(middle, glm::vec3{facing.right}), -glm::dot(middle, glm::vec3{facing.up})});
  // Corners that meet a strip in mid-edge would leave pinholes, so it overlaps them by a hair.
  const float overlap = strip.length > 1 ? grid.side() / 200 : 0;
  const auto normal = gfx::packNormal(facing.out);

  Quad quad;
  for (size_t corner = 0; corner < quad.size(); ++corner) {
    const int rightward = cornerSigns[corner][0];
    const int upward = cornerSigns[corner][1];
    const int along = rightward > 0 ? strip.length - 1 : 0;
    const glm::ivec3 outward = facing.right * rightward + facing.up * upward;
    gfx::Vertex& vertex = quad[corner];
    vertex.position = grid.cornerOf(strip.leftmost + facing.right * along + (facing.out + outward + 1) / 2) +
                      glm::vec3{outward} * overlap;
    if (block.stuff == Stuff::Road && (isTop || upward > 0)) vertex.position.y -= roadSinking;
    vertex.normal = normal;
    vertex.uv = middleUv + glm::vec2{rightward + 2 * along, -upward} * (span / 2);
    vertex.occlusion = strip.occlusions[corner];
  }
  dress(quad, block, isTop, hashOfPoint(quad[0].position + quad[2].position));
  // The cut joins the lighter pair of corners, so that a dark corner's shade stays round it.
  if (quad[0].occlusion + quad[2].occlusion > quad[1].occlusion + quad[3].occlusion)
    std::rotate(quad.begin(), quad.begin() + 1, quad.end());
  geometryOf(block.stuff).addQuad(quad, strip.castsShadow);
}

void Mason::add(const Box& box) {
  constexpr uint8_t footOcclusion = 110;
  const Stuff stuff = box.block.stuff;
  const glm::mat4 place = gfx::matrixOf(box.placing);
  const bool isBlades = stuff == Stuff::Blades;
  const std::span<const Facing> all = facings;
  for (const Facing& facing : isBlades ? all.subspan(1, 1) : all.first(box.placing.yaw == 0 ? 4 : 5)) {
    glm::vec2 tiles = glm::abs(glm::vec2{glm::dot(box.placing.size, glm::vec3{facing.right}),
                                         glm::dot(box.placing.size, glm::vec3{facing.up})}) /
                      blockSide;
    // These textures have a frame, which must fit the box.
    if (stuff == Stuff::Lamp) tiles = {1, 1};
    if (stuff == Stuff::Slab) tiles /= tiles.x;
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
