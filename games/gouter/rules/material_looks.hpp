// What a material may be drawn with, by the names of the data files. The view draws them in this order.
#pragma once

#include <array>
#include <string_view>

namespace recre::gouter {

inline constexpr std::array<std::string_view, 9> patternIds = {
    "sponge", "chocolate", "cream", "jelly", "biscuit", "caramel", "wool", "soggy", "china"};

inline constexpr std::array<std::string_view, 21> speckIds = {
    "debris",  "crumbs", "shavings", "puffs",  "drops",    "shards",  "strings",
    "fluff",   "sparks", "smoke",    "stars",  "bangs",    "rings",   "flames",
    "streaks", "swipes", "hearts",   "sweets", "confetti", "bubbles", "bolts"};

}  // namespace recre::gouter
