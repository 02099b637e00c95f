#include "games/gardiens/view/pixel/cast/palette.hpp"

#include "games/gardiens/view/pixel/stage.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr Color sunlight = rgb(0xfffcec);
constexpr Color shade = rgb(0xc4c2e2);
constexpr Color ink = rgb(0x170f26);

Color multiplied(Color a, Color b) {
  const auto channel = [](int first, int second) { return static_cast<uint8_t>(first * second / 255); };
  return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b), 255};
}

Color inverted(Color color) {
  const auto channel = [](int value) { return static_cast<uint8_t>(255 - value); };
  return {channel(color.r), channel(color.g), channel(color.b), 255};
}

// Squaring a colour moves its hue towards its strongest channel; squaring its inverse, away from it.
Color darker(Color color) {
  return mix(multiplied(mix(color, multiplied(color, color), 0.45), shade), rgb(0x38286c), 0.1);
}
Color lighter(Color color) {
  const Color screened = inverted(multiplied(inverted(color), inverted(color)));
  return mix(mix(color, screened, 0.8), sunlight, 0.14);
}
Color gleamOf(Color light) { return mix(lighter(light), sunlight, 0.45); }

}  // namespace

Ramp rampOf(Color base) {
  base.a = 255;
  return {gleamOf(lighter(base)), lighter(base), base, darker(base), darker(darker(base))};
}

Color deepened(Color color) { return multiplied(multiplied(color, color), rgb(0xe0e0e8)); }

Color inkOf(Color color) { return mix(multiplied(color, color), ink, 0.82); }

Palette::Palette(Color main, Color second) { fill(rampOf(main), rampOf(second)); }

Palette::Palette(const Look& look, Color second) {
  fill({gleamOf(look.light), look.light, look.skin, look.dark, darker(look.dark)}, rampOf(second));
  if (look.eyes) set('E', *look.eyes);
}

Palette& Palette::set(char letter, Color color) {
  colors_[indexOf(letter)] = color;
  return *this;
}

Palette& Palette::glow(std::string_view letters) {
  for (const char letter : letters) set(letter, glowing((*this)[letter]));
  return *this;
}

void Palette::fill(const Ramp& body, const Ramp& second) {
  set('H', body.gleam).set('L', body.light).set('o', body.base);
  set('m', mix(body.base, body.dark, 0.5)).set('d', body.dark).set('D', body.deep);
  set('1', second.gleam).set('2', second.light).set('3', second.base);
  set('4', second.dark).set('5', second.deep);
  set('6', mix(body.base, second.base, 0.5)).set('7', mix(body.dark, second.dark, 0.45));
  set('*', rgb(0xffffff)).set('E', inkOf(body.dark)).set('P', ink);
  set('#', inkOf(body.base)).set('W', rgb(0xffffff));
  set('p', mix(body.base, rgb(0xff6488), 0.7)).set('r', rgb(0x8c1c3c));
  set('b', rgb(0xfff4dc)).set('B', rgb(0xc8b49c));
  set('w', rgb(0xb87c44)).set('v', rgb(0x74452e));
  set('g', rgb(0x9aa2b8)).set('G', rgb(0x4c4c6c));
  set('x', body.deep).set('X', body.deep);
  set('y', rgb(0xffe86a)).set('Y', rgb(0xe8a020));
}

}  // namespace recre::gardiens::pixel
