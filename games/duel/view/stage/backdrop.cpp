#include "games/duel/view/stage/backdrop.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "games/duel/view/scenery/panoramas.hpp"
#include "games/duel/view/scenery/workshop.hpp"

namespace recre::duel {
namespace {

// Places on the cloth are in the forest's measures, from the middle of the hill's brow.
constexpr const char* clothSurface = R"(
uniform sampler2D mountains, woods;
uniform sampler2DArray patterns;
uniform vec3 overhead, horizon, moonlight, deep;
uniform vec3 brow;  // Its pixel, then the pixels of one unit.
uniform vec3 turn;  // The eye's, in turns; how far the clouds have gone; how hard the style's edges are.

#ifdef IS_FELT
#define STAR 0.1  // Large enough to stay round in the blur.
#else
#define STAR 0.03
#endif

float within(float edge, float value, float softest, float hardest) {
  float soft = mix(softest, hardest, turn.z);
  return 1.0 - smoothstep(edge - soft, edge + soft, value);
}

vec3 skyAt(vec2 at) {
  vec3 sky = mix(horizon, overhead, smoothstep(-1.2, 3.6, at.y));
  vec2 stars = (at - vec2(120.0 * turn.x, 0.0)) * 2.5;
  vec2 own = fract(sin(mod(floor(stars), 300.0) * mat2(12.99, 78.23, 39.35, 11.13)) * 437.58);
  float twinkle = (1.0 - world.wetness) * (0.75 + 0.25 * sin(world.seconds * (1.0 + 2.0 * own.y) + 40.0 * own.x));
  sky += twinkle * min(1.0, 0.05 / STAR) * (1.0 - smoothstep(0.0, STAR + 0.07 * own.x * own.y, distance(fract(stars), 0.17 + 0.66 * own))) * smoothstep(-0.3, 1.2, at.y);

  // It comes round twice a turn, so that neither side plays without it.
  vec2 fromMoon = at - vec2(-3.3 + 60.0 * (fract(2.0 * turn.x + 0.5) - 0.5), 1.3);
  float away = length(fromMoon);
  float halo = 0.36 / (1.0 + 1.3 * away * away);
  sky += moonlight * mix(halo, floor(halo * 16.0) / 16.0, 0.7 * turn.z);
  vec4 cloud = texture(patterns, vec3((at.x - 120.0 * turn.x - turn.y) / 12.0, at.y / 3.0, 12.0));
  float seas = within(0.0, min(min(distance(fromMoon, vec2(0.18, 0.14)) - 0.13, distance(fromMoon, vec2(-0.17, -0.06)) - 0.09),
                              distance(fromMoon, vec2(0.1, -0.24)) - 0.07), 0.09, 0.6 / brow.z);
  float disc = within(0.5, away, 0.015, 0.6 / brow.z);
  sky = mix(sky, moonlight * (1.22 - 0.26 * seas), disc);
  float cover = 0.55 * within(0.36 + 0.25 * world.wetness, cloud.x, 0.13, 0.012) * (1.0 - 0.6 * disc) * (1.0 - smoothstep(3.0, 7.0, at.y));
  bloom = 0.35 * disc * (1.0 - cover);
  return mix(sky, horizon + moonlight * (0.05 + 0.9 * halo), cover);
}

vec4 shade() {
  vec2 at = (gl_FragCoord.xy - brow.xy) / brow.z;
  vec2 bowed = vec2(at.x, at.y + 1.2 * at.x * at.x / (120.0 + at.x * at.x));
  vec4 far = texture(mountains, vec2(bowed.x / 36.0 - 3.0 * turn.x, clamp((1.5 - bowed.y) / 4.5, 0.003, 0.997)));
  float down = max((0.75 - bowed.y) / 4.5, 0.003);
  float repeats = max(0.0, ceil((down - 0.99) * 4.0));
  vec4 near = texture(woods, vec2(bowed.x / 36.0 - 2.0 * turn.x + 0.375 * repeats, down - 0.25 * repeats));
  vec3 color = skyAt(at) * (1.0 - far.a) + far.rgb;
  vec3 mist = sqrt(world.haze);
  color = mix(color, mist, 0.7 * world.mist) * (1.0 - near.a) + mix(near.rgb, mist * near.a, 0.75 * world.mist);
  bloom = bloom * (1.0 - far.a) + 0.7 * smoothstep(0.6, 0.9, near.r + far.r * (1.0 - near.a));
  color = mix(color, mix(0.7 * deep, mist, 0.8 * world.mist), 0.3 * smoothstep(0.5, 2.5, down));
#ifdef IS_FELT
  color *= 0.75 + 0.5 * texture(patterns, vec3(at / 3.0, 0.0)).x;
#endif
  return vec4(color * (1.0 - 0.15 * world.wetness), 1.0);
})";

// Just short of the far plane, and as large as the picture.
glm::mat4 clothBefore(const gfx::Lens& lens) {
  const glm::dmat4 toWorld = glm::inverse(glm::dmat4{lens.toClip()});
  const auto at = [&](double x, double y) {
    const glm::dvec4 point = toWorld * glm::dvec4{x, y, 0.998, 1};
    return glm::vec3{point / point.w};
  };
  const glm::vec3 middle = at(0, 0);
  return {glm::vec4{at(2.2, 0) - middle, 0}, glm::vec4{at(0, 2.2) - middle, 0},
          glm::vec4{glm::normalize(lens.eye() - middle), 0}, glm::vec4{middle, 1}};
}

}  // namespace

