#include "games/gouter/view/gl/veil_painter.hpp"

#include <cmath>

namespace recre::gouter {
namespace {

constexpr double blurPixels = 5;  // Of cake.

constexpr std::string_view blurFragment = R"(
uniform sampler2D uSharp;
uniform vec2 uReach;
uniform float uPhase;
void main() {
  vec2 centre = vUv + sin(vUv.yx * 11.0 + uPhase) * uReach;
  // Each pixel starts another way, so that few samples smudge like chalk rather than show double.
  float turn = 6.283 * fract(dot(gl_FragCoord.xy, vec2(0.755, 0.57)));
  vec2 way = vec2(cos(turn), sin(turn));
  vec3 sum = vec3(0.0);
  for (int tap = 1; tap <= 6; ++tap) {
    sum += textureLod(uSharp, centre + way * uReach * sqrt(float(tap) / 6.0), 0.0).rgb;
    way = mat2(-0.737, 0.675, -0.675, -0.737) * way;
  }
  pixel = vec4(sum / 6.0, 1.0);
}
)";

constexpr std::string_view tintFragment = R"(
uniform vec2 uVeil;  // Flash, fumes.
void main() {
  vec4 grain = grainAt(vPlace * 0.2);
  float fumes = uVeil.y * (0.12 + 0.55 * smoothstep(0.3, 0.72, length(vUv - 0.5) + 0.16 * grain.r));
  float alpha = uVeil.x + fumes;
  pixel = vec4(mix(vec3(0.52, 0.72, 0.2), vec3(1.0, 0.98, 0.88), uVeil.x / max(alpha, 0.001)), alpha);
}
)";

}  // namespace

VeilPainter::VeilPainter() : blur_(panelShader(blurFragment)), tint_(panelShader(tintFragment)) {}

void VeilPainter::begin(const Veil& veil, const Screen& screen, unsigned framebuffer) {
  if (veil.blur <= 0) {
    gfx::drawInto(framebuffer, screen.width, screen.height);
    return;
  }
  if (!sharp_ || sharp_->texture().width() != screen.width || sharp_->texture().height() != screen.height)
    sharp_.emplace(screen.width, screen.height, gfx::TextureOptions{.isSmooth = true});
  sharp_->begin();
}

void VeilPainter::finish(const Show& show, const Screen& screen, unsigned framebuffer, Easel& easel) {
  const Veil& veil = show.veil();
  const Viewport& viewport = easel.viewport();
  const Panel whole = wholeScreen(viewport, {0, 1}, {1, 0});
  if (veil.blur > 0 && sharp_) {
    gfx::drawInto(framebuffer, screen.width, screen.height);
    easel.use(blur_);
    blur_.set("uSharp", sharp_->texture(), 5);
    blur_.set("uReach", glm::vec2(veil.blur * blurPixels * viewport.camera.zoom / viewport.size));
    blur_.set("uPhase", static_cast<float>(std::fmod(3 * show.clock(), paths::fullTurn)));
    easel.draw({&whole, 1});
    easel.stats().screenPasses += 1;
  }
  if (veil.flash > 0 || veil.fumes > 0) {
    easel.use(tint_);
    tint_.set("uVeil", glm::vec2(veil.flash, veil.fumes));
    easel.draw({&whole, 1});
    easel.stats().screenPasses += 1;
  }
}

}  // namespace recre::gouter
