#include "games/gouter/view/gl/kitchen_painter.hpp"

#include <algorithm>
#include <cmath>

namespace recre::gouter {
namespace {

constexpr Color plainWall = rgb(0xfdeedb);
constexpr double roomToSlide = 1.14;

constexpr std::string_view kitchenFragment = R"(
uniform sampler2D uPicture;
uniform vec2 uPaper;
void main() {
  vec4 picture = textureLod(uPicture, vUv, 0.0);
  vec4 grain = grainAt(vUv * uPaper);
  vec3 color = mix(vFlash.rgb, picture.rgb, 0.84 * picture.a);  // Paler than the cake, as if further off.
  pixel = vec4(color * (1.0 + grain.a * 0.07) + grain.b * 0.035, 1.0);
}
)";

}  // namespace

KitchenPainter::KitchenPainter() : shader_(panelShader(kitchenFragment)), picture_(Image(1, 1)) {}

void KitchenPainter::setPicture(const Image& picture) {
  picture_ = gfx::Texture(picture.pixels.empty() ? Image(1, 1) : picture, {.isSmooth = true});
}

void KitchenPainter::draw(const Terrain& terrain, Easel& easel) {
  const Viewport& viewport = easel.viewport();
  const Vec2 size{picture_.width(), picture_.height()};
  const double scale = roomToSlide * std::max(viewport.size.x / size.x, viewport.size.y / size.y);
  const Vec2 shown = viewport.size / (size * scale);
  // From 0 to 1 across the map, and never beyond however far the camera goes.
  const auto slideOf = [](double place, int length) {
    return 0.5 + 0.5 * std::tanh(2.4 * place / std::max(length, 1) - 1.2);
  };
  const Vec2 slide{slideOf(viewport.camera.centre.x, terrain.width()),
                   slideOf(viewport.camera.centre.y, terrain.height())};
  const Vec2 from = (1.0 - shown) * slide;

  Panel wall = wholeScreen(viewport, from, from + shown);
  wall.flash = plainWall;
  easel.use(shader_);
  shader_.set("uPicture", picture_, 1);
  shader_.set("uPaper", glm::vec2(size * (900 / size.y)));
  easel.draw({&wall, 1});
  easel.stats().screenPasses += 1;
}

}  // namespace recre::gouter
