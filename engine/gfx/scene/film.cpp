#include "engine/gfx/scene/film.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "engine/gfx/blend.hpp"
#include "engine/gfx/scene/pass_variant.hpp"

namespace recre::gfx {
namespace {

// The first halo is about this high whatever the window, so that it keeps its size among the things lit.
constexpr int haloRows = 180;
constexpr size_t haloCount = 4;

// Materials give colours as a screen shows them: their square is near enough to light.
constexpr std::string_view haloGather = R"(
uniform sampler2D source;
uniform vec2 texel;
vec3 excessAt(vec2 aside) {
  vec4 scene = texture(source, vUv + aside * texel);
  vec3 light = min(scene.rgb * scene.rgb, 12.0);
  float peak = max(light.r, max(light.g, light.b));
  return light * (0.7 * min(scene.a, 1.0) + smoothstep(0.9, 3.0, peak));
}
void main() {
  pixel = vec4(excessAt(vec2(0.3, 0.2)) + excessAt(vec2(-0.2, 0.3)) + excessAt(vec2(-0.3, -0.2)) +
               excessAt(vec2(0.2, -0.3)), 4.0) / 4.0;
}
)";

constexpr std::string_view haloSpread = R"(
uniform sampler2D source;
uniform vec2 texel;
uniform float share;
vec3 at(float x, float y) { return texture(source, vUv + vec2(x, y) * texel).rgb; }
void main() {
  pixel = vec4((2.0 * at(0.0, 0.0) + at(1.0, 0.6) + at(-0.6, 1.0) + at(-1.0, -0.6) + at(0.6, -1.0)) / 6.0, share);
}
)";

constexpr std::string_view filmPrint = R"(
uniform sampler2D picture, depth, halo;
uniform float exposure, bloom, blur, saturation, vignette, isCutOut;
uniform vec3 focus, lift;

// Narkowicz's fit of the ACES curve.
vec3 aces(vec3 light) {
  return clamp(light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14), 0.0, 1.0);
}

float offFocusAt(vec2 uv) {
  float away = 1.0 / (vToWorld * vec4(vec3(uv, textureLod(depth, uv, 0.0).r) * 2.0 - 1.0, 1.0)).w;
  return clamp(max(focus.x - away, away - focus.y) / focus.z, 0.0, 1.0);
}

vec3 blurred(vec3 sharp) {
  const int taps = 20;
  float offFocus = offFocusAt(vUv);
  if (offFocus == 0.0) return sharp;
  vec2 reach = blur * offFocus * vec2(world.picture.y / world.picture.x, 1.0);
  vec4 sum = vec4(sharp, 1.0);
  for (int tap = 0; tap < taps; ++tap) {
    float turn = 2.4 * float(tap);
    vec2 uv = vUv + reach * sqrt((float(tap) + 0.5) / float(taps)) * vec2(cos(turn), sin(turn));
    uv = (floor(uv * world.picture) + 0.5) / world.picture;
    vec3 seen = textureLod(picture, uv, 0.0).rgb;
    // What is sharp does not bleed into the blur around it.
    sum += vec4(seen * seen, 1.0) * min(1.0, 2.0 * offFocusAt(uv) / offFocus);
  }
  return sum.rgb / sum.a;
}

void main() {
  vec4 scene = texture(picture, vUv);
  float coverage = mix(1.0, min(scene.a, 1.0), isCutOut);
  vec3 light = scene.rgb / max(coverage, 0.004);
  light *= light;
#ifdef HAS_BLUR
  light = blurred(light);
#endif
#ifdef HAS_BLOOM
  light += bloom * texture(halo, vUv).rgb;
#endif
  vec2 aside = vUv - 0.5;
  light *= exposure * (1.0 - vignette * smoothstep(0.1, 0.55, dot(aside, aside)));
  vec3 color = sqrt(aces(0.6 * light));
  float luma = lumaOf(color);
  pixel = vec4(mix(vec3(luma), color, saturation) + lift * (1.0 - luma), coverage);
}
)";

glm::ivec2 sizeOf(const Texture& texture) { return {texture.width(), texture.height()}; }

}  // namespace

const Texture& Film::haloOf(const Texture& picture, DrawStats& stats) {
  const glm::ivec2 whole = sizeOf(picture);
  const glm::ivec2 first = glm::max(whole / std::max(2, std::min(whole.x, whole.y) / haloRows), 1);
  if (halos_.empty() || sizeOf(halos_.front().texture()) != first) {
    halos_.clear();
    const auto format = hasHighRange_ ? TextureOptions::Format::HighRange : TextureOptions::Format::Color;
    for (size_t level = 0; level < haloCount; ++level) {
      halos_.emplace_back(std::max(1, first.x >> level), std::max(1, first.y >> level),
                          TextureOptions{.format = format, .isSmooth = true});
    }
  }
  if (!gather_) gather_.emplace(haloGather);
  if (!spread_) spread_.emplace(haloSpread);

  const auto run = [&stats](ScreenPass& pass, const Texture& source, const RenderTarget& into, float share) {
    const glm::ivec2 size = sizeOf(into.texture());
    drawInto(into.framebuffer(), size.x, size.y);
    Shader& shader = pass.use();
    shader.set("source", source, 0);
    shader.set("texel", 1.0F / glm::vec2{glm::min(size, sizeOf(source))});
    shader.set("share", share);
    pass.draw(stats);
  };
  run(*gather_, picture, halos_.front(), 1);
  for (size_t level = 1; level < haloCount; ++level)
    run(*spread_, halos_[level - 1].texture(), halos_[level], 1);
  setBlend(Blend::Over);
  for (size_t level = haloCount - 1; level > 0; --level)
    run(*spread_, halos_[level].texture(), halos_[level - 1], 0.66F);
  setBlend(Blend::Replace);
  return halos_.front().texture();
}

void Film::develop(const SceneTarget& picture, const Development& development, unsigned framebuffer,
                   DrawStats& stats) {
  const bool hasBloom = development.bloom > 0 && !development.isCutOut;
  const bool hasBlur = development.blur > 0 && !development.isCutOut;
  const Texture* halo = hasBloom ? &haloOf(picture.color(), stats) : nullptr;
  ScreenPass& pass = variantOf(prints_, filmPrint, {"HAS_BLOOM", hasBloom}, {"HAS_BLUR", hasBlur});

  drawInto(framebuffer, picture.color().width(), picture.color().height());
  Shader& print = pass.use();
  print.set("picture", picture.color(), 0);
  if (hasBlur) print.set("depth", picture.depth(), 1);
  if (halo) print.set("halo", *halo, 2);
  print.set("exposure", development.exposure);
  print.set("bloom", development.bloom);
  print.set("blur", development.blur);
  print.set("focus", development.focus);
  print.set("saturation", development.saturation);
  print.set("lift", development.lift);
  print.set("vignette", development.vignette);
  print.set("isCutOut", static_cast<float>(development.isCutOut));
  pass.draw(stats);
}

}  // namespace recre::gfx
