// The colours that both eras give their figures.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "games/gardiens/view/look.hpp"

namespace recre::gardiens::solid {

// From the lit top to the shadow.
struct Tones {
  Color light;
  Color skin;
  Color dark;
};

inline Tones tonesOf(const Look& look) { return {look.light, look.skin, look.dark}; }

// Warmer in the light; deeper and cooler in the shade.
Tones tonesOf(Color color);

// From the heart of a flame to its edge.
Tones fireOf(Color color);

constexpr Tones plain(Color color) { return {color, color, color}; }

// A golem is mossy unless it only has lava.
inline std::optional<Color> mossOf(const Look& look) {
  return look.moss || look.lava ? look.moss : rgb(0x6cb43c);
}

// From this size a golem has a head of its own.
inline bool isGiant(const Look& look) { return look.size >= 1.4; }

// For a figure's material. Whites stop short of burning, but in a portrait.
inline constexpr std::string_view unburntGlsl = R"(
vec3 unburnt(vec3 color) {
  color = min(color, 1.0);
  float excess = max(0.0, dot(color, vec3(0.21, 0.72, 0.07)) - 0.89) * (1.0 - world.keepsCoverage);
  return color - excess * vec3(0.6, 1.1, 1.1);
}
)";

namespace hue {

inline constexpr Color ink = rgb(0x26142e);
inline constexpr Color white = rgb(0xf4f2f6);
inline constexpr Color gold = rgb(0xffc832);
inline constexpr Color ruby = rgb(0xf0304c);
inline constexpr Color velvet = rgb(0xb01c48);
inline constexpr Color wood = rgb(0x9c6238);
inline constexpr Color iron = rgb(0x4c4868);
inline constexpr Color ivory = rgb(0xf4e8c8);
inline constexpr Color pink = rgb(0xff9eae);
inline constexpr Color throat = rgb(0x6c1830);
inline constexpr Color tongue = rgb(0xf8647c);
inline constexpr Color glass = rgb(0xb8ecff);
inline constexpr Color lamp = rgb(0xffec8c);
inline constexpr Color amber = rgb(0xffe45a);
inline constexpr Color shell = rgb(0x8a8478);
inline constexpr Color belly = rgb(0xffd88a);
inline constexpr std::array rainbow = {rgb(0xff4860), rgb(0xffc030), rgb(0x50e060), rgb(0x38b0ff),
                                       rgb(0xb868ff)};

}  // namespace hue
}  // namespace recre::gardiens::solid