Backdrop::Backdrop(Style style, const Palette& palette)
    : mountains_(mountainsPanorama(style, palette), {.isSmooth = true, .repeats = true}),
      woods_(woodsPanorama(style, palette), {.isSmooth = true, .repeats = true}),
      material_({.surface = std::string(style == Style::Jouet2 ? "#define IS_FELT\n" : "") + clothSurface,
                 .order = 9}),
      cloth_(gfx::square()) {
  material_.attach("mountains", mountains_);
  material_.attach("woods", woods_);
  material_.set("overhead", gfx::factorsOf(palette.night[0]));
  material_.set("horizon", gfx::factorsOf(palette.night[1]));
  material_.set("moonlight", gfx::factorsOf(mix(palette.moon.color, rgb(0xfff4d0), 0.6)));
  material_.set("deep", gfx::factorsOf(palette.woods));
}

void Backdrop::draw(Frame& frame, const Air& air) {
  const gfx::Lens& lens = frame.lens;
  const glm::vec3 sight = lens.rayThrough(glm::vec2{lens.picture()} / 2.0F).direction;
  const float ahead = std::atan2(sight.x, sight.z);
  // From low down, the board's far edge stands above the hill.
  glm::vec3 brow = air.clearing.toWorld(onTheHill(ahead, hilltop - 1)) * glm::vec3{1, 0, 1} +
                   glm::vec3{0, 0.75F + sight.y, 0};
  for (int step = 1; step < 40; ++step) {
    const glm::vec3 farther =
        air.clearing.toWorld(onTheHill(ahead, hilltop + 0.15F * static_cast<float>(step)));
    if (lens.toPixel(farther).y < lens.toPixel(brow).y) brow = farther;
  }
  const glm::vec2 pixel = lens.toPixel(brow);
  const float unit =
      lens.pixelsPerUnitAt(air.clearing.toWorld(onTheHill(ahead, hilltop))) * air.clearing.scale();
  const bool hasHardEdges = air.look.style != Style::Realiste && air.look.style != Style::Peinture;
  const double clouds = std::fmod(0.1 * air.drift.x, 12);

  material_.attach("patterns", frame.materials.patterns);
  material_.set("brow", glm::vec3{pixel.x, static_cast<float>(lens.picture().y) - pixel.y, 0.95F * unit});
  material_.set("turn", glm::vec3{std::atan2(-sight.x, -sight.z) / fullCircle, clouds, hasHardEdges});
  frame.scene.add(cloth_, material_, {.place = clothBefore(lens), .castsShadow = false});
}

}  // namespace recre::duel
