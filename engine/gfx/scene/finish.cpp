#include "engine/gfx/scene/finish.hpp"

#include <GLES3/gl3.h>

#include "engine/gfx/scene/setting.hpp"

namespace recre::gfx {
namespace {

constexpr std::string_view wholePicture = R"(
out vec2 vUv;
void main() {
  vUv = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0;
  gl_Position = vec4(vUv * 2.0 - 1.0, 0.0, 1.0);
}
)";

constexpr std::string_view gradeFragment = R"(
uniform sampler2D picture;
uniform float exposure, saturation, contrast, vignette, isCutOut;
uniform vec3 lift, gain;
uniform vec4 veil;
in vec2 vUv;
out vec4 pixel;
void main() {
  vec4 scene = texture(picture, vUv);
  float coverage = mix(1.0, scene.a, isCutOut);
  vec3 color = scene.rgb / max(coverage, 0.004) * exposure;
  float luma = dot(color, vec3(0.21, 0.72, 0.07));
  color = (mix(vec3(luma), color, saturation) - 0.5) * contrast + 0.5;
  color = color * mix(vec3(1.0), gain, luma) + lift * (1.0 - luma);
  color *= 1.0 - vignette * 0.5 * smoothstep(0.35, 0.8, length(vUv - 0.5));
  pixel = vec4(mix(color, veil.rgb, veil.a), coverage);
}
)";

}  // namespace

Finisher::Finisher(bool isEconomy) : isEconomy_(isEconomy), grade_(wholePicture, gradeFragment) {}

void Finisher::draw(const SceneTarget& picture, const Texture& shadowMap, const Finish& finish,
                    unsigned framebuffer, DrawStats& stats) {
  drawInto(framebuffer, picture.color().width(), picture.color().height());
  grade_.use();
  grade_.set("picture", picture.color(), 0);
  grade_.set("shadowMap", shadowMap, 1);
  grade_.set("bloom", isEconomy_ ? 0 : finish.bloom);
  grade_.set("exposure", finish.exposure);
  grade_.set("saturation", finish.saturation);
  grade_.set("contrast", finish.contrast);
  grade_.set("lift", finish.lift);
  grade_.set("gain", finish.gain);
  grade_.set("vignette", finish.vignette);
  grade_.set("veil", glm::vec4{factorsOf(finish.veil), finish.veil.a / 255.0F});
  grade_.set("isCutOut", static_cast<float>(finish.isCutOut));
  glBindVertexArray(layout_.get());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  stats.drawCalls += 1;
  stats.triangles += 1;
  stats.screenPasses += 1;
}

}  // namespace recre::gfx
