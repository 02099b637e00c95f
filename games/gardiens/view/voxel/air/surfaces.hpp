// The GLSL of the voxel land's materials. Each comes after `shading`.
#pragma once

#include <string_view>

namespace recre::gardiens::voxel::glsl {

// Texels stay square up close, with an edge one pixel wide, and melt together far away.
inline constexpr std::string_view crispTexel = R"(
uniform sampler2DArray tiles;
vec4 crispTexelAt(vec2 uv, float layer) {
  vec2 size = vec2(textureSize(tiles, 0).xy);
  vec2 texel = uv * size;
  vec2 seam = floor(texel + 0.5);
  vec2 crisp = seam + clamp((texel - seam) / clamp(fwidth(texel), 0.001, 1.0), -0.5, 0.5);
  return textureGrad(tiles, vec3(crisp / size, layer), 0.6 * dFdx(uv), 0.6 * dFdy(uv));
}
)";

// The sun goes through a leaf block's holes. The eye sees the dark inside of the crown there.
inline constexpr std::string_view leafHoles = R"(
bool isHole() {
#ifdef SEEN_BY_SUN
  return textureLod(tiles, vec3(vUv, vLayer), 0.0).a < 0.5;
#else
  return false;
#endif
}
)";

// It depends on the place alone, so that corners that meet stay joined.
inline constexpr std::string_view rustle = R"(
vec3 motionAt(vec3 place, float sway) {
  vec3 flutter = sin(world.seconds * vec3(1.9, 2.3, 1.6) + place.yzx * 2.9 + place.zxy * 1.7);
  return sway * (vec3(0.12, 0.0, 0.03) * gustAt(place) + 0.04 * (0.3 + world.wind) * flutter);
}
)";

// Windows and lanterns shine brighter as the day fades.
inline constexpr std::string_view solidBlock = R"(
vec4 shade() {
  vec3 paint = crispTexelAt(vUv, vLayer).rgb * vColor.rgb * 1.25;
  vec3 shown = shadeVoxel(paint, normalize(vNormal));
  bloom *= 0.35 + 0.65 * world.lamps;
  return vec4(shown, 1.0);
}
)";

// The sun also shines through a leaf.
inline constexpr std::string_view leafBlock = R"(
vec4 shade() {
  vec3 normal = normalize(vNormal);
  vec4 leaf = crispTexelAt(vUv, vLayer);
  vec3 inside = textureLod(tiles, vec3(vUv, vLayer), 4.0).rgb * vec3(0.62, 0.58, 0.75);
  vec3 albedo = linearOf((leaf.rgb + inside * (1.0 - leaf.a)) * vColor.rgb * 1.25);
  float daylight = daylightAt(vPlace, normal);
  vec3 light = lightOn(normal, daylight) + sunRadiance() * (0.07 + 0.1 * daylight) * (1.0 - vTraits.y);
  return vec4(toned(throughTheAir(albedo * light)), 1.0);
}
)";

// Creatures, flags and smoke: plain boxes, whose glow is their instance's.
inline constexpr std::string_view plainBox = R"(
vec4 shade() { return vec4(shadeVoxel(vColor.rgb, normalize(vNormal)), 1.0); }
)";

inline constexpr std::string_view chance = R"(
float chanceAt(vec2 cell) {
  vec3 mixed = fract(cell.xyx * 0.1031);
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.x + mixed.y) * mixed.z);
}
)";

inline constexpr std::string_view skyGradient = R"(
vec3 skyToward(vec3 direction) {
  vec3 zenith = linearOf(world.skylight) * vec3(0.7, 1.15, 1.7) * (1.0 - 0.7 * world.lamps * world.lamps);
  float height = max(0.0, direction.y);
  return mix(zenith, hazeToward(direction), exp(-9.0 * height));
}
)";

