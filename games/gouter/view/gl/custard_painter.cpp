#include "games/gouter/view/gl/custard_painter.hpp"

#include <algorithm>
#include <cmath>

namespace recre::gouter {
namespace {

constexpr double columnWidth = 8;
constexpr double roomForOutline = 6;

// `vUv` is x, and the depth under the surface.
constexpr std::string_view custardFragment = R"(
uniform float uDrift;
void main() {
  float depth = vUv.y;
  vec4 grain = grainAt(vPlace);
  vec4 flow = grainAt(vec2(vUv.x * 0.16 + uDrift, depth * 0.62));
  vec3 color = mix(vec3(1.0, 0.93, 0.56), vec3(0.99, 0.77, 0.27), smoothstep(0.0, 190.0, depth));
  color = mix(color, vec3(1.0, 0.97, 0.76), 0.55 * beyond((flow.r - 0.2) * 30.0));
  color = mix(color, vec3(0.96, 0.68, 0.2), 0.3 * beyond((flow.g - 0.24) * 30.0));
  color = mix(color, vec3(1.0, 0.98, 0.8), 0.8 * beyond(15.0 + flow.g * 12.0 - depth));
  color += grain.b * min(1.0, uZoom) * vec3(0.04, 0.11, 0.26);
  color = mix(color, vec3(0.42, 0.25, 0.14), 0.6 * smoothstep(0.415, 0.44, grain.a));  // Vanilla seeds.
  float gloss = grainAt(vec2(vUv.x * 0.4 - 2.0 * uDrift, 7.0)).r;
  color = mix(color, vec3(1.0), beyond(min(gloss * 14.0, 2.0) - abs(depth - 8.0)));
  color = mix(mix(ink, vFlash.rgb, vFlash.a), color * vTint.rgb, beyond(depth - 1.7 - grain.g));
  // What has just gone under still shows a little.
  float thickness = max(smoothstep(-190.0, 70.0, depth), beyond(3.0 - depth));
  pixel = vec4(color, beyond(depth + 1.7 + grain.r) * thickness);
}
)";

// The grain repeats after this many pixels, so the drift can start again unseen.
constexpr double driftPeriod = 171;

}  // namespace

CustardPainter::CustardPainter() : shader_(panelShader(custardFragment)) {}

void CustardPainter::drawWave(const std::function<double(double)>& yAt, double depth, const Panel& look,
                              double clock, Easel& easel) {
  const Viewport& viewport = easel.viewport();
  const double width = columnWidth * std::ceil(0.5 / viewport.camera.zoom);
  const double left = std::floor(viewport.toCake({}).x / width) * width;
  const auto count = static_cast<int>(viewport.size.x / viewport.camera.zoom / width) + 2;
  columns_.clear();
  double y = yAt(left);
  for (int column = 0; column < count; ++column) {
    const double x = left + column * width;
    const double next = yAt(x + width);
    const Placement frame{{x, y - roomForOutline}, {width, next - y}, {0, depth + roomForOutline}};
    columns_.push_back({frame, {x, -roomForOutline}, {x + width, depth}, look.tint, look.flash});
    y = next;
  }
  easel.use(shader_);
  shader_.set("uDrift", static_cast<float>(std::fmod(2.5 * clock, driftPeriod)));
  easel.draw(columns_);
}

void CustardPainter::drawBehindCake(const Show& show, Easel& easel) {
  drawWave([&show](double x) { return show.custard().farYAt(x); }, 100,
           {.tint = rgb(0xfadca0), .flash = rgb(0xb9772e)}, show.clock(), easel);
}

void CustardPainter::drawInFront(const Show& show, Easel& easel) {
  const Vec2 corner = easel.viewport().toCake(easel.viewport().size);
  const double depth = std::max(0.0, corner.y - show.custard().yAt(corner.x)) + 100;
  drawWave([&show](double x) { return show.custard().yAt(x); }, depth, {}, show.clock(), easel);
}

}  // namespace recre::gouter
