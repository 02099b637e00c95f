// The flat shapes of the voxel era, and how its flat pieces and its blocks are shaded.
#pragma once

#include "engine/core/image.hpp"

namespace recre::gardiens::solid::actors {

enum class Bitmap {
  Glass = -4,  // These four are worked out by the shader.
  Splat,
  Circle,
  Plain,
  Arrow,
  Shield,
  Skull,
  Pointer,
  Pennant,
  FirstNumeral
};

// Outline included.
inline constexpr int bitmapSide = 9;

// One row of square tiles, white for a tint to colour.
Image paintBitmaps();

// `extra` is a bitmap, then for those of the shader: their pixels across, the share that is hollow, a seed.
inline constexpr const char* bitmapSurface = R"(
uniform sampler2D sheet;

vec4 shade() {
  vec4 paint = vColor;
  vec2 pixel = floor(clamp(vUv, 0.0, 0.999) * vExtra.y);
  vec2 point = (pixel + 0.5) / vExtra.y * 2.0 - 1.0;
  float fromCentre = length(point);
  float chance = fract(sin(dot(pixel, vec2(12.9, 78.2)) + vExtra.w) * 437.5);
  if (vExtra.x >= 0.0) {
    paint *= texelFetch(sheet, ivec2(pixel.x + vExtra.x * vExtra.y, pixel.y), 0);
  } else if (vExtra.x == -2.0) {
    paint.a *= step(fromCentre, 1.0) * step(vExtra.z, fromCentre);
    paint.rgb *= 0.9 + 0.1 * chance;
  } else if (vExtra.x == -3.0) {
    paint.a *= step(fromCentre, 0.5 + 0.5 * chance) * (0.7 + 0.3 * fract(chance * 7.0));
  } else if (vExtra.x == -4.0) {
    float border = step(1.0 - 2.0 / vExtra.y, max(abs(point.x), abs(point.y)));
    float glint = step(abs(point.x + point.y + 0.75), 0.13);
    paint.rgb = mix(paint.rgb * (0.85 + 0.15 * vNormal.y), vec3(0.8, 0.92, 0.98), 0.6 * max(border, glint));
    paint.a *= gl_FrontFacing ? mix(0.36, 0.85, max(border, glint)) : 0.0;
  }
  vec3 light = min(world.skylight + world.sunlight * 0.7 + lamplightAt(vPlace), 1.0);
  return vec4(paint.rgb * mix(light, vec3(1.0), vTraits.x), paint.a);
}
)";

// `extra.x` is its bloom.
inline constexpr const char* blockSurface = R"(
vec4 shade() {
  vec3 normal = normalize(vNormal);
  vec3 light = ambientOn(normal) + world.sunlight * max(0.0, dot(normal, world.sunward)) + lamplightAt(vPlace);
  vec3 ownLight = min(vec3(1.0), 1.0 - vec3(0.1, 0.24, 0.2) * (0.8 - 0.8 * normal.y + 0.5 * normal.x));
  bloom = vExtra.x;
  return vec4(vColor.rgb * mix(min(light, 1.0), ownLight, vTraits.x), 1.0);
}
)";

}  // namespace recre::gardiens::solid::actors