// Two sheets of ripples drift across each other, or race down a fall. Occlusion holds the depth, and gloss
// the shore.
inline constexpr std::string_view water = R"(
uniform vec3 shallows, depths;
vec4 shade() {
  const vec3 up = vec3(0.0, 1.0, 0.0);
  const float cellsPerSheet = 8.0 / 3.0;
  float falls = step(0.5, vNormal.z);
  vec2 uv = mix(vPlace.xz, vec2(0.4 * vPlace.y + 0.6 * world.seconds, 0.7 * vPlace.x), falls) / cellsPerSheet;
  float ripple = crispTexelAt(0.5 * uv + world.seconds * vec2(0.012, 0.0), 0.0).g +
                 crispTexelAt(0.25 * uv - world.seconds * vec2(0.003, 0.005), 0.0).g - 1.48;
  float depth = smoothstep(0.1, 0.95, vTraits.y) * (1.0 - falls);
  float daylight = daylightAt(vPlace, up);
  vec3 light = linearOf(world.skylight) + sunRadiance() * 0.3 * daylight + 0.8 * lamplightAt(vPlace);
  vec3 radiance = linearOf(mix(shallows, depths, depth) * (1.0 + 0.55 * ripple)) * light;

  // Each ripple tilts towards a lower, brighter part of the sky.
  vec3 sight = -eyeward();
  float grazing = 1.0 + sight.y;
  float mirror = clamp(0.07 + 0.7 * grazing * grazing * grazing + 0.4 * ripple, 0.0, 0.55);
  radiance = mix(radiance, skyToward(vec3(sight.x, -sight.y * (0.5 - 2.5 * ripple), sight.z)), mirror);

  float lapping = 0.07 * sin(world.seconds * 1.4 + vPlace.x * 2.0 + vPlace.z * 3.0);
  float foam = mix(step(0.8 + lapping, vTraits.z + 0.9 * ripple), smoothstep(-0.08, 0.1, ripple), falls);
  radiance = mix(radiance, light * (1.0 + falls), 0.45 * foam);

  // Single glints twinkle, where a mirror would dazzle.
  float twinkle = chanceAt(floor(vPlace.xz * vec2(12.0, 24.0)));
  float glint = step(0.98, twinkle) * max(0.0, 3.0 * sin(world.seconds * 2.0 + twinkle * 900.0) - 2.0) * daylight;
  radiance += glint * (0.2 + 0.4 * sunRadiance());
  return vec4(toned(throughTheAir(radiance)), max(0.6 + 0.4 * depth, max(0.85 * max(foam, falls), glint)));
}
)";

// A square moon, stars, and a sheet of square clouds.
inline constexpr std::string_view sky = R"(
vec4 shade() {
  vec3 sight = -eyeward();
  vec3 radiance = skyToward(sight);
  float night = smoothstep(0.6, 1.0, world.lamps);
  vec2 bearing = vec2(atan(sight.x, -sight.z), sight.y);
  float star = chanceAt(floor(bearing * 420.0));
  radiance += night * smoothstep(0.992, 1.0, star) * smoothstep(0.0, 0.08, sight.y) * 0.9;

  // The moon hangs low in the north, where the cinema can see it.
  vec2 onMoon = (bearing - vec2(0.3 * world.sunward.x, 0.085)) / 0.026;
  float moon = night * step(max(abs(onMoon.x), abs(onMoon.y)), 1.0);
  radiance += moon * (0.55 + 0.7 * step(0.25, chanceAt(floor(onMoon * 3.0) + 7.0))) * vec3(0.9, 0.95, 1.0);
  bloom = 0.5 * moon;

  vec2 overhead = floor(sight.xz / (max(sight.y, 0.0) + 0.12) * 6.0 - vec2(world.seconds * 0.02, 0.0));
  float cloud = step(0.76 - 0.25 * world.clouds, 0.65 * chanceAt(floor(overhead / 3.0)) + 0.35 * chanceAt(overhead));
  vec3 cloudLight = 0.6 * hazeToward(sight) + 0.6 * sunRadiance() + 0.5 * linearOf(world.skylight);
  radiance = mix(radiance, cloudLight, cloud * smoothstep(0.0, 0.08, sight.y) * 0.7 / (1.0 + 14.0 * max(0.0, sight.y)));
  return vec4(toned(radiance), 1.0);
}
)";

}  // namespace recre::gardiens::voxel::glsl
