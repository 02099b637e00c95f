#include "games/gardiens/view/pixel/scenery/sketch.hpp"

#include <algorithm>

namespace recre::gardiens::pixel {

Color Shades::operator[](int tone) const { return rgb(hex[std::clamp(tone, -1, 4) + 1]); }

double lightOnBall(double across, double down) {
  const double facing = std::sqrt(std::max(0.0, 1 - across * across - down * down));
  return -0.48 * across - 0.68 * down + 0.55 * facing;
}

Sketch::Sketch(int reach, int height, int depth)
    : reach_(reach), height_(height), image_(2 * reach, height + depth) {}

void Sketch::box(int left, int top, int width, int height, Color color) {
  for (int y = top; y < top + height; ++y) {
    for (int x = left; x < left + width; ++x) set(x, y, color);
  }
}

void Sketch::ellipse(Vec2 centre, Vec2 radii, Color color) {
  eachInEllipse(centre, radii, [&](int x, int y, double, double) { set(x, y, color); });
}

void Sketch::stamp(int x, int y, std::initializer_list<std::string_view> rows, const Shades& shades,
                   std::initializer_list<Color> accents) {
  int top = y - static_cast<int>(rows.size());
  for (const std::string_view row : rows) {
    int left = x - static_cast<int>(row.size()) / 2;
    for (const char letter : row) {
      if (letter == '#') set(left, top, shades.ink());
      if (letter >= '0' && letter <= '4') set(left, top, shades[letter - '0']);
      if (letter >= 'a') set(left, top, std::data(accents)[letter - 'a']);
      ++left;
    }
    ++top;
  }
}

void Sketch::outline(Color ink) {
  const Image bare = image_;
  for (int y = 0; y < bare.height; ++y) {
    for (int x = 0; x < bare.width; ++x) {
      if (bare.get(x, y).a == 0) continue;
      for (const auto& [across, down] : {std::pair{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
        if (bare.get(across, down).a == 0) image_.set(across, down, ink);
      }
    }
  }
}

void Sketch::cover(const Sketch& part) {
  for (size_t index = 0; index < image_.pixels.size(); ++index) {
    if (part.image_.pixels[index].a != 0) image_.pixels[index] = part.image_.pixels[index];
  }
}

void Sketch::lean(int pixels, int height) {
  const Image upright = image_;
  for (int y = 0; y < height_; ++y) {
    const int shift = pixels * std::min(height_ - y, height) / height;
    for (int x = 0; x < upright.width; ++x) image_.set(x, y, upright.get(x - shift, y));
  }
}

Picture Sketch::finish() const {
  glm::ivec2 min{reach_, height_ - 1};
  glm::ivec2 max = min;
  for (int y = 0; y < image_.height; ++y) {
    for (int x = 0; x < image_.width; ++x) {
      if (image_.get(x, y).a == 0) continue;
      min = {std::min(min.x, x), std::min(min.y, y)};
      max = {std::max(max.x, x), std::max(max.y, y)};
    }
  }
  Image cropped(max.x + 1 - min.x, max.y + 1 - min.y);
  for (int y = 0; y < cropped.height; ++y) {
    for (int x = 0; x < cropped.width; ++x) cropped.set(x, y, image_.get(min.x + x, min.y + y));
  }
  return {std::move(cropped), reach_ - min.x, height_ - min.y};
}

}  // namespace recre::gardiens::pixel
