#include "games/gouter/view/gl/stamp_painter.hpp"

namespace recre::gouter {
namespace {

// The atlas changes too often for mipmaps, so four samples do their work.
constexpr std::string_view stampFragment = R"(
uniform sampler2D uStickers;
vec4 sampleAt(vec2 uv) {
  vec4 texel = textureLod(uStickers, uv, 0.0);
  return vec4(texel.rgb * texel.a, texel.a);
}
void main() {
  vec2 one = 0.25 * dFdx(vUv) + 0.12 * dFdy(vUv);
  vec2 other = 0.25 * dFdy(vUv) - 0.12 * dFdx(vUv);
  vec4 sum = sampleAt(vUv + one) + sampleAt(vUv - one) + sampleAt(vUv + other) + sampleAt(vUv - other);
  vec3 color = sum.rgb / max(sum.a, 0.001) * vTint.rgb;
  float flash = vFlash.a * smoothstep(0.2, 0.4, max(color.r, max(color.g, color.b)));  // It spares the ink.
  pixel = vec4(mix(color, vFlash.rgb, flash), 0.25 * sum.a * vTint.a);
}
)";

}  // namespace

StampPainter::StampPainter(StickerBook& book)
    : atlas_(&book.atlas()),
      shader_(panelShader(stampFragment)),
      stickers_(atlas_->image(), {.isSmooth = true}) {}

void StampPainter::draw(const Stamps& stamps, Easel& easel) {
  const Image& atlas = atlas_->image();
  if (const auto rows = atlas_->takeChanges())
    stickers_.write(*rows, &atlas.pixels[static_cast<size_t>(rows->y) * atlas.width]);

  const Vec2 side{atlas.width, atlas.height};
  panels_.clear();
  for (const Stamp& stamp : stamps) {
    const gfx::Rect& texels = stamp.sticker.texels;
    const Placement frame = stamp.placement.scaled(1 / texelsPerPixel).at(-stamp.sticker.pivot);
    panels_.push_back({frame.scaled(texels.width, texels.height), Vec2{texels.x, texels.y} / side,
                       Vec2{texels.right(), texels.bottom()} / side, stamp.tint, stamp.flash});
  }
  easel.use(shader_);
  shader_.set("uStickers", stickers_, 1);
  easel.draw(panels_);
}

}  // namespace recre::gouter
