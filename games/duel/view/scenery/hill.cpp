#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/core/noise.hpp"
#include "engine/gfx/model/facets.hpp"
#include "games/duel/view/scenery/forest_models.hpp"

namespace recre::duel {
namespace {

// The footing of the board ends a little within this.
constexpr float boardsEdge = 4.75F;

float patchAt(glm::vec3 at, double size, uint32_t seed) {
  return static_cast<float>(valueNoise(at.x / size, at.z / size, seed));
}

Color groundColorAt(const Workshop& shop, glm::vec3 at) {
  const Palette& palette = shop.palette;
  const float lushness = 0.6F * patchAt(at, 1.9, 1) + 0.4F * patchAt(at, 0.7, 2);
  if (shop.style == Style::Jouet) return mix(palette.moss[0], palette.moss[1], 0.55);
  const Color moss = mix(palette.moss[0], palette.moss[1], glm::smoothstep(0.2F, 0.85F, lushness));
  return mix(moss, palette.earth, 0.7F * glm::smoothstep(0.62F, 0.85F, patchAt(at, 1.3, 3)));
}

void addGround(Workshop& shop) {
  const std::array<float, 21> rings = {4,    4.5F, 4.85F, 5.2F, 5.6F, 6,  6.4F, 6.8F,  7.2F, 7.6F, 8,
                                       8.5F, 9,    9.5F,  10,   11,   12, 13,   14.5F, 16,   19};
  const int spokes = shop.isEconomy ? 48 : 96;
  gfx::Geometry ground;
  for (size_t ring = 0; ring < rings.size(); ++ring) {
    for (int spoke = 0; spoke < spokes; ++spoke) {
      const glm::vec3 at =
          onTheHill(static_cast<float>(spoke) * fullCircle / static_cast<float>(spokes), rings[ring]);
      const float fromBoard = std::max(std::abs(at.x), std::abs(at.z)) - 4.5F;
      ground.vertices.push_back(
          {.position = at,
           .color = groundColorAt(shop, at),
           .occlusion = static_cast<uint8_t>(190 * glm::smoothstep(0.7F, 0.0F, fromBoard)),
           .layer = static_cast<uint8_t>(Stuff::Moss)});
      if (ring == 0) continue;
      const auto here = static_cast<uint32_t>(ring * spokes + spoke);
      const auto next = static_cast<uint32_t>(ring * spokes + (spoke + 1) % spokes);
      ground.shadowless.insert(ground.shadowless.end(),
                               {here - spokes, here, next, here - spokes, next, next - spokes});
    }
  }
  smoothNormals(ground);
  // Its pattern is laid from above, however steep the slope.
  for (gfx::Vertex& vertex : ground.vertices)
    vertex.normal = gfx::packNormal(normalOf(vertex) + glm::vec3{0, 0.8F, 0});
  shop.detail(ground);
}

// A leaf that arches from the origin towards +Z. Its two faces show.
gfx::Geometry frond(float width, float arch, int joints, const Tones& tones, bool isToothed) {
  gfx::Geometry leaf;
  const auto corner = [&](int joint, float side) {
    const float share = static_cast<float>(joint) / static_cast<float>(joints);
    const float breadth = side * width * (1 - share) * std::min(1.0F, 0.35F + 4 * share);
    return gfx::Vertex{
        .position = {breadth, share * (1 - 0.7F * arch * share), arch * share * (0.5F + 0.5F * share)},
        .normal = gfx::packNormal({0.3F * side, 1, 0.3F * share}),
        .color = mix(tones[0], tones[1], share),
        .layer = static_cast<uint8_t>(Stuff::Moss),
        .sway = static_cast<uint8_t>(170 * share * share)};
  };
  for (int joint = 0; joint < joints; ++joint) {
    const float far = isToothed ? 0.25F : 1;
    leaf.addQuad({corner(joint, 1), corner(joint, -1), corner(joint + 1, -far), corner(joint + 1, far)});
    leaf.addQuad({corner(joint, -1), corner(joint, 1), corner(joint + 1, far), corner(joint + 1, -far)});
  }
  return leaf;
}

void addGrass(Workshop& shop) {
  const Tones tones = {mix(shop.palette.moss[0], shop.palette.moss[1], 0.5),
                       mix(shop.palette.moss[1], rgb(0xc0d880), 0.25)};
  if (shop.style == Style::Jouet) {
    for (const float lean : {-0.55F, 0.0F, 0.55F})
      shop.detail(gfx::sphere(6), paintOf(Stuff::Leaf, tones[1]),
                  {.at = {-0.11F * lean, 0.07F, 0}, .size = {0.07F, 0.22F, 0.07F}, .roll = lean});
    return;
  }
  const gfx::Geometry blade = frond(isToy(shop.style) ? 0.34F : 0.22F, 0.6F, 2, tones, false);
  for (int index = 0; index < 4; ++index) {
    const float height = shop.between(0.22F, 0.42F);
    shop.detail(blade, {.size = glm::vec3{height}, .yaw = 1.7F * static_cast<float>(index)});
  }
}

void addFern(Workshop& shop) {
  const Tones tones = {shop.palette.leaves[0], mix(shop.palette.leaves[1], shop.palette.moss[1], 0.3)};
  const bool isToothed = !isToy(shop.style) && !shop.isEconomy;
  const gfx::Geometry leaf = frond(0.3F, 1.05F, isToothed ? 7 : 3, tones, isToothed);
  for (int index = 0; index < 7; ++index) {
    const float length = shop.between(0.55F, 0.8F);
    shop.detail(leaf, {.size = glm::vec3{length},
                       .yaw = 0.9F * static_cast<float>(index),
                       .pitch = shop.between(-0.5F, 0)});
  }
}

void addRock(Workshop& shop, glm::vec3 at, float size) {
  gfx::Geometry rock = shop.lump(isToy(shop.style) ? 8 : 6, 0.3F);
  if (shop.style != Style::Jouet) rock = gfx::faceted(rock);
  rock = graded(rock, paintOf(Stuff::Stone, {}), shop.palette.rock);
  const glm::vec3 stretch{size, size * shop.between(0.6F, 0.85F), 0.85F * size};
  const float yaw = shop.between(0, fullCircle);
  shop.add(rock, {.at = at + glm::vec3{0, 0.12F * size, 0}, .size = stretch, .yaw = yaw, .roll = 0.25F});
  if (size < 0.55F) return;
  shop.detail(graded(shop.lump(8, 0.25F), paintOf(Stuff::Moss, {}), shop.palette.moss),
              {.at = at + glm::vec3{0.06F * size, 0.12F * size + 0.33F * stretch.y, 0},
               .size = stretch * glm::vec3{0.72F, 0.42F, 0.72F},
               .yaw = yaw});
}

void addRocks(Workshop& shop) {
  addRock(shop, {}, shop.between(0.6F, 0.85F));
  addRock(shop, {0.48F, -0.03F, 0.2F}, shop.between(0.25F, 0.42F));
}

void addMushrooms(Workshop& shop, Color cap, bool glows) {
  for (int index = 0; index < 3; ++index) {
    const float size = 0.46F - 0.12F * static_cast<float>(index);
    const glm::vec3 foot = wayTo(2.2F * static_cast<float>(index)) * (index == 0 ? 0 : 0.26F);
    const gfx::Placing placing{.at = foot,
                               .size = glm::vec3{size},
                               .yaw = 2.2F * static_cast<float>(index),
                               .pitch = index == 0 ? 0 : 0.3F};
    gfx::Geometry mushroom = painted(gfx::lathe({{0.19F, -0.2F}, {0.11F, 0.65F}}, shop.sides(6)),
                                     paintOf(Stuff::Skin, shop.palette.walls));
    gfx::Paint flesh = paintOf(shop.style == Style::Jouet2 ? Stuff::Cloth : Stuff::Skin, cap);
    flesh.glow = glows ? 0.3F : 0;
    append(mushroom, painted(gfx::lathe({{0.1F, 0.6F}, {0.5F, 0.58F}, {0.42F, 0.82F}, {0.22F, 0.97F}, {0, 1}},
                                        shop.sides(8)),
                             flesh));
    shop.add(mushroom, placing);
    if (shop.isEconomy) continue;
    gfx::Geometry spots;
    for (int spot = 0; spot < 5; ++spot) {
      const glm::vec3 at = spot == 0
                               ? glm::vec3{0, 0.99F, 0}
                               : wayTo(1.5F * static_cast<float>(spot)) * 0.33F + glm::vec3{0, 0.87F, 0};
      append(spots, gfx::sphere(4), gfx::matrixOf({.at = at, .size = {0.2F, 0.12F, 0.2F}}));
    }
    shop.detail(spots,
                glows ? paintOf(Stuff::Magic, mix(cap, rgb(0xc0fff0), 0.7))
                      : paintOf(Stuff::Skin, shop.palette.walls),
                placing);
  }
  if (glows) shop.shine({0, 0.4F, 0}, cap, 1.15F);
}

void addToadstools(Workshop& shop) { addMushrooms(shop, shop.palette.roofs[1], false); }
void addGlowcaps(Workshop& shop) { addMushrooms(shop, rgb(0x2c88a8), true); }
void addBush(Workshop& shop) { addFoliage(shop, {0, 0.25F, 0}, 0.8F, 4); }

void addCushion(Workshop& shop) {
  const float width = shop.between(0.5F, 0.9F);
  shop.detail(graded(shop.lump(8, 0.2F), paintOf(Stuff::Moss, {}), shop.palette.moss),
              {.size = {width, 0.4F * width, 0.8F * width}});
}

void addFlowers(Workshop& shop) {
  gfx::Paint petals = paintOf(Stuff::Cloth, shop.among({rgb(0xa890e8), rgb(0xe8d8f0)}));
  petals.glow = 0.25F;
  petals.sway = 0.4F;
  for (int index = 0; index < 4; ++index) {
    const glm::vec3 at = wayTo(2.4F * static_cast<float>(index)) * shop.between(0.05F, 0.25F);
    shop.detail(gfx::sphere(isToy(shop.style) ? 6 : 4), petals,
                {.at = at + glm::vec3{0, 0.14F, 0}, .size = {0.1F, 0.06F, 0.1F}});
  }
  addGrass(shop);
}

void addLog(Workshop& shop) {
  const gfx::Placing lying{.at = {0, 0.12F, 0}, .size = {0.42F, 1.3F, 0.42F}, .roll = fullCircle / 4};
  shop.add(gfx::cylinder(shop.sides(8)), paintOf(Stuff::Bark, shop.palette.bark[1]), lying);
  shop.detail(gfx::cylinder(shop.sides(8)), paintOf(Stuff::Wood, shop.palette.walls),
              {.at = lying.at, .size = {0.3F, 1.32F, 0.3F}, .roll = lying.roll});
  shop.detail(graded(shop.lump(8, 0.25F), paintOf(Stuff::Moss, {}), shop.palette.moss),
              {.at = {0.15F, 0.27F, 0}, .size = {0.7F, 0.2F, 0.36F}});
}

void addLanternOnACrook(Workshop& shop) {
  shop.add(gfx::tube({{{0, -0.2F, 0}, 0.04F},
                      {{-0.04F, 0.6F, 0}, 0.035F},
                      {{0.06F, 0.84F, 0}, 0.03F},
                      {{0.22F, 0.86F, 0}, 0.025F},
                      {{0.28F, 0.76F, 0}, 0.015F}},
                     5),
           paintOf(Stuff::Wood, shop.palette.bark[1]));
  addLantern(shop, {0.28F, 0.76F, 0}, 0.24F, shop.palette.window);
}

struct Sowing {
  void (*add)(Workshop&);
  int count;
  float nearest;  // As `outwardOf` measures. The tallest things keep the farthest.
  float farthest;
  float room;  // Kept free of other such things.
};

}  // namespace

gfx::Geometry hillModel(Workshop shop) {
  addGround(shop);
  std::vector<glm::vec3> taken;
  for (const float bearing : {0.62F, 1.66F}) {
    for (const float across : {0.0F, fullCircle / 2}) {
      taken.push_back(onTheHill(bearing + across, 6.6F));
      shop.moveTo({.at = taken.back(), .yaw = across});
      addLanternOnACrook(shop);
    }
  }
  const int thinning = shop.isEconomy ? 3 : 1;
  for (const Sowing& sowing : {Sowing{addLog, 3, 6.4F, 7.4F, 1.1F},
                               {addBush, 18 / thinning, 7.3F, 9.5F, 1.1F},
                               {addRocks, 20 / thinning, 5.8F, 8.5F, 0.9F},
                               {addToadstools, 12 / thinning, 5.6F, 7.6F, 0.75F},
                               {addGlowcaps, 10 / thinning, 5.6F, 7.8F, 0.75F},
                               {addFern, 36 / thinning, 5.9F, 9, 0.65F},
                               {addCushion, 30 / thinning, 5, 8, 0.45F},
                               {addFlowers, 30 / thinning, 5.2F, 8, 0.4F},
                               {addGrass, (isToy(shop.style) ? 70 : 240) / thinning, 4.8F, 9, 0.2F}}) {
    for (int sown = 0, attempt = 0; sown < sowing.count && attempt < 8 * sowing.count; ++attempt) {
      const float bearing = shop.between(0, fullCircle);
      const glm::vec3 at = onTheHill(bearing, shop.between(sowing.nearest, sowing.farthest));
      const auto isNear = [&](glm::vec3 other) { return glm::distance(other, at) < sowing.room; };
      const bool blocksTheVista = sowing.room > 1 && std::abs(at.x) < 6;
      if (blocksTheVista || std::max(std::abs(at.x), std::abs(at.z)) < boardsEdge + 0.8F * sowing.room ||
          std::any_of(taken.begin(), taken.end(), isNear))
        continue;
      taken.push_back(at);
      shop.moveTo({.at = at, .yaw = bearing + shop.between(-0.5F, 0.5F)});
      sowing.add(shop);
      ++sown;
    }
  }

  // The moon's map ends a little beyond the hilltop, and a shadow cut by its edge would run on for ever.
  gfx::Geometry hill = shop.finished();
  const std::vector<uint32_t> all = std::exchange(hill.casting, {});
  for (auto corner = all.begin(); corner != all.end(); corner += 3) {
    const glm::vec3 at = glm::abs(hill.vertices[*corner].position);
    std::vector<uint32_t>& list = std::max(at.x, at.z) < 6.9F ? hill.casting : hill.shadowless;
    list.insert(list.end(), corner, corner + 3);
  }
  return hill;
}

}  // namespace recre::duel
