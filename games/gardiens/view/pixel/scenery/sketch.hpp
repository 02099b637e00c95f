// A small surface to paint scenery on. Places are pixels from the foot: x to the right, y down.
#pragma once

#include <array>
#include <initializer_list>
#include <span>
#include <string_view>

#include "games/gardiens/view/pixel/stage.hpp"

namespace recre::gardiens::pixel {

// An outline colour, then five tones from shadow to highlight.
struct Shades {
  std::array<uint32_t, 6> hex;

  [[nodiscard]] Color ink() const { return rgb(hex[0]); }
  // Tones go from 0 to 4; -1 is the outline.
  Color operator[](int tone) const;
};

inline constexpr Shades stoneShades{{0x38344c, 0x605c78, 0x84809a, 0xaaa4ac, 0xccc4bc, 0xe6dece}};
inline constexpr Shades woodShades{{0x34222a, 0x543430, 0x744a36, 0x96663e, 0xb8884e, 0xd8b070}};
inline constexpr Shades mossShades{{0x1e3c34, 0x326c46, 0x448648, 0x60a04e, 0x80ba56, 0xb0d674}};

// How much light from the top left a ball gets at (`across`, `down`), both from -1 to 1.
double lightOnBall(double across, double down);

class Sketch {
 public:
  // Room for `reach` pixels on each side of the foot, `height` above it and `depth` below.
  Sketch(int reach, int height, int depth = 4);

  [[nodiscard]] Color get(int x, int y) const { return image_.get(x + reach_, y + height_); }
  [[nodiscard]] bool has(int x, int y) const { return get(x, y).a != 0; }
  void set(int x, int y, Color color) { image_.set(x + reach_, y + height_, color); }

  void box(int left, int top, int width, int height, Color color);

  // `paint(x, y, across, down)` sees each pixel of the ellipse, the last two going from -1 to 1.
  template <typename Paint>
  static void eachInEllipse(Vec2 centre, Vec2 radii, Paint paint) {
    for (int y = snap(centre.y - radii.y) - 1; y <= centre.y + radii.y; ++y) {
      for (int x = snap(centre.x - radii.x) - 1; x <= centre.x + radii.x; ++x) {
        const Vec2 place = (Vec2{x + 0.5, y + 0.5} - centre) / radii;
        if (dot(place, place) <= 1) paint(x, y, place.x, place.y);
      }
    }
  }
  void ellipse(Vec2 centre, Vec2 radii, Color color);

  // Rows of letters, centred on `x` and resting on `y`. The digits 0 to 4 are tones of `shades` and
  // '#' is its outline; 'a', 'b'... are `accents`; '.' is clear.
  void stamp(int x, int y, std::initializer_list<std::string_view> rows, const Shades& shades,
             std::initializer_list<Color> accents = {});

  // Surrounds what is painted with one pixel of `ink`.
  void outline(Color ink);

  // `part` has the same room.
  void cover(const Sketch& part);

  // Slides rows sideways: nothing at the foot, `pixels` from `height` up.
  void lean(int pixels, int height);

  // Cropped to its pixels.
  [[nodiscard]] Picture finish() const;

 private:
  int reach_;
  int height_;
  Image image_;
};

}  // namespace recre::gardiens::pixel
