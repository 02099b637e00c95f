#include "games/duel/view/stage/brushwork.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include <GLES3/gl3.h>
#include <glm/common.hpp>

#include "engine/gfx/blend.hpp"
#include "games/duel/view/kit/patterns.hpp"

namespace recre::duel {
namespace {

static_assert(noiseLayer == 12, "The shaders of the stage name it by its number");

constexpr const char* easel = R"(
uniform sampler2D sketch;
uniform sampler2DArray patterns;
uniform vec3 canvas;  // Its size in pixels, then the pixels of one thread.

vec3 sketchAt(vec2 pixel) { return textureLod(sketch, pixel / canvas.xy, 0.0).rgb; }
vec4 noiseAt(vec2 uv) { return textureLod(patterns, vec3(uv, 12.0), 0.0) - 0.5; }

// The weave shows through thin paint.
vec3 onCanvas(vec3 paint, vec2 pixel, float thinness) {
  vec2 threads = sin(pixel * 3.1416 / canvas.z);
  vec4 flaws = noiseAt(pixel / canvas.z / 170.0);
  float weave = 0.5 * (threads.x + threads.y) * (0.8 + 1.4 * flaws.z) + 0.8 * flaws.w;
  return paint + (0.012 + 0.05 * paint) * weave * thinness;
}
)";

constexpr const char* washFragment = R"(
void main() {
  vec2 waver = noiseAt(gl_FragCoord.xy / canvas.z / 45.0).xy * canvas.z * 1.5;
  pixel = vec4(onCanvas(sketchAt(gl_FragCoord.xy + waver), gl_FragCoord.xy, 1.0), 1.0);
})";

constexpr const char* strokeVertex = R"(
uniform vec4 brush;  // Columns, rows, the pixels between two strokes, and the least contrast worth a stroke.
out vec2 vAlong;
flat out vec3 vPaint, vLoaded;
flat out vec2 vOwn;

void main() {
  // In a scrambled order, or they would overlap as tiles do on a roof.
  uint columns = uint(brush.x);
  uint index = uint(gl_VertexID / 6) * 7919u % (columns * uint(brush.y));
  uint bits = (index + columns) * 747796405u;
  bits = (bits >> 15u ^ bits) * 277803737u;
  vec4 own = vec4(uvec4(bits >> 24u, bits >> 17u, bits >> 10u, bits >> 3u) & 255u) / 255.0 - 0.5;
  vec2 middle = (vec2(index % columns, index / columns) + 0.5 + own.xy) * brush.z;

  vec2 aside = vec2(0.55 * brush.z, 0.0);
  vec3 across = sketchAt(middle + aside) - sketchAt(middle - aside);
  vec3 upward = sketchAt(middle + aside.yx) - sketchAt(middle - aside.yx);
  vec2 slope = vec2(dot(across, vec3(0.35, 0.5, 0.15)), dot(upward, vec3(0.35, 0.5, 0.15)));
  // Where the picture is even, the hand follows a slow swirl.
  float swirl = 0.55 + 3.0 * noiseAt(middle / canvas.y * 0.45).x + 0.5 * own.z;
  vec2 hand = vec2(cos(swirl), sin(swirl));
  vec2 contour = vec2(-slope.y, slope.x);
  vec2 way = normalize(0.05 * hand + contour * sign(dot(contour, hand) + 0.00001));

  int corner = gl_VertexID % 6;
  vAlong = vec2(corner == 1 || corner == 2 || corner == 4, corner == 2 || corner >= 4) * 2.0 - 1.0;
  vec2 size = brush.z * vec2(1.9 + own.w, 0.62) * step(brush.w, length(across) + length(upward));
  vec2 pixel = middle + way * vAlong.x * size.x + vec2(-way.y, way.x) * vAlong.y * size.y;
  gl_Position = vec4(pixel / canvas.xy * 2.0 - 1.0, 0.0, 1.0);
  vPaint = sketchAt(middle);
  vLoaded = vPaint * (1.0 + 0.13 * own.w) + (0.025 + 0.07 * vPaint) * (own.z * vec3(1.0, 0.1, -1.0) + own.x * vec3(-0.4, 0.4, 0.0));
  vOwn = own.xy;
})";

constexpr const char* strokeFragment = R"(
in vec2 vAlong;
flat in vec3 vPaint, vLoaded;
flat in vec2 vOwn;
out vec4 pixel;

void main() {
  float bristle = noiseAt(vAlong * vec2(0.05, 0.075) + vOwn).w;
  float across = vAlong.y + 1.2 * vOwn.x * (vAlong.x * vAlong.x - 0.3);
  float body = 1.0 - across * across - pow(abs(vAlong.x), 3.0) * (1.2 + bristle);
  // A stroke runs a little over an edge, and no farther: faces and marks stay legible.
  float belongs = 1.0 - smoothstep(0.07, 0.21, distance(sketchAt(gl_FragCoord.xy), vPaint));
  vec3 paint = vLoaded * (1.0 + 0.13 * bristle + 0.045 * across);
  pixel = vec4(onCanvas(paint, gl_FragCoord.xy, 0.8 - bristle), 0.92 * smoothstep(0.0, 0.35, body) * belongs);
})";

}  // namespace

Brushwork::Brushwork(bool isEconomy)
    : isEconomy_(isEconomy),
      wash_(std::string(easel) + washFragment),
      strokes_(std::string(easel) + strokeVertex, std::string(easel) + strokeFragment) {}

unsigned Brushwork::sketchOf(glm::ivec2 size) {
  if (!sketch_ || glm::ivec2{sketch_->texture().width(), sketch_->texture().height()} != size)
    sketch_.emplace(size.x, size.y, gfx::TextureOptions{.isSmooth = true});
  return sketch_->framebuffer();
}

void Brushwork::paint(const gfx::Texture& patterns, unsigned framebuffer, gfx::DrawStats& stats) {
  if (!sketch_) return;
  const gfx::Texture& sketch = sketch_->texture();
  const glm::vec2 size{sketch.width(), sketch.height()};
  // Whatever its shape and its pixels, a picture takes as many strokes.
  const float unit = std::sqrt(size.x * size.y) / 960;
  const auto prepare = [&](gfx::Shader& shader) {
    shader.set("sketch", sketch, 0);
    shader.set("patterns", patterns, 1);
    shader.set("canvas", glm::vec3{size, std::max(2.0F, std::round(2 * unit))});
  };
  gfx::drawInto(framebuffer, sketch.width(), sketch.height());
  prepare(wash_.use());
  wash_.draw(stats);

  strokes_.use();
  prepare(strokes_);
  glBindVertexArray(layout_.get());
  gfx::setBlend(gfx::Blend::Over);
  const auto lay = [&](float spacing, float leastContrast) {
    const glm::vec2 grid = glm::ceil(size / spacing);
    const auto count = static_cast<int>(grid.x * grid.y);
    strokes_.set("brush", glm::vec4{grid, spacing, leastContrast});
    glDrawArrays(GL_TRIANGLES, 0, 6 * count);
    stats.drawCalls += 1;
    stats.triangles += 2 * count;
  };
  lay((isEconomy_ ? 15.0F : 13.0F) * unit, 0);
  if (!isEconomy_) lay(6.5F * unit, 0.14F);
  gfx::setBlend(gfx::Blend::Replace);
}

}  // namespace recre::duel
