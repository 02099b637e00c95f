// The voxel style's light, haze and tone curve: GLSL to put before a material's `shade`.
// A material that needs nothing special returns `vec4(shadeVoxel(colour, normalize(vNormal)), 1.0)`.
#pragma once

#include <string_view>

namespace recre::gardiens::voxel {

inline constexpr std::string_view shading = R"(
// Light adds up in linear units. A square is near enough to the screen's curve.
vec3 linearOf(vec3 shown) { return shown * shown; }

// Bright tones roll off, and stop short of a burnt white.
vec3 toned(vec3 radiance) { return sqrt(0.8 - 0.8 * exp(-1.6 * radiance)); }

vec3 sunRadiance() { return 1.9 * linearOf(world.sunlight); }

// The sky at the horizon, which glows on the sun's side.
vec3 hazeToward(vec3 direction) {
  float sunny = 0.5 + 0.5 * dot(direction, world.sunward);
  return linearOf(world.haze * world.haze) * (0.3 + 4.0 * sunny * sunny) + 0.6 * linearOf(world.haze);
}

// From 0 in a cast shadow to 1 in the open, less under a cloud. Shadows fade out where the shadow map ends.
float daylightAt(vec3 place, vec3 normal) {
  vec2 offCentre = abs((place.xz - world.lampArea.xy) / world.lampArea.zw - 0.5);
  float open = max(sunlitAt(place, normal, 1.3), smoothstep(0.47, 0.5, max(offCentre.x, offCentre.y)));
  vec2 drifted = 0.33 * place.xz - world.seconds * vec2(0.06, 0.02);
  vec2 billows = sin(drifted + 1.6 * sin(0.7 * drifted.yx));
  return open * (1.0 - 0.6 * world.clouds * smoothstep(0.2, 0.5, billows.x * billows.y));
}

// All the light that falls on this pixel. `daylight` is from `daylightAt`.
vec3 lightOn(vec3 normal, float daylight) {
  float open = 1.0 - vTraits.y;
  // The root lets a low sun still gild the level ground.
  float facing = max(0.0, dot(normal, world.sunward));
  vec3 sun = sunRadiance() * mix(facing, sqrt(facing), 0.7) * daylight;
  vec3 sky = linearOf(ambientOn(normal)) * (1.08 - 0.08 * normal.z - 0.25 * abs(normal.x));
  vec3 lamps = lamplightAt(vPlace + 0.3 * normal);
  lamps *= (0.5 + 1.9 * lamps) * (1.0 - smoothstep(0.8, 3.5, vPlace.y));
  return (sun + lamps) * (0.45 + 0.55 * open) + sky * open;
}

// Haze begins behind the play. Mist lies in the hollows, and drifts in banks round the play.
vec3 throughTheAir(vec3 radiance) {
  vec3 sight = vPlace - world.eye;
  float away = length(sight);
  vec2 middle = world.lampArea.xy + 0.5 * world.lampArea.zw;
  float beyond = max(0.0, away - distance(world.eye, vec3(middle.x, 0.0, middle.y)) - 3.0);
  float hollow = clamp(-0.3 - vPlace.y, 0.0, 2.0);
  float outskirts = smoothstep(7.0, 13.0, length((vPlace.xz - middle) * vec2(0.8, 1.3))) * clamp(1.4 - 0.4 * vPlace.y, 0.0, 1.0);
  vec2 drifted = vec2(0.3, 0.7) * vPlace.xz - vec2(0.1 * world.seconds, 0.0);
  vec2 billows = sin(drifted + 1.7 * sin(0.63 * drifted.yx));
  float bank = 0.55 + 0.45 * billows.x * billows.y;
  float depth = beyond * (0.004 + 0.016 * world.mist + beyond * 0.00022) +
                world.mist * (0.08 * hollow + (0.2 * hollow + 0.5 * outskirts) * bank * bank);
  // Thin air takes the colour of the shade, and thick air that of the horizon.
  float thickness = 1.0 - exp(-depth);
  return mix(radiance, mix(linearOf(world.skylight), hazeToward(sight / away), max(0.5 * world.mist, thickness * thickness)), thickness);
}

// A painted colour in that light and air, with the vertex's glow, occlusion and gloss. It sets `bloom`.
vec3 shadeVoxel(vec3 paint, vec3 normal) {
  float daylight = daylightAt(vPlace, normal);
  vec3 albedo = linearOf(paint);
  vec3 radiance = mix(albedo * lightOn(normal, daylight), albedo * 1.9, vTraits.x);
  float glint = max(0.0, dot(normal, normalize(eyeward() + world.sunward)));
  radiance += sunRadiance() * (0.3 * vTraits.z * daylight * pow(glint, 24.0));
  bloom = vTraits.x;
  return toned(throughTheAir(radiance));
}
)";

}  // namespace recre::gardiens::voxel
