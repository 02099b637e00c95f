// Colours and figures that both kits work out alike.
#pragma once

#include <string>

#include "games/gardiens/view/acting/colors.hpp"
#include "games/gardiens/view/solid/actors/kits/kit.hpp"

namespace recre::gardiens::solid::actors {

// The same colour, richer: orange turns red.
inline Color richer(Color color) {
  const int brightest = std::max({color.r, color.g, color.b, uint8_t{1}});
  const auto deepen = [brightest](int channel) {
    return static_cast<uint8_t>(channel * (channel + brightest / 4) / (brightest + brightest / 4) * 15 / 16);
  };
  return {deepen(color.r), deepen(color.g), deepen(color.b), color.a};
}

// The same colour, hotter: orange turns yellow.
inline Color hotter(Color color) {
  const auto heat = [](int channel) { return static_cast<uint8_t>(std::min(228, channel * 3 / 2 + 24)); };
  return mix({heat(color.r), heat(color.g), heat(color.b), color.a}, gleamColor, 0.2);
}

inline Color inkFor(Color color) {
  Color ink = mix(richer(color), inkColor, 0.72);
  ink.a = color.a;
  return ink;
}

// With its sign, in the characters of `numerals`.
inline std::string amountText(int amount) { return (amount < 0 ? "" : "+") + std::to_string(amount); }
inline constexpr std::string_view numerals = "0123456789+-";

inline Color amountColor(int amount) { return amount < 0 ? rgb(0xff9078) : goldColor; }

}  // namespace recre::gardiens::solid::actors
