// How the duel is drawn. None of it reaches the rules.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace recre::duel {

enum class Style : uint8_t { Realiste, Cartoon, Peinture, Jouet, Jouet2 };
inline constexpr std::array<std::string_view, 5> styleIds = {"realiste", "cartoon", "peinture", "jouet",
                                                             "jouet2"};

// Toys have solid lit effects at 15 frames a second, and no smoke or mist.
constexpr bool isToy(Style style) { return style == Style::Jouet || style == Style::Jouet2; }

struct Weather {
  float windHeading = 0.1F;  // Radians: at 0 it blows to the east, and it goes round by the south.
  float wind = 0.3F;         // These four go from 0 to 1.
  float gusts = 0.4F;
  float rain = 0;
  float fog = 0.15F;
};

struct Look {
  Style style = Style::Cartoon;
  Weather weather;
  bool isEconomy = false;
  bool isMotionReduced = false;
};

}  // namespace recre::duel
