#include "games/duel/view/scenery/board_models.hpp"

#include <cmath>

#include "engine/gfx/model/facets.hpp"
#include "games/duel/view/kit/frame.hpp"
#include "games/duel/view/setting/fires.hpp"

namespace recre::duel {
namespace {

constexpr Color bare = rgb(0xffffff);
constexpr Color groove = rgb(0x141024);
constexpr float fasciaBottom = -0.32F;

// A square of dashes, or of one line.
void addBorder(Workshop& shop, float half, int dashes, float width, const gfx::Paint& paint) {
  const float pitch = 2 * half / static_cast<float>(dashes);
  for (int side = 0; side < 4; ++side) {
    shop.moveTo({.yaw = static_cast<float>(side) * fullCircle / 4});
    for (int dash = 0; dash < dashes; ++dash) {
      shop.detail(gfx::square(), paint,
                  {.at = {(static_cast<float>(dash) + 0.5F) * pitch - half, 0.001F, half},
                   .size = {dashes > 1 ? 0.55F * pitch : pitch + width, width, 1},
                   .pitch = -fullCircle / 4});
    }
  }
  shop.moveTo({});
}

// Four points, each with a lit and a shaded flank, as a chisel leaves them.
void addCarvedStar(Workshop& shop, Color stone) {
  gfx::Geometry star;
  for (int flank = 0; flank < 8; ++flank) {
    const auto corner = [&](int index) {
      return wayTo(static_cast<float>(index) * fullCircle / 8) * (index % 2 == 0 ? 0.25F : 0.07F);
    };
    for (const glm::vec3 at : {glm::vec3{0}, corner(flank), corner(flank + 1)}) {
      star.casting.push_back(static_cast<uint32_t>(star.vertices.size()));
      star.vertices.push_back(
          {.position = at + glm::vec3{0, 0.001F, 0},
           .normal = gfx::packNormal({0, 1, 0}),
           .color = mix(stone, flank % 2 == 0 ? groove : bare, flank % 2 == 0 ? 0.25 : 0.07),
           .layer = static_cast<uint8_t>(Stuff::Stone)});
    }
  }
  shop.detail(star);
}

// The frame's face, one cell long: X runs along it, and Z goes outwards from the cells' edge.
void addCarving(Workshop& shop, float along) {
  const Palette& palette = shop.palette;
  const gfx::Paint trim = paintOf(Stuff::Metal, palette.trim);
  const float face = frameWidth - 0.04F;
  shop.detail(gfx::slab({{-0.4F, 0}, {0, -0.1F}, {0.4F, 0}, {0, 0.1F}}, 0.06F),
              paintOf(Stuff::Skin, palette.frame[1]), {.at = {along, -0.14F, face}});
  shop.detail(gfx::sphere(shop.sides(6)), trim,
              {.at = {along, -0.14F, face + 0.03F}, .size = glm::vec3{0.09F}});
  shop.detail(
      gfx::cube(), trim,
      {.at = {along + 0.5F, frameHeight, 0.25F}, .size = {0.045F, 0.012F, 0.045F}, .yaw = fullCircle / 8});
  const float width = shop.between(0.9F, 0.97F);
  const float depth = shop.between(0.5F, 0.62F);
  const Color stone = shop.among(shop.palette.rock);
  shop.add(graded(shop.block(), paintOf(Stuff::Stone, stone), {mix(stone, palette.moss[0], 0.8), stone}),
           {.at = {along, (groundHeight + fasciaBottom) / 2 - 0.02F, 0.33F},
            .size = {width, fasciaBottom - groundHeight + 0.04F, depth}});
}

void addCorner(Workshop& shop, glm::vec3 at) {
  const Palette& palette = shop.palette;
  const gfx::Paint trim = paintOf(Stuff::Metal, palette.trim);
  const float radius = isToy(shop.style) ? 0.16F : 0.07F;
  const float top = frameHeight + 0.05F;
  shop.moveTo({.at = at});
  shop.add(roundedSlab({{0.33F, groundHeight}, {0.33F, top - 0.04F}, {0.29F, top}, {0.29F, top}, {0, top}},
                       radius, 2),
           paintOf(Stuff::Wood, palette.frame[1]));
  for (const float height : {-0.3F, -0.02F})
    shop.detail(roundedSlab({{0.345F, height}, {0.345F, height + 0.06F}, {0.32F, height + 0.07F}}, radius, 2),
                trim);
  shop.detail(
      gfx::lathe({{0.21F, top}, {0.19F, top + 0.03F}, {0.13F, top + 0.03F}, {0, top}}, shop.sides(12)), trim);
  // The south is Rubis's.
  gfx::Paint gem = paintOf(Stuff::Crystal, colorOf(at.z > 0 ? Side::Rubis : Side::Myrtille));
  gem.glow = 0.45F;
  shop.detail(gfx::faceted(gfx::lathe({{0.14F, top}, {0.09F, top + 0.09F}, {0, top + 0.1F}}, 6)), gem);
}

void addTorch(Workshop& shop, glm::vec3 flame) {
  const Palette& palette = shop.palette;
  const gfx::Paint iron = paintOf(Stuff::Metal, mix(palette.rock[0], palette.frame[0], 0.5));
  const gfx::Paint trim = paintOf(Stuff::Metal, palette.trim);
  const int sides = shop.sides(10);
  const float foot = groundHeight - flame.y;
  shop.moveTo({.at = flame});
  shop.add(graded(gfx::lathe({{0.3F, foot - 0.2F},
                              {0.3F, foot + 0.12F},
                              {0.17F, foot + 0.2F},
                              {0.13F, foot + 0.4F},
                              {0.19F, foot + 0.46F},
                              {0, foot + 0.5F}},
                             sides),
                  paintOf(Stuff::Stone, bare), palette.rock));
  shop.add(gfx::lathe({{0.055F, foot + 0.45F},
                       {0.045F, -0.42F},
                       {0.09F, -0.37F},
                       {0.05F, -0.31F},
                       {0.16F, -0.22F},
                       {0.22F, -0.06F}},
                      sides),
           iron);
  shop.add(gfx::lathe({{0.22F, -0.07F}, {0.25F, -0.04F}, {0.22F, -0.01F}, {0.18F, -0.05F}}, sides), trim);
  shop.detail(gfx::lathe({{0.19F, -0.05F}, {0, 0}}, sides), paintOf(Stuff::Magic, rgb(0xff7020)));
  for (int prong = 0; prong < 5; ++prong) {
    const glm::vec3 way = wayTo(static_cast<float>(prong) * fullCircle / 5);
    shop.detail(gfx::tube({{way * 0.21F - glm::vec3{0, 0.1F, 0}, 0.03F},
                           {way * 0.25F + glm::vec3{0, 0.03F, 0}, 0.025F},
                           {way * 0.21F + glm::vec3{0, 0.13F, 0}, 0}},
                          4),
                iron);
  }
}

}  // namespace

gfx::Geometry cellModel(Workshop shop, bool isDark) {
  const Color color = shop.palette.cells[isDark ? 0 : 1];
  const int steps = shop.isEconomy ? 1 : 3;
  if (shop.style == Style::Jouet) {
    shop.detail(
        roundedSlab({{0.49F, -0.12F}, {0.48F, -0.05F}, {0.44F, -0.01F}, {0.39F, 0}, {0, 0}}, 0.2F, steps),
        paintOf(Stuff::Stone, color));
    return shop.finished();
  }
  const bool isFelt = shop.style == Style::Jouet2 && isDark;
  const Stuff hard = shop.style == Style::Jouet2 ? Stuff::Wood : Stuff::Stone;
  gfx::Geometry slab = painted(roundedSlab({{0.492F, -0.06F}, {0.46F, 0}, {0.46F, 0}, {0, 0}}, 0.075F, 1),
                               paintOf(isFelt ? Stuff::Cloth : hard, color));
  if (shop.style != Style::Cartoon) {
    for (gfx::Vertex& vertex : slab.vertices) vertex.occlusion = vertex.position.x == 0 ? 0 : 50;
  }
  shop.detail(slab);
  if (shop.style == Style::Jouet2) {
    if (isFelt) addBorder(shop, 0.39F, 6, 0.024F, paintOf(Stuff::Cloth, mix(color, shop.palette.walls, 0.5)));
  } else if (isDark) {
    addCarvedStar(shop, color);
  } else {
    addBorder(shop, 0.38F, 1, 0.022F, paintOf(hard, mix(color, groove, 0.17)));
  }
  return shop.finished();
}

gfx::Geometry beamModel(Workshop shop) {
  const Palette& palette = shop.palette;
  const auto plank = [&](glm::vec2 from, glm::vec2 to, Color color) {
    shop.add(gfx::cube(), paintOf(Stuff::Wood, color),
             {.at = {(from.x + to.x) / 2, 0, -(from.y + to.y) / 2},
              .size = {to.x - from.x, beamLength, to.y - from.y}});
  };
  const auto bead = [&](glm::vec2 at, float width, const gfx::Paint& paint) {
    shop.add(gfx::cylinder(shop.sides(8)), paint,
             {.at = {at.x, 0, -at.y}, .size = {width, beamLength, width}});
  };
  plank({0.03F, fasciaBottom}, {frameWidth - 0.04F, frameHeight},
        mix(palette.frame[0], palette.frame[1], 0.4));
  bead({frameWidth - 0.05F, frameHeight - 0.04F}, 0.14F, paintOf(Stuff::Wood, palette.frame[1]));
  bead({frameWidth - 0.04F, fasciaBottom + 0.03F}, 0.11F, paintOf(Stuff::Wood, palette.frame[1]));
  bead({0.04F, frameHeight - 0.02F}, 0.06F, paintOf(Stuff::Metal, palette.trim));
  return shop.finished();
}

gfx::Geometry mountingModel(Workshop shop, const Clearing& clearing) {
  const glm::vec2 half = clearing.half;
  const Color joints =
      shop.style == Style::Jouet ? shop.palette.frame[0] : mix(shop.palette.frame[0], groove, 0.7);
  shop.detail(
      gfx::square(), paintOf(Stuff::Moss, joints),
      {.at = {0, -0.07F, 0}, .size = {2 * half.x + 0.1F, 2 * half.y + 0.1F, 1}, .pitch = -fullCircle / 4});
  for (int side = 0; side < 4; ++side) {
    const float bearing = static_cast<float>(side) * fullCircle / 4;
    const float length = half[side % 2];
    shop.moveTo({.at = wayTo(bearing) * half[1 - side % 2], .yaw = bearing});
    for (int cell = 0; cell < std::lround(2 * length); ++cell)
      addCarving(shop, static_cast<float>(cell) + 0.5F - length);
  }
  for (const glm::vec3 flame : torchesOf(clearing)) {
    addCorner(shop, {std::copysign(half.x + 0.31F, flame.x), 0, std::copysign(half.y + 0.31F, flame.z)});
    addTorch(shop, flame);
  }
  return shop.finished();
}

}  // namespace recre::duel
