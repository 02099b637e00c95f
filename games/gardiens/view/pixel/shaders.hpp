// The pixel style's GLSL. Its small targets have their top row first, like images.
#pragma once

#include <string_view>

namespace recre::gardiens::pixel::shaders {

inline constexpr std::string_view quads = R"(
layout(location = 0) in vec2 place;
layout(location = 1) in vec2 texelIn;
layout(location = 2) in vec4 tintIn;
layout(location = 3) in vec4 overlayIn;
layout(location = 4) in vec4 effectsIn;
uniform vec2 targetSize;
out vec2 texel;
flat out vec4 tint;
flat out vec4 overlay;
flat out vec4 effects;

void main() {
  // Off the line between two texels, where rounding would depend on the place in the atlas.
  texel = texelIn + 0.0013;
  tint = tintIn;
  overlay = overlayIn;
  effects = effectsIn;
  gl_Position = vec4(place / targetSize * 2.0 - 1.0, 0.0, 1.0);
}
)";

// Starts every fragment shader.
inline constexpr std::string_view common = R"(
in vec2 texel;
flat in vec4 tint;
flat in vec4 overlay;
flat in vec4 effects;
uniform vec2 origin;
out vec4 result;

// Pixels from the play area's top left, so that patterns hold to the land.
vec2 landPixel() { return floor(gl_FragCoord.xy) + origin; }

// The 4 x 4 Bayer threshold of this pixel, in (0, 1).
float dither() {
  ivec2 p = ivec2(landPixel()) & 3;
  int mixed = p.x ^ p.y;
  return (float((mixed & 1) * 8 + (p.y & 1) * 4 + (mixed & 2) + (p.y >> 1)) + 0.5) / 16.0;
}

// Flat bands, dithered only where they meet.
float stepped(float value, float steps, float softness) {
  return max(0.0, floor(value * steps + 0.5 + (dither() - 0.5) * softness)) / steps;
}

float luma(vec3 color) { return dot(color, vec3(0.21, 0.72, 0.07)); }
)";

// Adds lights to red, green and blue, at half strength so that they can pile up, and shadows to alpha.
inline constexpr std::string_view lightsAndShadows = R"(
uniform sampler2D atlas;

void main() {
  if (tint.a > 0.0) {
    float nearness = max(0.0, 1.0 - length(texel) / lightEdge);
    result = vec4(tint.rgb * tint.a * nearness * (0.6 + 0.4 * nearness), 0.0);
  } else {
    bool isSolid = texelFetch(atlas, ivec2(texel), 0).a > 0.5 && effects.x < dither();
    result = vec4(0.0, 0.0, 0.0, isSolid ? 1.0 : 0.0);
  }
}
)";

// Shared by the ground and the sprites.
inline constexpr std::string_view lighting = R"(
uniform sampler2D lightMap;
uniform sampler2D noise;
uniform vec2 viewSize;
uniform vec3 sunlight;
uniform vec3 shadow;
uniform vec3 veil;
uniform vec3 haze;
uniform float saturation;
uniform float lights;
uniform float clouds;
uniform float mist;
uniform float rays;
uniform float raySlope;
uniform float vignette;
uniform vec2 cloudDrift;
uniform float slowTurn;

vec4 noiseAt(vec2 pixel) { return texelFetch(noise, ivec2(floor(pixel)) & 255, 0); }

vec3 lit(vec3 color, float takesShadows, float glow) {
  vec2 pixel = landPixel();
  vec4 map = texelFetch(lightMap, ivec2(gl_FragCoord.xy), 0);
  vec2 onScreen = gl_FragCoord.xy / viewSize;
  float fromCentre = length(onScreen * 2.0 - 1.0);

  float cloud = noiseAt(pixel * vec2(0.5, 0.75) - cloudDrift).r;
  float shade = max(map.a * takesShadows, 0.36 * stepped(clamp((cloud - 1.0 + clouds * 0.8) * 45.0, 0.0, 1.0), 1.0, 1.0));
  vec3 ambient = sunlight * mix(vec3(1.0), shadow, shade);
  ambient *= mix(vec3(1.0), shadow * shadow, vignette * 0.6 * smoothstep(0.65, 1.45, fromCentre));

  // Stepping the strength and not each channel keeps a light's hue from one band to the next.
  float strength = max(max(map.r, map.g), map.b);
  float level = stepped(min(strength * 2.0, 1.0), 5.0, 0.55) * lights;
  vec3 lamps = map.rgb / max(strength, 0.004) * level;
  vec3 own = mix(vec3(luma(color)), color, saturation);
  vec3 seen = own * (ambient + lamps * max(1.25 - ambient * 0.85, 0.0)) + lamps * 0.07;
  seen += veil * (1.0 - luma(seen));

  float fog = noiseAt(pixel * vec2(0.75, 3.0) - cloudDrift.yx).g + 0.42 * fromCentre - 0.85;
  float across = pixel.x - pixel.y * raySlope;
  float beams = sin(across * 0.061 + slowTurn) + 0.8 * sin(across * 0.147 - 2.0 * slowTurn) - 0.4;
  float air = mist * stepped(clamp(fog * 3.0, 0.0, 1.0), 3.0, 0.4) * 0.36;
  air += rays * stepped(clamp(beams * (1.0 - onScreen.y), 0.0, 1.0), 3.0, 0.35) * 0.27;
  seen = mix(seen, haze, air);

  // Bright tones roll off before white, and keep their shading.
  seen = mix(seen, color, glow);
  return seen - max(seen - 0.86, 0.0) * 0.55;
}
)";

