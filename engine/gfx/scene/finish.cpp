#include "engine/gfx/scene/finish.hpp"

#include "engine/gfx/scene/pass_variant.hpp"
#include "engine/gfx/scene/setting.hpp"

namespace recre::gfx {
namespace {

constexpr std::string_view gradeFragment = R"(
uniform sampler2D picture, glare;
uniform float bloom, shafts, blur, exposure, saturation, contrast, vignette, isCutOut;
uniform vec3 lift, gain;
uniform vec4 veil;

vec4 sceneHere() {
#ifdef HAS_BLUR
  float offFocus = smoothstep(0.66, 1.0, vUv.y);
  vec2 reach = blur * 0.004 * offFocus * min(world.picture.x, world.picture.y) / world.picture;
  vec4 sum = vec4(0.0);
  for (int tap = 0; tap < 6; ++tap) {
    float turn = 2.4 * float(tap);
    sum += texture(picture, vUv + reach * sqrt((float(tap) + 0.5) / 6.0) * vec2(cos(turn), sin(turn)));
  }
  return sum / 6.0;
#else
  return texture(picture, vUv);
#endif
}

void main() {
  vec4 scene = sceneHere();
  float coverage = mix(1.0, scene.a, isCutOut);
  vec3 color = scene.rgb / max(coverage, 0.004) * exposure;
  float luma = lumaOf(color);
  color = (mix(vec3(luma), color, saturation) - 0.5) * contrast + 0.5;
  color = color * mix(vec3(1.0), gain, luma) + lift * (1.0 - luma);
#ifdef HAS_GLARE
  // Glare takes a share of what is left below a near white, so that it burns nothing.
  vec4 roots = texture(glare, vUv);
  vec3 light = 2.6 * bloom * roots.rgb * roots.rgb + 1.1 * shafts * roots.a * roots.a * world.sunlight * world.sunlight;
  color += max(0.92 - color, 0.0) * (1.0 - exp(-light));
#endif
  color *= 1.0 - vignette * 0.5 * smoothstep(0.35, 0.8, length(vUv - 0.5));
  pixel = vec4(mix(color, veil.rgb, veil.a), coverage);
}
)";

}  // namespace

Finisher::Finisher(bool isEconomy) : isEconomy_(isEconomy) {}

void Finisher::draw(const SceneTarget& picture, const Texture& shadowMap, const Finish& finish,
                    unsigned framebuffer, DrawStats& stats) {
  const bool isRich = !isEconomy_ && !finish.isCutOut;
  const bool hasGlare = isRich && (finish.bloom > 0 || finish.shafts > 0);
  const bool hasBlur = isRich && finish.blur > 0;
  if (hasGlare) {
    if (!glare_) glare_.emplace();
    glare_->paint(picture, shadowMap, finish.bloom, finish.shafts, stats);
  }
  ScreenPass& pass = variantOf(grades_, gradeFragment, {"HAS_GLARE", hasGlare}, {"HAS_BLUR", hasBlur});

  drawInto(framebuffer, picture.color().width(), picture.color().height());
  Shader& grade = pass.use();
  grade.set("picture", picture.color(), 0);
  if (hasGlare && glare_) grade.set("glare", glare_->texture(), 1);
  grade.set("bloom", finish.bloom);
  grade.set("shafts", finish.shafts);
  grade.set("blur", finish.blur);
  grade.set("exposure", finish.exposure);
  grade.set("saturation", finish.saturation);
  grade.set("contrast", finish.contrast);
  grade.set("lift", finish.lift);
  grade.set("gain", finish.gain);
  grade.set("vignette", finish.vignette);
  grade.set("veil", glm::vec4{factorsOf(finish.veil), finish.veil.a / 255.0F});
  grade.set("isCutOut", static_cast<float>(finish.isCutOut));
  pass.draw(stats);
}

}  // namespace recre::gfx
