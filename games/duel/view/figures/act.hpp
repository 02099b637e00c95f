#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace recre::duel {

enum class Act : uint8_t { Idle, Walk, Cast, Flinch, Cheer, Limp };
inline constexpr std::array<std::string_view, 6> actIds = {"idle", "walk", "cast", "flinch", "cheer", "limp"};

// When a spell leaves, in its act.
inline constexpr float releaseProgress = 0.5F;

}  // namespace recre::duel
