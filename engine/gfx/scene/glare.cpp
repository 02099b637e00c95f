#include "engine/gfx/scene/glare.hpp"

#include <algorithm>

#include <glm/common.hpp>

namespace recre::gfx {
namespace {

// The small pictures are about this high whatever the window, so a halo keeps its size among the things lit.
constexpr int glareRows = 180;

enum GlareTarget : size_t { Result, Between, Tight, GlareTargetCount };

constexpr std::string_view gatherFragment = R"(
uniform sampler2D picture, depth;
uniform sampler2DShadow shadowMap;
uniform vec2 texel;
uniform float bloom, shafts;

// What the material asked for, and a little of whatever is bright.
vec3 shineAt(vec2 uv) {
  vec4 scene = texture(picture, uv);
  return scene.rgb * scene.rgb * min(1.0, scene.a + 0.3 * smoothstep(0.6, 0.95, lumaOf(scene.rgb)));
}

// Gaps in far clouds cut the light into sheets, which fan out from the sun and slowly shift.
float beamToward(vec3 sight, float away) {
  vec3 aside = normalize(cross(world.sunward, vec3(0.001, 1.0, 0.0)));
  float across = away * atan(dot(sight, aside), -dot(sight, cross(aside, world.sunward)));
  float drift = world.seconds * 0.07;
  float waves = sin(across * 1.3 + drift) + 0.8 * sin(across * 2.9 - 1.7 * drift) + 0.5 * sin(across * 6.1 + 2.3 * drift);
  return 0.12 + 0.88 * smoothstep(-0.3, 1.6, waves);
}

// How much of the air in front of this pixel the sun reaches.
float sunlitAir() {
  const int steps = 12;
  const float thickness = 8.0;
  vec4 surface = vToWorld * vec4(vec3(vUv, texture(depth, vUv).r) * 2.0 - 1.0, 1.0);
  vec3 place = surface.xyz / surface.w;
  vec3 sight = normalize(place - world.eye);
  float dither = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584))));
  vec3 stride = mat3(world.toSun) * sight * (-0.5 * thickness / float(steps));
  vec3 seen = (world.toSun * vec4(place, 1.0)).xyz * 0.5 + 0.5 + stride * (dither + 0.1);
  float lit = 0.0;
  for (int taken = 0; taken < steps; ++taken) {
    lit += clamp(seen, 0.0, 1.0) == seen ? textureLod(shadowMap, seen, 0.0) : 1.0;
    seen += stride;
  }
  lit /= float(steps);

  // Air scatters light forwards, so the side of the picture that is towards the sun has more.
  vec3 toMiddle = vec3(world.lampArea.xy + 0.5 * world.lampArea.zw, 0.0).xzy - world.eye;
  float away = length(toMiddle);
  float sunny = dot(sight * away - toMiddle, world.sunward) / world.lampArea.z;
  return lit * beamToward(sight, away) * clamp(0.25 + 1.7 * sunny, 0.04, 1.0);
}

void main() {
  vec4 glare = vec4(0.0);
  if (bloom > 0.0) {
    vec2 aside = 0.25 * texel;
    vec2 across = vec2(aside.x, -aside.y);
    glare.rgb = (shineAt(vUv + aside) + shineAt(vUv - aside) + shineAt(vUv + across) + shineAt(vUv - across)) / 4.0;
  }
  if (shafts > 0.0) glare.a = sunlitAir();
  pixel = sqrt(glare);
}
)";

// A bell along one direction. Only the bloom takes in the tighter blur.
constexpr std::string_view blurFragment = R"(
uniform sampler2D source, tighter;
uniform vec2 stride;
uniform float addsTighter;
vec4 lightAt(float strides) {
  vec4 roots = texture(source, vUv + strides * stride);
  return roots * roots;
}
void main() {
  vec4 light = 0.24 * lightAt(0.0) + 0.2 * (lightAt(-1.0) + lightAt(1.0)) + 0.12 * (lightAt(-2.0) + lightAt(2.0)) +
               0.06 * (lightAt(-3.0) + lightAt(3.0));
  if (addsTighter > 0.0) {
    vec4 roots = texture(tighter, vUv);
    light = vec4(0.6 * light.rgb + 0.4 * roots.rgb * roots.rgb, roots.a * roots.a);
  }
  pixel = sqrt(light);
}
)";

glm::vec2 texelOf(const Texture& texture) { return 1.0F / glm::vec2{texture.width(), texture.height()}; }

}  // namespace

Glare::Glare() : gather_(gatherFragment), blur_(blurFragment) {}

void Glare::paint(const SceneTarget& picture, const Texture& shadowMap, float bloom, float shafts,
                  DrawStats& stats) {
  const glm::ivec2 whole{picture.color().width(), picture.color().height()};
  const glm::ivec2 size = glm::max(whole / std::max(2, std::min(whole.x, whole.y) / glareRows), 1);
  if (targets_.empty() || glm::ivec2{texture().width(), texture().height()} != size) {
    targets_.clear();
    for (size_t target = 0; target < GlareTargetCount; ++target)
      targets_.emplace_back(size.x, size.y, TextureOptions{.isSmooth = true});
  }

  targets_[Result].begin();
  Shader& gather = gather_.use();
  gather.set("picture", picture.color(), 0);
  gather.set("depth", picture.depth(), 1);
  gather.set("shadowMap", shadowMap, 2);
  gather.set("texel", texelOf(texture()));
  gather.set("bloom", bloom);
  gather.set("shafts", shafts);
  gather_.draw(stats);

  constexpr float wide = 3.5;
  blur(Result, Between, {1, 0}, stats);
  blur(Between, bloom > 0 ? Tight : Result, {0, 1}, stats);
  if (bloom <= 0) return;
  blur(Tight, Between, {wide, 0}, stats);
  blur(Between, Result, {0, wide}, stats, Tight);
}

void Glare::blur(size_t from, size_t into, glm::vec2 stride, DrawStats& stats,
                 std::optional<size_t> tighter) {
  targets_[into].begin();
  Shader& shader = blur_.use();
  shader.set("source", targets_[from].texture(), 0);
  shader.set("tighter", targets_[tighter.value_or(from)].texture(), 1);
  shader.set("addsTighter", static_cast<float>(tighter.has_value()));
  shader.set("stride", stride * texelOf(texture()));
  blur_.draw(stats);
}

}  // namespace recre::gfx
