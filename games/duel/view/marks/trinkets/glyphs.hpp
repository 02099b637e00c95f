// The flat signs, as distance fields: they stay sharp at any size, and all take one draw call.
#pragma once

#include <cstdint>

#include "engine/core/image.hpp"

namespace recre::duel::marks {

enum class Glyph : uint8_t {
  Walk,
  Ground,
  Reach,
  ReachEdge,
  Area,
  Step,
  Goal,
  Target,
  Selected,
  Hovered,
  Cursor,
  SiteBorder,
  Rune,
  Flame,
  Moon,
  ToothedDiamond,
  ToothedRound,
  Reticle,
  Rise,
  Plus,
  Skull,
  Snowflake,
  Blind,
  Padlock,
  Unknown,
  TwoUp,
  ThreeUp,
  FourUp,
};
inline constexpr int glyphCount = static_cast<int>(Glyph::FourUp) + 1;

// A glyph's picture is this much wider than the square that it is drawn in.
inline constexpr float glyphMargin = 1.14F;

// Red is its lines and green its wash: 128 on their edge, and 16 more for each hundredth further in.
Image fieldOf(Glyph glyph);

}  // namespace recre::duel::marks
