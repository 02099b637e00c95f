// How each style lights a surface. A lit material is `shared`, one style's `lightOn`, then `shade`.
// Light is linear here, and its square root is what `shade` returns.
#pragma once

namespace recre::duel::shading_glsl {

// Plants lean with the wind, and flutter the more for it.
inline constexpr const char* swayInTheWind = R"(
vec3 motionAt(vec3 place, float sway) {
  float flutter = sin(world.seconds * 3.1 - dot(place, vec3(1.3, 2.1, 0.9))) + 0.5 * sin(world.seconds * 7.3 + place.z * 5.0);
  return sway * (world.breeze * (0.045 + 0.02 * flutter) + 0.012 * flutter * vec3(0.7, 0.3, -0.6));
})";

inline constexpr const char* shared = R"(
uniform sampler2DArray patterns;
uniform vec2 drift;

struct Surface {
  vec3 color, normal, eye;
  vec4 pattern;  // Each from -1 to 1: tone, two slopes, and roughness.
  float open;    // 0 in a crevice.
  float wet, puddle;
  vec3 dusk;     // What is left of the night's light: all of it on the board, and little under the trees.
  float wisps;   // Of mist, from 0 to 1.
};

struct Glow { vec3 spread, glint; };

float brightnessOf(vec3 light) { return dot(light, vec3(0.3, 0.55, 0.15)); }
vec4 noiseAt(vec2 place) { return texture(patterns, vec3(place, NOISE)); }

void addBank(mat4 places, mat4 lights, vec3 normal, vec3 mirrored, float sharpness, inout Glow glow) {
  vec4 x = places[0] - vPlace.x, y = places[1] - vPlace.y, z = places[2] - vPlace.z;
  vec4 squared = x * x + y * y + z * z + 0.001;
  vec4 nearness = inversesqrt(squared);
  vec4 fade = max(1.0 - squared * places[3], 0.0);
  vec4 facing = max((x * normal.x + y * normal.y + z * normal.z) * nearness * 0.72 + 0.28, 0.0);
  glow.spread += (lights * (facing * fade * fade / (1.0 + 0.3 * squared))).rgb;
  vec4 aim = max((x * mirrored.x + y * mirrored.y + z * mirrored.z) * nearness, 0.001);
  glow.glint += (lights * (pow(aim, vec4(sharpness)) / (1.0 + 1.5 * squared * places[3]))).rgb;
}

// From the torches, the wisp and the spells.
Glow glowOn(Surface here, vec3 normal, float sharpness) {
  Glow glow = Glow(vec3(0.0), vec3(0.0));
#ifdef IS_ECONOMY
  // The light map ends a little beyond the hilltop.
  glow.spread = lamplightAt(vPlace) * clamp(0.5 * world.lampArea.z - max(abs(vPlace.x), abs(vPlace.z)), 0.0, 1.0);
#else
  vec3 mirrored = reflect(-here.eye, normal);
  addBank(world.banks[0], world.banks[1], normal, mirrored, sharpness, glow);
  addBank(world.banks[2], world.banks[3], normal, mirrored, sharpness, glow);
#endif
  // Dusk does not dim them, and green things take less of their green, so that a pool of light stays warm.
  float greenness = clamp(1.0 - 1.2 * here.color.r / (here.color.g + 0.001), 0.0, 1.0);
  glow.spread *= (1.0 + greenness * vec3(1.2, -0.25, -0.2)) / mix(here.dusk, vec3(1.0), 0.3);
  return glow;
}

float moonOn(vec3 normal, float softness) {
#ifdef IS_ECONOMY
  vec3 lifted = vPlace + (2.0 * normal + world.sunward) * world.shadowTexel;
  return texture(shadowMap, (world.toSun * vec4(lifted, 1.0)).xyz * 0.5 + 0.5);
#else
  return sunlitAt(vPlace, normal, softness);
#endif
}

// The sky is brightest behind the viewer's left shoulder, so that faces are never lost in the night.
vec3 fillward(Surface here) { return normalize(here.eye + vec3(-0.6 * here.eye.z, -0.1, 0.6 * here.eye.x)); }

// What a polished thing shows.
vec3 skyToward(vec3 way) {
  return mix(0.4 * world.bounce, 1.3 * world.skylight, smoothstep(-0.2, 0.4, way.y)) +
         0.9 * world.sunlight * smoothstep(0.3, 1.0, dot(way, world.sunward));
}

