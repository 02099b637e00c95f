#include "games/gouter/view/gl/easel.hpp"

#include <cstddef>
#include <string>

#include <GLES3/gl3.h>

#include "engine/gfx/attribute.hpp"
#include "games/gouter/view/cake/grain.hpp"
#include "games/gouter/view/pen/pen.hpp"

namespace recre::gouter {
namespace {

constexpr std::string_view panelVertex = R"(
layout(location = 0) in vec2 aPlace;
layout(location = 1) in vec2 aUv;
layout(location = 2) in vec4 aTint;
layout(location = 3) in vec4 aFlash;
uniform vec4 uView;
out vec2 vPlace;
out vec2 vUv;
flat out vec4 vTint;
flat out vec4 vFlash;
void main() {
  vPlace = aPlace;
  vUv = aUv;
  vTint = aTint;
  vFlash = aFlash;
  gl_Position = vec4((aPlace - uView.xy) * uView.zw, 0.0, 1.0);
}
)";

constexpr std::string_view panelPrelude = R"(
in vec2 vPlace;
in vec2 vUv;
flat in vec4 vTint;
flat in vec4 vFlash;
out vec4 pixel;
uniform vec3 ink;
uniform float uZoom;
uniform sampler2D uGrain;
vec4 grainAt(vec2 place) { return textureLod(uGrain, place / 171.0, 0.0) - 0.5; }
float beyond(float distance) { return clamp(distance * max(uZoom, 0.55) + 0.5, 0.0, 1.0); }
)";

}  // namespace

Panel wholeScreen(const Viewport& viewport, Vec2 from, Vec2 to) {
  const Vec2 size = viewport.size / viewport.camera.zoom;
  return {Placement{viewport.toCake({})}.scaled(size.x, size.y), from, to};
}

gfx::Shader panelShader(std::string_view fragment) {
  return {panelVertex, std::string(panelPrelude).append(fragment)};
}

Easel::Easel() : grain_(paintGrain(), {.isSmooth = true, .repeats = true}) {
  glBindVertexArray(layout_.get());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
  using Type = gfx::Attribute::Type;
  gfx::describeAttribute({0, 2, Type::Float, offsetof(Vertex, place)}, sizeof(Vertex));
  gfx::describeAttribute({1, 2, Type::Float, offsetof(Vertex, uv)}, sizeof(Vertex));
  gfx::describeAttribute({2, 4, Type::ByteShare, offsetof(Vertex, tint)}, sizeof(Vertex));
  gfx::describeAttribute({3, 4, Type::ByteShare, offsetof(Vertex, flash)}, sizeof(Vertex));
}

void Easel::begin(const Viewport& viewport) {
  viewport_ = viewport;
  stats_ = {};
}

void Easel::use(gfx::Shader& shader) const {
  const Camera& camera = viewport_.camera;
  shader.use();
  shader.set("uView", glm::vec4(camera.centre, Vec2{2, -2} * camera.zoom / viewport_.size));
  shader.set("uZoom", static_cast<float>(camera.zoom));
  shader.set("ink", glm::vec3(feltInk.r, feltInk.g, feltInk.b) / 255.0F);
  shader.set("uGrain", grain_, 0);
}

void Easel::draw(std::span<const Panel> panels) {
  if (panels.empty()) return;
  vertices_.clear();
  for (const Panel& panel : panels) {
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{0, 1}, Vec2{1, 0}, Vec2{1, 1}}) {
      vertices_.push_back({panel.frame.apply(corner), panel.from + (panel.to - panel.from) * corner,
                           panel.tint, panel.flash});
    }
  }
  glBindVertexArray(layout_.get());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices_.size() * sizeof(Vertex)), vertices_.data(),
               GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices_.size()));
  stats_.drawCalls += 1;
  stats_.triangles += 2 * static_cast<int>(panels.size());
}

}  // namespace recre::gouter
