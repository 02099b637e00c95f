#include "games/gardiens/view/cartoon/materials.hpp"

#include "games/gardiens/view/cartoon/shading.hpp"

namespace recre::gardiens::cartoon {
namespace {

// Banks of mist lie low, and thicken towards the top and the sides of the picture.
constexpr std::string_view mistyAir = R"(
vec4 throughMist(vec3 color) {
  if (world.mist <= 0.0) return vec4(color, 1.0);
  vec2 inPicture = gl_FragCoord.xy / world.picture - vec2(0.5, 0.4);
  float bank = smoothstep(-0.1, 0.9, billowsAt(vPlace.xz * vec2(0.8, 2.4) + vec2(9.0, vPlace.y * -1.5)));
  float far = dot(inPicture, inPicture * vec2(1.0, 1.5));
  float thickness = (0.06 + 0.75 * far) * (0.55 + 1.3 * bank);
  return vec4(mix(color, world.haze, min(0.8, thickness * world.mist)), 1.0);
}
)";

constexpr std::string_view bendOrFlutter = R"(
vec3 motionAt(vec3 place, float sway) {
  if (sway < 0.5) return vec3(0.36, 0.0, 0.08) * sway * gustAt(place);
  float loose = sway * 2.0 - 1.0;
  float wave = sin(world.seconds * 6.2831853 - loose * 5.0 + place.z * 4.0);
  return loose * vec3(0.0, wave * (0.04 + 0.05 * world.wind) - 0.14 * loose * (1.0 - world.wind), 0.0);
}
)";

constexpr std::string_view scenerySurface = R"(
uniform highp sampler2DArray patterns;
const vec3 lamplit = vec3(1.0, 0.82, 0.38);

vec4 shade() {
  vec3 normal = normalize(vNormal);
  vec2 brushwork = texture(patterns, vec3(vUv * 0.5, vLayer)).rg * 2.0 - 1.0;
  vec3 paint = vColor.rgb * (1.0 + brushwork.r * vec3(0.8, 0.8, 0.55));
  float isFoliage = step(abs(vLayer - 1.5), 1.0);
  // Foliage is flat cut-outs, which must not shade one another.
  float sunshine = sunshineAt(vPlace + world.sunward * isFoliage * 0.9, normal);
  float facing = dot(normal, world.sunward) + brushwork.g * 0.24;
  float sun = toneOf(facing) * mix(sunshine, 1.0, 0.15 + 0.25 * isFoliage);
  vec3 color = litBy(sun, paint);
  color += paint * world.bounce * 0.2 * (1.0 - sun);
  color += rimOn(normal) * isFoliage * (paint * 0.3 + 0.05);
  color = min(color, vec3(0.97, 0.92, 0.86));
  if (isInk()) color = vColor.rgb * (0.45 + 0.75 * world.skylight);

  float isLit = vTraits.z * smoothstep(0.1, 0.24, world.lamps);
  bloom = max(vTraits.x, isLit) * world.lamps;
  return throughMist(mix(mix(color, paint, vTraits.x), lamplit, isLit));
}
)";

constexpr std::string_view groundSurface = R"(
uniform sampler2D canvas;
uniform vec4 canvasArea;

vec4 shade() {
  vec3 paint = texture(canvas, (vPlace.xz - canvasArea.xy) / canvasArea.zw).rgb * vColor.rgb * 1.1;
  return throughMist(litBy(0.14 + 0.76 * sunshineAt(vPlace, vec3(0.0, 1.0, 0.0)), paint));
}
)";

constexpr std::string_view waterSurface = R"(
uniform vec3 shallows, depths;
const vec3 foam = vec3(0.84, 0.93, 0.95);

float chanceAt(vec2 square) { return fract(sin(dot(square, vec2(12.9898, 78.233))) * 437.585); }

// Short wavy strokes, one to a square, that swell and fade. Above 0 inside one.
float waveletsAt(vec2 place) {
  vec2 squares = place / vec2(1.1, 0.5);
  squares.x += floor(squares.y) * 0.37 + 0.1 * sin(world.seconds * 0.5 + floor(squares.y));
  float life = sin(world.seconds * 0.9 + chanceAt(floor(squares)) * 40.0);
  vec2 inSquare = fract(squares) - 0.5;
  float wave = inSquare.y - 0.09 * sin(inSquare.x * 17.0 + world.seconds * 2.0);
  return min(0.075 * life, 0.06) - 0.55 * inSquare.x * inSquare.x - abs(wave);
}

// Four-pointed stars that open for a moment.
float twinklesAt(vec2 place) {
  vec2 squares = place / vec2(0.62, 0.8);
  float life = sin(world.seconds * 1.4 + chanceAt(floor(squares) + 7.0) * 90.0) * 7.0 - 6.0;
  vec2 arms = sqrt(abs(fract(squares) - 0.5));
  return 0.55 * life - arms.x - arms.y;
}

vec4 shade() {
  vec2 place = vPlace.xz;
  float offshore = vUv.x;
  float wobble = sin(place.x * 4.3 + world.seconds * 1.3) + sin(place.y * 5.1 - world.seconds * 1.1);
  float swell = sin(place.x * 1.9 + place.y * 2.6 + world.seconds * 0.5);
  vec3 paint = mix(shallows, depths, crisp(0.46, offshore + 0.06 * swell + 0.02 * wobble));
  float inTheOpen = step(0.3, offshore);
  paint = mix(paint, mix(shallows, foam, 0.45), clamp(waveletsAt(place) * 30.0, 0.0, 1.0) * inTheOpen);
  float ripple = 0.22 + 0.05 * sin(world.seconds * 1.2) + 0.02 * wobble;
  paint = mix(paint, foam, 0.5 * crisp(0.0, 0.012 + 0.016 * swell - abs(offshore - ripple)));
  paint = mix(foam, paint, crisp(0.1, offshore + 0.02 * wobble));
  float sunshine = sunshineAt(vPlace, vec3(0.0, 1.0, 0.0));
  vec3 color = litBy(0.3 + 0.5 * sunshine, paint);
  // Water mirrors the sky, so it stays blue under a golden sun.
  color = mix(color, paint * dot(world.skylight * 0.9 + world.sunlight * sunshine * 0.7, vec3(0.3, 0.5, 0.2)), 0.5);
  float twinkle = clamp(twinklesAt(place) * 14.0, 0.0, 1.0) * inTheOpen * sunshine;
  return throughMist(mix(color, foam, twinkle));
}
)";

std::string surfaceOf(std::string_view shade) {
  return std::string(toonLight).append(mistyAir).append(shade);
}

}  // namespace

gfx::MaterialSpec sceneryMaterial() {
  return {.surface = surfaceOf(scenerySurface), .motion = std::string(bendOrFlutter)};
}

// Both come after all that stands on them, so that they are not shaded where it hides them.
gfx::MaterialSpec groundMaterial() { return {.surface = surfaceOf(groundSurface), .order = 1}; }
gfx::MaterialSpec waterMaterial() { return {.surface = surfaceOf(waterSurface), .order = 2}; }

}  // namespace recre::gardiens::cartoon