float edgeOf(Surface here) { return 1.0 - clamp(dot(here.normal, here.eye), 0.0, 1.0); }
vec3 bumped(Surface here, float height) {
  vec2 slope = here.pattern.yz * height;
  return normalize(here.normal + vec3(slope.x, slope.y * (1.0 - abs(here.normal.y)), slope.y));
}

// The sky in the film of rain, and a lane of moonlight that runs towards the viewer.
float laneOn(Surface here) {
  float aside = dot(here.eye.xz, normalize(vec2(world.eye.z, 0.001 - world.eye.x))) - 0.11 + 0.07 * here.pattern.y;
  return 1.0 / (1.0 + 260.0 * aside * aside);
}
float wetShine(Surface here) {
  float far = 1.0 - here.eye.y;
  return here.wet * (0.12 + here.puddle) * (0.15 + far * far * 1.5) * (1.0 + 4.5 * laneOn(here));
}
)";

// Rough and shiny: each stuff has its relief and its highlight, and metal mirrors the sky.
inline constexpr const char* realistic = R"(
vec3 lightOn(Surface here) {
  float rough = mix(here.pattern.w * 0.5 + 0.5, 0.16, max(vTraits.z * 0.7, here.wet * here.wet * (0.65 + 0.35 * here.puddle) * step(0.97, here.normal.y)));
  float metal = float(vLayer == METAL);
  vec3 normal = bumped(here, 0.75 * (1.0 - 0.8 * here.puddle));
  vec3 color = here.color * (1.0 + 0.8 * here.pattern.x);
  float sharpness = min(2.0 / (rough * rough * rough), 160.0);
  float moon = moonOn(here.normal, 2.2) * max(dot(normal, world.sunward), 0.0);
  vec3 mirrored = reflect(-here.eye, normal);
  Glow glow = glowOn(here, normal, sharpness);
  vec3 fill = world.rim * max(dot(normal, fillward(here)), 0.0);
  vec3 spread = (ambientOn(normal) + fill) * here.open + world.sunlight * moon + glow.spread;
  vec3 glint = glow.glint + world.sunlight * moon * pow(max(dot(mirrored, world.sunward), 0.0), sharpness) +
               world.rim * pow(max(dot(mirrored, fillward(here)), 0.0), sharpness);
  float edge = edgeOf(here);
  vec3 mirror = mix(vec3(0.04 + 0.5 * edge * edge * edge * (1.0 - rough)), color, metal);
  vec3 sky = skyToward(mirrored) * here.open;
  return color * spread * (1.0 - 0.4 * metal) + mirror * (sky * (1.0 - rough) + glint * min(0.12 * sharpness, 14.0 - 11.0 * metal)) +
         sky * wetShine(here) * 0.3;
})";

// Flat tones, with a hard line between them.
inline constexpr const char* cartoon = R"(
float over(float level, float value) { return clamp((value - level) / max(fwidth(value), 0.0001) + 0.5, 0.0, 1.0); }

vec3 lightOn(Surface here) {
  vec3 color = here.color * (1.0 + 0.3 * (over(0.4, here.pattern.x) - over(0.4, -here.pattern.x)));
  float moon = over(0.2, dot(here.normal, world.sunward)) * smoothstep(0.3, 0.7, moonOn(here.normal, 1.2));
  float facing = dot(here.normal, fillward(here));
  float fill = over(0.42, facing * here.open);
  Glow glow = glowOn(here, here.normal, 24.0);
  float warmth = brightnessOf(glow.spread);
  float rings = 0.1 * over(0.06, warmth) + 0.18 * over(0.2, warmth) + 0.34 * over(0.48, warmth);
  vec3 light = world.skylight * mix(0.6, 1.0, here.open) + world.rim * fill + world.sunlight * 0.75 * moon +
               mix(glow.spread, glow.spread * rings / max(warmth, 0.01), 0.7);
  float shiny = over(0.3, -here.pattern.w) * step(here.normal.y, 0.97);
  float shine = shiny * over(0.94, facing) * 0.45 + 0.1 * over(0.74, edgeOf(here)) * moon * step(here.normal.y, 0.97);
  float water = here.wet * over(0.35, here.puddle) * (0.04 + 0.16 * over(0.62, laneOn(here) + 0.2 * sin(9.0 * dot(vPlace.xz, normalize(world.eye.xz + 0.001)))));
  return color * light + (color + 0.5) * shine + water * (world.skylight + world.sunlight + 4.0 * glow.glint);
})";

