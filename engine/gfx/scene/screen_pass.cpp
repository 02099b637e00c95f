#include "engine/gfx/scene/screen_pass.hpp"

#include <GLES3/gl3.h>

#include "engine/gfx/scene/glsl.hpp"

namespace recre::gfx {
namespace {

constexpr std::string_view wholePicture = R"(
out vec2 vUv;
flat out mat4 vToWorld;
void main() {
  vUv = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0;
  vToWorld = inverse(world.toClip);
  gl_Position = vec4(vUv * 2.0 - 1.0, 0.0, 1.0);
}
)";

constexpr std::string_view passPrelude = R"(
in vec2 vUv;
flat in mat4 vToWorld;
out vec4 pixel;
float lumaOf(vec3 color) { return dot(color, vec3(0.21, 0.72, 0.07)); }
)";

}  // namespace

ScreenPass::ScreenPass(std::string_view fragment)
    : shader_(std::string(glsl::world).append(wholePicture),
              std::string(glsl::world).append(passPrelude).append(fragment)) {}

Shader& ScreenPass::use() {
  shader_.use();
  return shader_;
}

void ScreenPass::draw(DrawStats& stats) const {
  glBindVertexArray(layout_.get());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  stats.drawCalls += 1;
  stats.triangles += 1;
  stats.screenPasses += 1;
}

}  // namespace recre::gfx
