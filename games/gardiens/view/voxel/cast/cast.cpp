#include "games/gardiens/view/voxel/cast/cast.hpp"

#include "games/gardiens/view/voxel/cast/parts.hpp"

namespace recre::gardiens::voxel::cast {
namespace {

// blocks.cpp says what a vertex carries.
constexpr std::string_view figureSurface = R"(
float grainAt(vec2 texel, vec2 pane) {
  vec2 mixed = fract((texel + pane * 3.7) * vec2(0.3183, 0.4142) + 0.1) * 17.0;
  return fract(mixed.x * mixed.y * (mixed.x + mixed.y)) - 0.5;
}

vec4 shade() {
  vec3 normal = normalize(vNormal);
  float glow = vTraits.x;
  vec2 pane = vTraits.yz * 63.75;
  vec2 toEdge = min(vUv, pane - vUv) - 0.3;
  vec2 onEdge = clamp(0.5 - toEdge / (fwidth(vUv) + 1e-4), 0.0, 1.0);
  float bevel = max(onEdge.x, onEdge.y) * step(0.1, pane.x);
  float grain = grainAt(floor(max(vUv - 0.01, 0.0)), floor(pane + 0.1)) * vLayer / 255.0;
  vec3 paint = vColor.rgb * (1.0 + 0.3 * grain);
  paint += (1.0 - 0.6 * paint) * bevel * 0.14 * vColor.rgb;

  // Read from a step towards the sun: the land shades a figure, but its own hat does not.
  float sun = sunlitAt(vPlace + world.sunward * 0.5, normal, 2.0) * max(0.0, dot(normal, world.sunward));
  vec3 light = ambientOn(normal) + world.sunlight * sun * 0.7 + lamplightAt(vPlace) * 0.5;
  // A figure keeps much of its own colour at any hour, and each side of a box its own shade.
  vec2 toEye = normalize(eyeward().xz + 1e-4);
  float own = 0.8 + 0.18 * normal.y + dot(normal.xz, 0.2 * toEye + 0.07 * vec2(-toEye.y, toEye.x));
  vec3 color = paint * mix(mix(min(light, 1.25), vec3(own), 0.6), vec3(0.35 + 0.7 * own), glow);
  color += world.rim * bevel * 0.1 * (1.0 - color);
  color = unburnt(color);
  bloom = glow * glow * 0.7;
  return vec4(color, 1.0);
}
)";

}  // namespace

const solid::Wardrobe& wardrobe() {
  static constexpr solid::Wardrobe all{
      texelsPerCell,
      std::array{makeGuardian, makeJelly, makeRodent, makeGolem, makeBat, makeTurtle, makeMole, makeDragon},
      std::array{makeFlame, makeCrystals, makeScarf, makeHorns, makeMortar, makeCape, makeCrown, makeAntennas,
                 makeWindmill, makeYoung, makeHelmet, makePickaxe, makePrism, makeGoggles}};
  return all;
}

gfx::MaterialSpec material() {
  return {.surface = std::string(solid::unburntGlsl).append(figureSurface), .hasBones = true};
}

}  // namespace recre::gardiens::voxel::cast