// Each dab of the brush has one tone and one hue: violet in the shade, golden in the light.
inline constexpr const char* painted = R"(
vec3 lightOn(Surface here) {
  vec3 normal = bumped(here, 0.4);
  float moon = smoothstep(-0.25, 0.75, dot(normal, world.sunward)) *
               smoothstep(0.0, 1.0, moonOn(here.normal, 6.0) + 0.25 * here.pattern.y);
  float fill = smoothstep(-0.1, 0.9, dot(normal, fillward(here)));
  Glow glow = glowOn(here, normal, 14.0);
  vec3 hue = 1.0 + here.pattern.w * vec3(0.24, 0.02, -0.26);
  // The cells are painted more calmly than the rest, to leave the eye to the actors.
  vec3 color = here.color * mix(hue * (1.0 + 0.3 * here.pattern.x), vec3(1.0), 0.55 * step(abs(vPlace.y), 0.01));
  #ifdef HAS_BONES
  // An actor has steadier colours, more light, and a darker edge to part it from the board.
  color = mix(color, here.color, 0.5) * mix(vec3(1.2), vec3(0.2, 0.15, 0.35), smoothstep(0.45, 0.85, edgeOf(here)));
#endif
  vec3 light = (ambientOn(normal) + world.rim * fill) * here.open + world.sunlight * moon + glow.spread;
  return color * light + vec3(0.016, 0.004, 0.04) * (1.0 - moon) +
         wetShine(here) * (0.42 + 0.14 * here.pattern.x) * (0.6 * world.skylight + glow.glint);
})";

// All is the same moulded plastic: light soaks into it, and its skin mirrors a bright pane.
inline constexpr const char* plastic = R"(
vec3 lightOn(Surface here) {
  vec3 color = max(mix(vec3(brightnessOf(here.color)), here.color, 1.18), 0.0) + 0.012;
  float shadow = moonOn(here.normal, 4.0);
  float moon = smoothstep(-0.3, 1.0, dot(here.normal, world.sunward)) * shadow;
  float fill = dot(here.normal, fillward(here)) * 0.5 + 0.5;
  Glow glow = glowOn(here, here.normal, 70.0);
  vec3 mirrored = reflect(-here.eye, here.normal);
  vec3 paneward = normalize(fillward(here) + vec3(0.0, 0.75, 0.0));
  float aim = dot(mirrored, paneward);
  float pane = smoothstep(0.9, 0.94, aim) * (1.0 - smoothstep(0.97, 1.0, here.normal.y)) + 0.12 * smoothstep(0.5, 1.0, aim);
  float edge = edgeOf(here);
  vec3 light = (ambientOn(here.normal) + world.rim * fill * fill) * mix(0.5, 1.0, here.open) +
               world.sunlight * moon + glow.spread;
  return color * light + 0.25 * color * color * (1.0 - moon) + here.open * pane * vec3(0.85, 0.88, 0.95) + 0.6 * step(-0.2, vPlace.y) * glow.glint +
         skyToward(mirrored) * (0.5 * edge * edge * edge * here.open + 0.25 * wetShine(here));
})";

// Soft stuffs are felt, whose fuzz catches the light at its edge. Hard ones are stained and waxed beech.
inline constexpr const char* feltAndWood = R"(
vec3 lightOn(Surface here) {
  float felt = step(0.0, here.pattern.w);
  vec3 beech = vec3(1.12, 0.92, 0.68) * (1.0 + here.pattern.x * vec3(0.5, 0.66, 0.8));
  vec3 wool = mix(here.color, vec3(brightnessOf(here.color)), 0.1) * (1.0 + 0.6 * here.pattern.x) + 0.012 * (1.0 + here.pattern.x);
  vec3 color = mix(mix(here.color, vec3(0.5), 0.05) * beech, wool, felt);
  vec3 normal = bumped(here, 0.45 * felt);
  float moon = smoothstep(-0.2, 1.0, dot(normal, world.sunward)) * moonOn(here.normal, 4.5);
  float fill = max(dot(normal, fillward(here)) * 0.75 + 0.25, 0.0);
  Glow glow = glowOn(here, normal, 12.0);
  vec3 light = (ambientOn(normal) + world.rim * fill) * here.open + world.sunlight * moon + glow.spread;
  float edge = edgeOf(here);
  float fuzz = edge * edge * edge * (1.0 + 1.5 * here.pattern.x) * here.open;
  float wax = pow(fill, 14.0) * 0.09;
  return color * light + mix(vec3(wax) + 0.06 * glow.glint, (0.7 * color + 0.05) * fuzz * light, felt) +
         wetShine(here) * (0.35 * world.skylight + glow.glint);
})";

