// The GLSL of the marks' own materials. `softness` and `raggedness` come before it, from the style.
#pragma once

namespace recre::duel::marks::glsl {

// vExtra: the glyph, the opacity of its wash, how dark that is, and how bright its lines are.
inline constexpr const char* sign = R"(
uniform highp sampler2DArray glyphs;
vec4 shade() {
  vec2 inside = (texture(glyphs, vec3(vUv, vExtra.x)).rg - 0.5) * 16.0;
  float pixel = length(fwidth(vUv)) * 40.0 + softness;
  float line = smoothstep(-pixel, pixel, inside.x + 0.2 * pixel);
  float rim = 0.85 * smoothstep(-pixel, pixel, max(inside.x + min(1.2 + 1.5 * pixel, 7.0 - pixel), -pixel));
  float wash = vExtra.y * smoothstep(-pixel, pixel, inside.y);
  const vec3 night = vec3(0.09, 0.05, 0.16);
  vec4 sum = vec4(mix(vColor.rgb, night, vExtra.z), 1.0) * wash;
  sum = mix(sum, vec4(night, 1.0), rim);
  sum = mix(sum, vec4(vColor.rgb * vExtra.w, 1.0), line);
  return vec4(sum.rgb / max(sum.a, 1e-4), sum.a * vColor.a);
})";

// vExtra: its opacity face on, at its rim, and in the bands that rise through it; then the time.
inline constexpr const char* aura = R"(
vec4 shade() {
  vec3 normal = normalize(vNormal);
  float rim = pow(1.0 - abs(dot(normal, eyeward())), 2.2);
  float band = smoothstep(0.1, 0.5, sin(vRestPlace.y * 30.0 + 3.0 * atan(vRestPlace.x, vRestPlace.z + 1e-4) - vExtra.w * 3.0));
  float glint = smoothstep(0.985, 0.992, dot(normal, normalize(eyeward() + vec3(-0.7, 0.9, 0.0))));
  float opacity = vExtra.x + vExtra.y * rim + vExtra.z * band + 0.5 * glint;
  return vec4(mix(vColor.rgb, vec3(1.0), 0.5 * rim + glint), isInk() ? 0.0 : min(opacity, 1.0) * vColor.a);
})";

// vExtra: the terrain, its growth, a bit for each corner that has none of it, and the time.
// vColor: how much of it lies to the west, north, east and south. So cells join into one pool.
inline constexpr const char* ground = R"(
vec2 scatter(vec2 cell) {
  vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.103, 0.0973) + 0.37);
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.xx + mixed.yz) * mixed.zy);
}

// The distance to the nearest crack, to the nearest seed, and that seed's own number.
vec3 crazing(vec2 place) {
  vec3 nearest = vec3(9.0);
  vec2 corner = floor(place - 0.5);
  for (int index = 0; index < 4; ++index) {
    vec2 cell = corner + vec2(index & 1, index >> 1);
    vec2 seed = scatter(cell);
    float gap = distance(cell + 0.2 + 0.6 * seed, place);
    nearest = gap < nearest.y ? vec3(nearest.y, gap, seed.x) : vec3(min(nearest.x, gap), nearest.yz);
  }
  return vec3(nearest.x - nearest.y, nearest.yz);
}

float over(float edge, float value) { return smoothstep(-1.0, 1.0, (value - edge) / (0.012 + 0.05 * softness)); }

float depthInPool(vec4 toSides) {
  vec2 near = min(toSides.xy, toSides.zw);
  float depth = 0.24 - length(max(0.24 - near, 0.0)) + max(0.0, min(near.x, near.y) - 0.24);
  for (int corner = 0; corner < 4; ++corner) {
    if ((int(vExtra.z) >> corner & 1) == 1) depth = min(depth, distance(vUv, vec2(corner & 1, corner >> 1)));
  }
  return depth;
}

