// The computer's campers. Each is given one observation, and never the game.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "games/camping/rules/move.hpp"

namespace recre::camping {

enum class Bot { Random, Easy, Aggressive, Search };
inline constexpr std::array<std::string_view, 4> botNames = {"random", "easy", "aggressive", "search"};

inline constexpr int searchIterations = 1500;

// A legal move for the camper to move, whose observation it is. Equal arguments give equal moves.
Move think(Bot bot, const Content& content, const Observation& observation, uint32_t seed,
           int iterations = searchIterations);

struct BotGame {
  Game game;  // At its end.
  std::vector<Move> moves;
};

// The nth move, from 0, is thought with `setup.seed + n`.
BotGame playBotGame(const Content& content, const Setup& setup, ByCamper<Bot> bots,
                    int iterations = searchIterations);

}  // namespace recre::camping
