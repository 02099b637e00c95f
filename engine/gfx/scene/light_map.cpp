#include "engine/gfx/scene/light_map.hpp"

#include <cstddef>

#include <GLES3/gl3.h>

#include "engine/gfx/attribute.hpp"

namespace recre::gfx {
namespace {

constexpr int lightMapSide = 384;

constexpr std::string_view lampVertex = R"(
layout(location = 0) in vec3 centreRadius;
layout(location = 1) in vec3 light;
uniform vec4 area;
out vec2 vOffset;
flat out vec3 vLight;
void main() {
  vOffset = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0 - 1.0;
  vLight = light;
  gl_Position = vec4((centreRadius.xy + vOffset * centreRadius.z - area.xy) / area.zw * 2.0 - 1.0, 0.0, 1.0);
}
)";

constexpr std::string_view lampFragment = R"(
in vec2 vOffset;
flat in vec3 vLight;
out vec4 pixel;
void main() { pixel = vec4(vLight * (1.0 - smoothstep(0.0, 1.0, length(vOffset))), 1.0); }
)";

}  // namespace

LightMap::LightMap()
    : target_(lightMapSide, lightMapSide, {.isSmooth = true}), shader_(lampVertex, lampFragment) {
  glBindVertexArray(layout_.get());
  glBindBuffer(GL_ARRAY_BUFFER, lamps_.get());
  describeAttribute({0, 3, Attribute::Type::Float, offsetof(Lamp, at)}, sizeof(Lamp), true);
  describeAttribute({1, 3, Attribute::Type::Float, offsetof(Lamp, light)}, sizeof(Lamp), true);
}

void LightMap::paint(std::span<const Lamp> lamps, glm::vec4 area, DrawStats& stats) {
  target_.begin();
  if (lamps.empty()) return;
  shader_.use();
  shader_.set("area", area);
  // Each lamp takes its share of what is left before white, so that a crowd of them cannot dazzle.
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
  glBindVertexArray(layout_.get());
  glBindBuffer(GL_ARRAY_BUFFER, lamps_.get());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(lamps.size_bytes()), lamps.data(), GL_STREAM_DRAW);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(lamps.size()));
  stats.drawCalls += 1;
  stats.triangles += 2 * static_cast<int>(lamps.size());
}

}  // namespace recre::gfx