// The far wall, as the eye would meet it below the board.
vec3 pitAt(vec4 toSides, float wobble) {
  vec3 sight = -eyeward();
  vec2 ahead = max(mix(toSides.xy, toSides.zw, step(0.0, sight.xz)) - 0.07 - wobble, 0.0) / max(abs(sight.xz), 1e-3);
  float down = min(ahead.x, ahead.y) * abs(sight.y);
  float stratum = 0.8 + 0.2 * over(0.5, fract(down * 7.0 + wobble * 9.0));
  vec3 rock = vec3(0.56, 0.4, 0.36) * stratum * (ahead.x < ahead.y ? 0.65 : 1.0);
  return mix(rock, vec3(0.03, 0.01, 0.08), smoothstep(-0.1, 0.6, down));
}

vec4 shade() {
  vec2 place = vPlace.xz;
  float time = vExtra.w;
  int terrain = int(vExtra.x);
  vec4 toSides = vec4(vUv, 1.0 - vUv) + vColor;
  float wobble = raggedness * 0.012 * (sin(place.x * 13.0 + sin(place.y * 9.0) * 2.0) + sin(place.y * 15.0 + place.x * 4.0));
  float depth = min(depthInPool(toSides), 0.45) - 0.045 - wobble - 0.42 * (1.0 - vExtra.y);
  vec2 flow = terrain == 2 ? 0.22 * sin(place.yx * 5.0 + time * vec2(1.3, 1.7)) : vec2(0.0);
  vec3 cells = crazing(place * (terrain == 3 ? 2.6 : 4.2) + flow);
  float crack = 1.0 - over(0.07, cells.x);
  float shore = 1.0 - over(0.045, depth);
  float deep = smoothstep(0.0, 0.35, depth);

  vec4 paint = vec4(0.0, 0.0, 0.0, 1.0);
  vec3 shine = vec3(0.0);
  if (terrain == 1) {
    paint.rgb = vec3(0.2, 0.1, 0.11) * (0.7 + 0.6 * cells.z);
    shine = vec3(1.0, 0.42, 0.06) * (0.3 * deep + max(crack * (0.4 + deep), 0.7 * shore) * (0.85 + 0.15 * sin(time * 5.0 + cells.z * 9.0)));
  } else if (terrain == 2) {
    paint.rgb = mix(mix(vec3(0.16, 0.66, 0.86), vec3(0.05, 0.33, 0.72), deep), vec3(0.85, 0.98, 1.0), max(0.9 * shore, 0.38 * crack));
    shine = paint.rgb * 0.12;
  } else if (terrain == 3) {
    float glaze = over(0.8, fract((place.x + place.y) * 1.4));
    paint.rgb = mix(vec3(0.56, 0.8, 0.95) + 0.16 * cells.z + 0.1 * glaze, vec3(1.0), max(shore, 1.0 - over(0.03, cells.x)));
    shine = paint.rgb * 0.12;
  } else if (terrain == 4) {
    paint.rgb = mix(vec3(0.2, 0.15, 0.13), vec3(0.2, 0.36, 0.16), max(shore, 1.0 - over(0.3, cells.y)));
  } else if (terrain == 5) {
    paint = vec4(vec3(0.3, 0.31, 0.4) + 0.2 * shore, 0.85);
  } else if (terrain == 6) {
    paint.rgb = mix(vec3(0.36, 0.19, 0.48), vec3(0.62, 0.4, 0.74), shore);
    shine = vec3(0.5, 0.8, 0.2) * (1.0 - over(0.08 + 0.12 * cells.z, cells.y)) * (0.75 + 0.25 * sin(time * 2.0 + cells.z * 20.0));
  } else {
    paint.rgb = mix(pitAt(toSides, wobble), vec3(0.66, 0.55, 0.48) * (1.0 - 0.6 * crack), shore);
  }
  const vec3 up = vec3(0.0, 1.0, 0.0);
  vec3 light = sqrt(world.skylight + 0.5 * world.rim + 0.7 * world.sunlight * sunlitAt(vPlace, up, 1.0));
  return vec4(paint.rgb * light + shine, paint.a * over(0.0, depth));
})";

}  // namespace recre::duel::marks::glsl
