#include "games/gardiens/view/cartoon/cast/cast.hpp"

#include "games/gardiens/view/cartoon/cast/parts.hpp"
#include "games/gardiens/view/cartoon/shading.hpp"

namespace recre::gardiens::cartoon::cast {
namespace {

// clay.cpp says what a vertex carries.
constexpr std::string_view figureSurface = R"(
vec3 toneFrom(float digits) {
  return vColor.rgb * mod(floor((digits + 0.5) / vec3(1024.0, 32.0, 1.0)), 32.0) / 31.0;
}

vec4 shade() {
  vec3 normal = normalize(vNormal);
  vec3 eye = eyeward();
  float glow = vTraits.x;
  float facing = dot(normal, eye);

  // The tones follow a light drawn towards the eye, so that no hour leaves a face in the dark.
  vec3 key = normalize(world.sunward * 0.75 + eye * 0.45 + vec3(0.0, 0.45, 0.0));
  float lit = vLayer > 0.5 ? facing * 1.9 - 0.9 : dot(normal, key);
  vec3 tone = mix(toneFrom(vUv.y), toneFrom(vUv.x), crisp(0.2, lit));
  tone = mix(tone, vColor.rgb, crisp(0.8, lit));
  float glint = crisp(0.985, dot(normal, normalize(key + eye * 0.5))) * vTraits.z;
  float rim = crisp(0.7, 1.0 - facing) * crisp(0.1, normal.y - normal.x * key.x);

  // Read from a step towards the sun: the land shades a figure, but its own hat does not.
  float sun = sunshineAt(vPlace + world.sunward * 0.8, normal);
  vec3 light = world.skylight * 0.85 + world.sunlight * (0.2 + 0.7 * sun) + steppedLamplightAt(vPlace) * 0.4;
  light = mix(min(light, 1.02), vec3(1.0), max(0.6, glow));

  vec3 color = mix(tone, vec3(1.0), glint * 0.8) * light;
  color += world.rim * (1.0 - color) * rim * 0.5 * (1.0 - glow);
  color = unburnt(color);
  bloom = glow * glow;
  return vec4(isInk() ? vColor.rgb : color, 1.0);
}
)";

}  // namespace

const solid::Wardrobe& wardrobe() {
  static constexpr solid::Wardrobe all{
      1,
      std::array{makeGuardian, makeJelly, makeRodent, makeGolem, makeBat, makeTurtle, makeMole, makeDragon},
      std::array{makeFlame, makeCrystals, makeScarf, makeHorns, makeMortar, makeCape, makeCrown, makeAntennas,
                 makeWindmill, makeYoung, makeHelmet, makePickaxe, makePrism, makeGoggles}};
  return all;
}

gfx::MaterialSpec material() {
  return {.surface = std::string(toonLight).append(solid::unburntGlsl).append(figureSurface),
          .hasBones = true};
}

}  // namespace recre::gardiens::cartoon::cast
