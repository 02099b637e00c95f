// The flat shapes of the cartoon era. Their sheet holds distances to an edge, so they are crisp at any size.
#pragma once

#include "engine/core/image.hpp"

namespace recre::gardiens::solid::actors {

enum class Sticker {
  Ball,
  Cloud,
  Star,
  Sparkle,
  Burst,
  Chip,
  Drop,  // Points left, like the shard.
  Shard,
  Snowflake,
  Splat,
  Ice,
  Arrow,
  Shield,
  Skull,
  Pointer,
  Pennant,
  FirstNumeral
};

// A sticker fills this share of its tile, which leaves room for an outline.
inline constexpr double stickerShare = 0.72;

// One row of square tiles.
Image paintStickers();

// `extra` is a sticker, the width of its outline, the strength of its shading and the opacity of its middle.
// With -1 for a sticker it is a plain capsule: its length over its width, and the share that is hollow.
// The instance's flash is the colour of the outline.
inline constexpr const char* stickerSurface = R"(
uniform sampler2D sheet;

float distanceAt(vec2 point) {
  vec2 size = vec2(textureSize(sheet, 0));
  vec2 within = clamp(point * 0.5 + 0.5, 0.02, 0.98);
  return (0.5 - textureLod(sheet, vec2((vExtra.x + within.x) * size.y / size.x, within.y), 0.0).r) * 1.5;
}

float inside(float distance, float pixel) { return clamp(0.5 - distance / pixel, 0.0, 1.0); }

vec4 shade() {
  vec2 point = vUv * 2.0 - 1.0;
  float fromAxis = length(vec2(max(0.0, (abs(point.x) - 1.0) * vExtra.y + 1.0), point.y));
  float capsulePixel = max(length(vec2(dFdx(fromAxis), dFdy(fromAxis))), 1e-5);
  float pixel = max(length(dFdx(point)), length(dFdy(point)));
  vec4 paint = vColor;
  if (vExtra.x < 0.0) {
    paint.a *= inside(fromAxis - 1.0 + capsulePixel * 0.5, capsulePixel);
    if (vExtra.z > 0.0) paint.a *= inside(vExtra.z - fromAxis, capsulePixel);
  } else {
    float edge = distanceAt(point);
    float depth = distanceAt(point + vec2(0.13, 0.19) * vExtra.z);
    vec3 shaded = paint.rgb * mix(vec3(0.74, 0.66, 0.82), paint.rgb, 0.25);
    paint.rgb = mix(shaded, paint.rgb, inside(depth - 0.01, pixel));
    float gleam = inside(depth + 0.42, pixel) * min(1.0, vExtra.z);
    paint.rgb = mix(paint.rgb, vec3(0.97, 0.93, 0.82), 0.45 * gleam);
    float body = inside(edge, pixel);
    float outline = min(0.24, vExtra.y * world.inkPixels * pixel);
    if (outline > 0.0) paint.rgb = mix(vFlash.rgb, paint.rgb, body);
    paint.a *= inside(edge - outline, pixel) * mix(1.0, vExtra.w, inside(edge + 0.06, pixel));
  }
  vec3 light = min(world.skylight + world.sunlight * 0.7 + lamplightAt(vPlace), 1.0);
  return vec4(paint.rgb * mix(light, vec3(1.0), vTraits.x), paint.a);
}
)";

}  // namespace recre::gardiens::solid::actors
