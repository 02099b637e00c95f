// How hard the bots of a room play. tuning.hpp has the numbers of each level.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace recre::gouter {

enum class BotLevel : uint8_t { Gentle, Tough };
inline constexpr std::array<std::string_view, 2> botLevelIds = {"gentle", "tough"};

}  // namespace recre::gouter
