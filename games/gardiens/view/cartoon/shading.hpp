// The light of the cartoon era, as GLSL for a material's `surface`. Land and characters share it.
// Its functions take derivatives, so they must be called outside any branch.
#pragma once

#include <string_view>

namespace recre::gardiens::cartoon {

inline constexpr std::string_view toonLight = R"(
// A step whose edge is one pixel wide.
float crisp(float edge, float value) { return clamp((value - edge) / max(fwidth(value), 1e-5) + 0.5, 0.0, 1.0); }

// Slow, round patches, from about -1 to 1. They come back to their place each hour, as the clock does.
float billowsAt(vec2 place) {
  vec2 drifted = place * 0.3 - world.seconds * vec2(0.0698132, 0.0174533);
  return 0.5 * (sin(drifted.x + 1.3 * sin(drifted.y * 2.0)) + sin(drifted.y + 0.6 * sin(drifted.x * 3.0)));
}

// From 0 in a cast shadow to 1 in the open. A cloud takes away a part of it.
float sunshineAt(vec3 place, vec3 normal) {
  float cloud = smoothstep(0.32, 0.46, billowsAt(place.xz)) * world.clouds;
  return smoothstep(0.15, 0.85, sunlitAt(place, normal, 1.5)) * (1.0 - 0.6 * cloud);
}

// Three flat tones, from how squarely a surface faces the sun.
float toneOf(float facing) { return 0.58 * crisp(0.2, facing) + 0.42 * crisp(0.64, facing); }

// Five flat steps. They cut the light's strength, so that every ring keeps its hue.
vec3 steppedLamplightAt(vec3 place) {
  vec3 light = lamplightAt(place);
  float strength = max(light.r, max(light.g, light.b));
  float steps = sqrt(strength) * 5.6 - 1.0;
  float level = (floor(steps) + min(1.0, fract(steps) / max(fwidth(steps), 1e-5))) / 5.0;
  level = clamp(level, 0.0, 1.0);
  return sqrt(light / max(strength, 0.01)) * level * (0.3 + 0.7 * level);
}

// `paint` under `sun`, from 0 to 1. Shade deepens a colour and cools it; sunlight and lamps warm it.
vec3 litBy(float sun, vec3 paint) {
  vec3 shaded = (paint * mix(paint, vec3(1.0), 0.62) * 1.08 + vec3(0.025, 0.025, 0.09)) * world.skylight;
  vec3 sunny = paint * (world.skylight * 0.8 + world.sunlight) + world.sunlight * 0.04;
  vec3 color = mix(shaded, sunny, sun);
  vec3 lamp = steppedLamplightAt(vPlace);
  float level = max(lamp.r, max(lamp.g, lamp.b));
  vec3 lamplit = max((paint * 0.92 + vec3(0.14, 0.1, 0.02)) * lamp / max(level, 0.01), color * vec3(1.1, 1.05, 0.7));
  return mix(color, lamplit, level * (1.0 - smoothstep(1.4, 4.2, vPlace.y)));
}

// A thin light along the upper edge of a round form.
vec3 rimOn(vec3 normal) {
  float edge = 1.0 - dot(normal, eyeward());
  return world.rim * crisp(0.56, edge * smoothstep(-0.1, 0.45, normal.y + 0.4 * dot(normal, world.sunward)));
}
)";

}  // namespace recre::gardiens::cartoon
