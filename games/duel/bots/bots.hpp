// The computer's players. Each is given one side's observation, and never the round.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "games/duel/rules/decisions.hpp"
#include "games/duel/rules/observation.hpp"
#include "games/duel/rules/opening.hpp"

namespace recre::duel {

enum class Bot : uint8_t { Random, Greedy, Search };
inline constexpr std::array<std::string_view, 3> botIds = {"random", "greedy", "search"};

// For one decision of `search`.
inline constexpr int searchIterations = 150;

// One legal decision of the side to play, whose observation it is: ask again until it ends its turn.
// Equal arguments give equal decisions, so give each decision its own seed.
Decision think(Bot bot, const Observation& observation, uint32_t seed, int iterations = searchIterations);

// In the draft: one of the grimoire that is in neither team. There must be one.
Figure recruit(Bot bot, const Content& content, const Teams& teams, Side side, uint32_t seed);

}  // namespace recre::duel
