// How `recre` ends.
#pragma once

namespace recre::platform {

inline constexpr int done = 0;
inline constexpr int fellShort = 1;  // A check ran, and missed its target or diverged.
inline constexpr int badInput = 2;

}  // namespace recre::platform
