// The colours behind the letters of a grid.
//
//   H L o m d D   the body, from gleam to deep shadow     1 2 3 4 5   a second colour, likewise
//   * E P         an eye's white, iris and pupil          6 7         between the two colours
//   #  ink   W  white   p  blush   r  mouth               b B  bone   w v  wood   g G  iron
//   x X  a crack, or lava                                 y Y  gold, or lamplight
#pragma once

#include <array>
#include <string_view>

#include "engine/core/color.hpp"
#include "games/gardiens/view/look.hpp"

namespace recre::gardiens::pixel {

// Lights drift towards yellow or cyan and shadows towards violet, as a painter's do.
struct Ramp {
  Color gleam;
  Color light;
  Color base;
  Color dark;
  Color deep;
};

Ramp rampOf(Color base);

// The same colour, richer: orange turns red.
Color deepened(Color color);

// The outline that goes round a pixel of this colour.
Color inkOf(Color color);

class Palette {
 public:
  // The body's letters take `main`, and the digits take `second`.
  Palette(Color main, Color second);
  Palette(const Look& look, Color second);

  [[nodiscard]] Color operator[](char letter) const { return colors_[indexOf(letter)]; }

  Palette& set(char letter, Color color);
  // Night will not dim these letters, until they are set again.
  Palette& glow(std::string_view letters);

 private:
  static size_t indexOf(char letter) { return static_cast<unsigned char>(letter) % letterCount; }
  void fill(const Ramp& body, const Ramp& second);

  static constexpr size_t letterCount = 128;
  std::array<Color, letterCount> colors_{};
};

}  // namespace recre::gardiens::pixel
