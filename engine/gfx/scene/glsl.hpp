// The GLSL around every material. `surfacePrelude` is the manual of what a material can read.
#pragma once

#include <string_view>

namespace recre::gfx::glsl {

// The frame's `Setting` and `Lens`; renderer.cpp fills it.
inline constexpr std::string_view world = R"(
layout(std140) uniform World {
  mat4 toClip;
  mat4 toSun;
  vec3 eye;       float seconds;
  vec3 sunward;   float wind;
  vec3 sunlight;  float clouds;
  vec3 skylight;  float lamps;
  vec3 bounce;    float shadowTexel;  // In world units.
  vec3 rim;       float inkPixels;
  vec3 haze;      float mist;
  vec4 lampArea;
  vec2 picture;   float isEconomy;    float keepsCoverage;
  vec3 breeze;    float wetness;
  mat4 banks[4];  // The places, then the lights, of each `LightBank`.
} world;

// How far plants bend, from about -0.4 to 1. Gusts cross the land from the west.
float gustAt(vec3 place) {
  float front = world.seconds - place.x / 5.0 - place.z / 14.0;
  float gust = max(0.0, sin(front * 0.9) * 1.6 - 0.6);
  return world.wind * (gust * 0.75 + 0.36 * sin(front * 3.1 + place.z * 1.7));
}
)";

inline constexpr std::string_view bendInTheWind = R"(
vec3 motionAt(vec3 place, float sway) { return vec3(0.2, 0.0, 0.05) * sway * gustAt(place); }
)";

inline constexpr std::string_view vertexMain = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 normal;
layout(location = 3) in vec4 color;
layout(location = 4) in vec4 traits;
layout(location = 5) in vec4 boneLayerSway;
layout(location = 6) in mat3x4 rows;
layout(location = 9) in vec4 extra;
layout(location = 10) in vec4 tint;
layout(location = 11) in vec4 flash;
layout(location = 12) in vec2 glowFirstBone;
uniform sampler2D bones;

out vec3 vPlace, vNormal, vRestPlace, vRestNormal;
centroid out vec4 vColor, vTraits;
centroid out vec2 vUv;
flat out vec4 vFlash, vExtra;
flat out float vLayer;

void move(mat3x4 by, inout vec3 place, inout vec3 facing) {
  place = vec4(place, 1.0) * by;
  // The cofactors keep a normal upright under a squash.
  facing = facing * mat3(cross(by[1].xyz, by[2].xyz), cross(by[2].xyz, by[0].xyz), cross(by[0].xyz, by[1].xyz));
}

mat3x4 boneAt(int index) {
  int perRow = textureSize(bones, 0).x / 3;
  ivec2 texel = ivec2(index % perRow * 3, index / perRow);
  return mat3x4(texelFetch(bones, texel, 0), texelFetch(bones, texel + ivec2(1, 0), 0),
                texelFetch(bones, texel + ivec2(2, 0), 0));
}

void main() {
  vec3 place = position;
  vec3 facing = normal.xyz;
#ifdef HAS_BONES
  if (glowFirstBone.y >= 0.0) move(boneAt(int(glowFirstBone.y + boneLayerSway.x)), place, facing);
#endif
  move(rows, place, facing);
  if (boneLayerSway.z > 0.0) place += motionAt(place, boneLayerSway.z / 255.0);

  vPlace = place;
  vNormal = facing / max(length(facing), 1e-20);
  vRestPlace = position;
  vRestNormal = normal.xyz;
  vColor = color * tint;
  vTraits = vec4(min(1.0, traits.x + glowFirstBone.x), traits.yzw);
  vUv = uv;
  vFlash = flash;
  vExtra = extra;
  vLayer = boneLayerSway.y;

#ifdef SEEN_BY_SUN
  gl_Position = world.toSun * vec4(place, 1.0);
#else
  gl_Position = world.toClip * vec4(place, 1.0);
  if (traits.w > 0.0) {
    vec4 step = world.toClip * vec4(vNormal, 0.0);
    vec2 outward = (step.xy * gl_Position.w - gl_Position.xy * step.w) * world.picture;
    float pixels = 2.0 * traits.w * world.inkPixels;
    gl_Position.xy += outward / max(length(outward), 1e-9) * pixels * 2.0 / world.picture * gl_Position.w;
  }
#endif
}
)";

inline constexpr std::string_view surfacePrelude = R"(
in vec3 vPlace, vNormal;          // In the world. The normal needs normalising.
in vec3 vRestPlace, vRestNormal;  // In the mesh, before bones.
centroid in vec4 vColor;          // The vertex's, times the instance's tint.
centroid in vec4 vTraits;         // Glow, occlusion, gloss, ink.
centroid in vec2 vUv;
flat in vec4 vFlash, vExtra;      // The flash is laid over what `shade` returns.
flat in float vLayer;
uniform sampler2DShadow shadowMap;
uniform sampler2D lightMap;

// A material sets it, from 0 to 1, to make its pixel bloom.
float bloom = 0.0;

bool isInk() { return vTraits.w > 0.0; }
vec3 eyeward() { return normalize(world.eye - vPlace); }

// From 0 in a cast shadow to 1 in the open. The edge is `softness` texels wide.
float sunlitAt(vec3 place, vec3 normal, float softness) {
  vec3 lifted = place + normal * world.shadowTexel * (1.0 + softness) + world.sunward * world.shadowTexel;
  vec3 seen = (world.toSun * vec4(lifted, 1.0)).xyz * 0.5 + 0.5;
  if (world.isEconomy > 0.0) return texture(shadowMap, seen);
  vec3 aside = vec3(vec2(0.6, 0.25) * softness / vec2(textureSize(shadowMap, 0)), 0.0);
  vec3 across = vec3(-aside.y, aside.x, 0.0);
  return (texture(shadowMap, seen + aside) + texture(shadowMap, seen - aside) +
          texture(shadowMap, seen + across) + texture(shadowMap, seen - across)) / 4.0;
}

// The light of all the scene's lamps on the ground under `place`. It never goes beyond white.
vec3 lamplightAt(vec3 place) {
  return texture(lightMap, (place.xz - world.lampArea.xy) / world.lampArea.zw).rgb * world.lamps;
}

// The sky from above and the ground from below.
vec3 ambientOn(vec3 normal) { return mix(world.bounce, world.skylight, normal.y * 0.5 + 0.5); }
)";

// The picture's alpha holds its bloom, or in a cut-out its coverage. Colours leave premultiplied.
inline constexpr std::string_view surfaceMain = R"(
out vec4 pixel;
void main() {
  if (isHole()) discard;
  vec4 surface = shade();
  surface.rgb = mix(surface.rgb, vFlash.rgb, vFlash.a);
#if defined(BLEND_OVER)
  pixel = vec4(surface.rgb * surface.a, surface.a);
#elif defined(BLEND_ADD)
  pixel = vec4(surface.rgb, max(bloom, world.keepsCoverage)) * surface.a;
#else
  pixel = vec4(surface.rgb, max(bloom, world.keepsCoverage));
#endif
}
)";

inline constexpr std::string_view shadowMain = "void main() { if (isHole()) discard; }\n";
inline constexpr std::string_view noHoles = "bool isHole() { return false; }\n";

}  // namespace recre::gfx::glsl
