#include "games/gouter/view/pen/paper.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/noise.hpp"
#include "engine/core/random.hpp"

namespace recre::gouter {
namespace {

constexpr int hatchSide = 128;

size_t hatchIndex(int x, int y) {
  return (static_cast<unsigned>(y) % hatchSide) * hatchSide + static_cast<unsigned>(x) % hatchSide;
}

// A tile of slanted pencil strokes: from −1, pressed hard, to 1, where the paper shows.
std::vector<float> scribbleHatching() {
  std::vector<float> tile(static_cast<size_t>(hatchSide) * hatchSide);
  Random random(7);
  for (int stroke = 0; stroke < 330; ++stroke) {
    const double left = random.between(0, hatchSide);
    const int bottom = random.below(hatchSide);
    const int rows = 14 + random.below(26);
    const double slant = random.between(0.62, 0.86);
    const double pressure = random.between(0.5, 1) * (stroke % 2 == 0 ? 1 : -1);
    for (int row = 0; row < rows; ++row) {
      const double middle = left + row * slant;
      const double weight = pressure * std::sqrt(std::sin(paths::halfTurn * (row + 0.5) / rows));
      for (int x = static_cast<int>(middle) - 1; x <= static_cast<int>(middle) + 2; ++x)
        tile[hatchIndex(x, bottom - row)] += static_cast<float>(weight * (1 - std::abs(x - middle) / 2));
    }
  }
  for (float& texel : tile)
    texel = std::clamp(texel + static_cast<float>(random.between(-0.2, 0.2)), -1.F, 1.F);
  return tile;
}

// Like `mix`, for the inner loops: `share` is out of 256.
Color blend(Color from, Color to, int share) {
  const auto channel = [share](int a, int b) {
    return static_cast<uint8_t>((a * (256 - share) + b * share) / 256);
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), from.a};
}

void layOver(Color& under, Color over, float cover) {
  const int alpha = static_cast<int>(cover * over.a + 0.25F);
  if (alpha == 0) return;
  const int total = alpha + under.a * (255 - alpha) / 255;
  under = blend(under, over, alpha * 256 / total);
  under.a = static_cast<uint8_t>(total);
}

}  // namespace

Color shadowOf(Color color) {
  const auto dim = [](uint8_t channel, double share, double glow) {
    return static_cast<uint8_t>(channel * share * (0.8 + 0.2 * channel / 255) + glow);
  };
  return {dim(color.r, 0.8, 6), dim(color.g, 0.72, 2), dim(color.b, 0.8, 16), color.a};
}

Color lightOf(Color color) { return mix(color, rgb(0xfffbe6, color.a), 0.42); }

template <typename ColorAt>
void Paper::spread(const Mask& mask, const ColorAt& colorAt) {
  const gfx::Rect from = mask.area();
  const int left = std::max(from.x, area_.x);
  const int right = std::min(from.right(), area_.right());
  for (int y = std::max(from.y, area_.y); y < std::min(from.bottom(), area_.bottom()); ++y) {
    Color* row = &image_.pixels[static_cast<size_t>(y - area_.y) * area_.width];
    for (int x = left; x < right; ++x) {
      float cover = mask.at(x, y);
      if (cover <= 0) continue;
      for (const Mask& stencil : clips_) cover *= stencil.at(x, y);
      layOver(row[x - area_.x], colorAt(x, y), cover);
    }
  }
}

void Paper::ink(const Mask& mask, Color color) {
  spread(mask, [color](int, int) { return color; });
}

void Paper::pencil(const Mask& mask, Color color, double hatch, double shadeDepth) {
  static const std::vector<float> hatching = scribbleHatching();
  const Color shadow = shadowOf(color);
  const Color light = lightOf(color);
  spread(mask, [&](int x, int y) {
    const double stroke = hatching[hatchIndex(x, y)] * hatch;
    const Color lit = stroke > 0 ? blend(color, light, static_cast<int>(stroke * 190))
                                 : blend(color, shadow, static_cast<int>(stroke * -80));
    // Hard strokes carry the shadow further in, which frays its edge.
    const double depth = shadeDepth * (1 - 0.4 * stroke);
    const float inLight = mask.at(x + static_cast<int>(depth * 0.6), y + static_cast<int>(depth));
    return shadeDepth > 0 ? blend(lit, shadow, static_cast<int>((1 - inLight) * 165)) : lit;
  });
}

Image Paper::finish() && {
  for (int y = 0; y < image_.height; ++y) {
    for (int x = 0; x < image_.width; ++x) {
      if (image_.get(x, y).a != 0) continue;
      for (int around = 0; around < 9; ++around) {
        const Color next = image_.get(x + around % 3 - 1, y + around / 3 - 1);
        if (next.a != 0) image_.set(x, y, {next.r, next.g, next.b, 0});
      }
    }
  }
  return std::move(image_);
}

}  // namespace recre::gouter
