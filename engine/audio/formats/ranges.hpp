// The limits that several of the sound formats share.
#pragma once

#include "engine/core/field.hpp"

namespace recre::audio {

inline constexpr Range gainRange = {0, 8, Unit::Factor};
inline constexpr Range shareRange = {0, 1, Unit::Share};
inline constexpr Range panRange = {-1, 1};
inline constexpr Range hertzRange = {20, 16000};
inline constexpr Range resonanceRange = {0.3, 20};
inline constexpr Range waitRange = {0, 4, Unit::Seconds};
inline constexpr Range decayRange = {0.01, 20, Unit::Seconds};

}  // namespace recre::audio
