// How each style inks a mote's sprite. `vExtra` holds its shape, how much the air stirs it, how hot its
// heart is, and how soft its edge.
#pragma once

namespace recre::duel::motes_glsl {

inline constexpr const char* shared = R"(
uniform sampler2D shapes, grain;

// One turbulence rises through all the motes, so that neighbours move as one fire or one cloud.
vec3 stirring() {
  vec2 upright = vec2(vPlace.x + 0.4 * vPlace.z, vPlace.y - 0.6 * vPlace.z);
  return texture(grain, upright * 0.55 - vec2(0.0, fract(world.seconds * (0.1 + 0.8 * vExtra.z)))).rgb - 0.5;
}
vec2 shapeAt(vec2 uv) {
  return texture(shapes, (vec2(mod(vExtra.x, 4.0), floor(vExtra.x / 4.0)) + clamp(uv, 0.01, 0.99)) / 4.0).rg;
}
vec3 hotter(vec3 color) { vec3 lack = 1.0 - color; return 1.0 - lack * lack * (0.4 + 0.5 * lack); }
vec3 deeper(vec3 color) { return color * mix(color, vec3(0.8, 0.7, 1.0), 0.45); }
)";

// Soft and wispy. Fire lets what is behind it through, as light does.
inline constexpr const char* realistic = R"(
vec4 shade() {
  vec3 stir = stirring() * vExtra.y;
  vec2 shape = shapeAt(vUv + stir.xy * 0.42);
  float depth = shape.x * (1.0 + stir.z * 1.3);
  float cover = smoothstep(0.2 - 0.2 * vExtra.w, 0.34 + 0.75 * vExtra.w, depth) * vColor.a;
  vec3 lit = vColor.rgb * (0.5 + shape.y + stir.z * 0.5) + smoothstep(0.8, 1.0, shape.y) * 0.5 * (1.0 - vExtra.w);
  vec3 fire = mix(deeper(vColor.rgb), hotter(vColor.rgb) * 1.1, smoothstep(0.35, 1.05, depth));
  float veil = 1.0 - 0.4 * vExtra.z;
  bloom = 0.6;
#ifdef BLEND_ADD
  fire = mix(vColor.rgb * 0.7, hotter(vColor.rgb), depth * depth * 0.8);
  veil = 1.0;
#endif
  return vec4(mix(lit, fire, vExtra.z) / veil, cover * veil);
})";

// Flat tones within a dark line. A shape does not fade: it is eaten from its edge.
inline constexpr const char* cartoon = R"(
vec4 shade() {
  vec2 shape = shapeAt(vUv + stirring().xy * vExtra.y * vExtra.z * 0.22);
  float pixel = max(fwidth(shape.x), 0.002);
  bloom = 0.4;
  if (vExtra.w > 0.9) return vec4(vColor.rgb, shape.x * shape.x * vColor.a);
  float isSmoke = step(0.7, vExtra.w);
  float depth = (shape.x - 0.25 - 0.55 * (1.0 - vColor.a) * (1.0 - 0.7 * isSmoke)) / pixel;
  vec3 lit = mix(deeper(vColor.rgb) * 0.9, vColor.rgb, smoothstep(0.38, 0.42, shape.y));
  lit = mix(lit, hotter(vColor.rgb), smoothstep(0.76, 0.8, shape.y) * (1.0 - 0.7 * isSmoke));
  vec3 fire = mix(vColor.rgb, hotter(vColor.rgb), clamp((shape.x - 0.52) / pixel, 0.0, 1.0));
  fire = mix(fire, hotter(fire) * 1.25, clamp((shape.x - 0.78) / pixel, 0.0, 1.0));
  vec3 ink = deeper(vColor.rgb) * mix(0.55 + 0.5 * vExtra.w, 0.95, vExtra.z);
  float cover = clamp(depth + 1.0, 0.0, 1.0) * min(1.0, vColor.a * mix(5.0, 1.5, isSmoke));
  return vec4(mix(ink, mix(lit, fire, vExtra.z), clamp(depth - 0.2, 0.0, 1.0)), cover);
})";

// A dab of a loaded brush: bristles drag its edge and streak its colour, and it runs dry as it fades.
inline constexpr const char* painted = R"(
vec4 shade() {
  vec3 bristles = texture(grain, vec2((vUv.x + 0.25 * vUv.y * vUv.y) * 0.8, vUv.y * 0.07) + vColor.rg).rgb - 0.5;
  vec2 shape = shapeAt(vUv + vec2(0.0, bristles.x * (0.08 + 0.22 * vExtra.y)) + stirring().xy * vExtra.y * 0.16);
  float depth = shape.x * (1.0 + bristles.y * 1.1);
  float dry = 0.3 * (1.0 - vColor.a) * (1.0 - vExtra.w);
  float cover = smoothstep(0.14 + dry, 0.3 + dry + 0.7 * vExtra.w * vExtra.w, depth) * mix(sqrt(vColor.a), vColor.a, vExtra.w);
  float tone = mix(shape.y, depth * 0.95, vExtra.z) + bristles.z * 0.6;
  vec3 color = mix(deeper(vColor.rgb), vColor.rgb, smoothstep(0.25, 0.45, tone));
  bloom = 0.25;
  return vec4(mix(color, hotter(vColor.rgb), smoothstep(0.6, 0.8, tone) * (1.0 - 0.6 * vExtra.w)), cover * 0.94);
})";

}  // namespace recre::duel::motes_glsl