inline constexpr std::string_view ground = R"(
uniform sampler2D land;
uniform vec3 shallows;
uniform vec3 depths;
uniform float turn;

vec3 water(float fromShore) {
  vec2 pixel = landPixel();
  float swell = sin(turn + pixel.y * 0.55 + noiseAt(pixel * 3.0).g * 9.0);
  vec3 color = mix(shallows, depths, stepped(clamp((fromShore - 2.0 + swell) / 15.0, 0.0, 1.0), 3.0, 0.5));
  vec3 foam = mix(shallows, vec3(0.92, 0.98, 0.96), 0.8);

  // One ripple in each box of a staggered grid swells, slides and dies away.
  float row = floor(pixel.y / 5.0);
  float along = pixel.x + row * 5.0;
  float luck = noiseAt(vec2(floor(along / 13.0), row)).b;
  float life = sin(turn + luck * 40.0);
  float offCentre = abs(mod(along, 13.0) - 6.0 - 2.0 * cos(turn + luck * 40.0));
  float line = mod(pixel.y, 5.0) - floor(luck * 3.0) - (offCentre > 1.5 ? 1.0 : 0.0);
  if (line == 0.0 && offCentre < life * 4.0 - 0.5 && fromShore > 3.5) color = mix(color, foam, luck > 0.8 ? 0.85 : 0.35);

  float tide = sin(turn + noiseAt(pixel * 2.0).g * 14.0);
  if (abs(fromShore - 3.6 - tide * 1.2) < 0.5 && tide > -0.3) color = mix(color, foam, 0.45);
  return fromShore < 1.3 + 0.6 * tide ? foam : color;
}

void main() {
  vec4 soil = texelFetch(land, ivec2(texel), 0);
  result = vec4(lit(soil.a < 0.99 ? water(soil.a * 255.0 / shoreStepsPerPixel) : soil.rgb, 1.0, 0.0), 1.0);
}
)";

inline constexpr std::string_view sprites = R"(
uniform sampler2D atlas;

void main() {
  vec4 paint = texelFetch(atlas, ivec2(texel), 0);
  if (paint.a == 0.0 || effects.x >= dither()) discard;
  float layer = floor(effects.w * 255.0 + 0.5);
  bool glows = abs(paint.a * 255.0 - 254.0) < 0.5 || layer == signsLayer;

  vec3 color = paint.rgb * tint.rgb;
  vec3 ice = mix(vec3(0.13, 0.25, 0.55), vec3(0.8, 0.95, 1.0), min(1.0, luma(color) * 1.25 + 0.1));
  color = lit(mix(color, ice, effects.z), layer == groundLayer ? 1.0 : 0.0, glows ? 1.0 : effects.y);
  result = vec4(mix(color, overlay.rgb, overlay.a), paint.a * tint.a);
}
)";

// The screen counts rows from the bottom.
inline constexpr std::string_view enlarge = R"(
uniform sampler2D picture;
uniform float scale;
uniform float screenHeight;
uniform vec2 shake;
uniform vec2 viewSize;

void main() {
  vec2 pixel = vec2(gl_FragCoord.x, screenHeight - gl_FragCoord.y) / scale - shake;
  vec3 color = texelFetch(picture, ivec2(clamp(pixel, vec2(0.0), viewSize - 0.5)), 0).rgb;
  result = vec4(mix(color, overlay.rgb, overlay.a), 1.0);
}
)";

}  // namespace recre::gardiens::pixel::shaders