inline constexpr const char* shade = R"(
// The forest sinks into the night away from the clearing, and into the mist towards the ground.
vec3 throughTheAir(vec3 light, float wisps) {
  float away = length(vPlace.xz) * 2.0 / world.lampArea.z;
  float low = -vPlace.y * 14.4 / world.lampArea.z;
  float night = 0.35 * smoothstep(0.8, 2.0, away) + 0.45 * smoothstep(1.0, 8.0, low);
  light = mix(light, 0.17 * world.haze, night * (1.0 - vTraits.x));
#ifdef HAS_MIST
  float pooled = smoothstep(-0.3, 1.2, low) * (0.1 + 1.5 * wisps);
  float thickness = world.mist * (0.3 + 0.7 * world.mist);
  light = mix(light, world.haze, 1.0 - exp(-thickness * (0.02 + 0.16 * wisps * wisps + 0.55 * smoothstep(0.65, 1.6, away) + 0.8 * pooled)));
#endif
  return light;
}

Surface surfaceHere() {
  Surface here;
  here.normal = normalize(vNormal);
  here.eye = eyeward();
  here.open = 1.0 - 0.8 * vTraits.y;
  vec3 facing = abs(vRestNormal);
  vec2 uv = facing.y > max(facing.x, facing.z) ? vRestPlace.xz : facing.x > facing.z ? vRestPlace.zy : vRestPlace.xy;
  here.pattern = texture(patterns, vec3(uv * 0.5 + vExtra.xy, vLayer)) * 2.0 - 1.0;
  here.wet = world.wetness * smoothstep(0.0, 0.9, here.normal.y) * (vLayer == MOSS ? 0.3 : 1.0);
#ifdef IS_ECONOMY
  here.puddle = 0.5 * here.wet;
  vec2 clouds = vec2(0.5);
#else
  here.puddle = here.wet * smoothstep(0.42, 0.66, noiseAt(vPlace.xz / 7.0).x) * step(0.98, here.normal.y) * step(-0.1, vPlace.y);
  vec2 clouds = smoothstep(0.28, 0.76, noiseAt((vPlace.xz - drift + vPlace.y) / 16.0).xy);
#endif
  here.wisps = clouds.y;
  float offBoard = smoothstep(0.6, 0.8, max(abs(vPlace.x), abs(vPlace.z)) * 2.0 / world.lampArea.z);
  here.dusk = mix(vec3(1.0), vec3(0.32, 0.42, 0.6) * (0.7 + 0.7 * clouds.x + 0.75 * smoothstep(-0.7, 1.0, vPlace.y)), offBoard);
  here.color = vColor.rgb * vColor.rgb * (1.0 - 0.25 * here.wet - 0.12 * here.puddle) * (1.0 - 0.3 * vTraits.y);
  return here;
}

vec4 shade() {
  Surface here = surfaceHere();
  vec3 own = vColor.rgb * vColor.rgb;
  float shining = smoothstep(0.6, 1.0, vTraits.x);
  vec3 light = isInk() ? own : mix(lightOn(here) * here.dusk, own * (1.0 + 0.7 * shining), vTraits.x);
  bloom = 0.7 * shining;
  float cover = vColor.a;
#ifdef BLEND_OVER
  float edge = edgeOf(here);
  cover = min(1.0, cover * (1.0 + 1.2 * edge * edge * edge));
#endif
  return vec4(sqrt(max(throughTheAir(light, here.wisps), 0.0)), cover);
})";

}  // namespace recre::duel::shading_glsl
