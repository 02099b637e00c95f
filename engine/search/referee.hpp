// Has two bots play a game to its end, each from its own observations.
#pragma once

#include <cassert>
#include <cstdint>

#include "engine/search/game.hpp"

namespace recre::search {

// `think(player, observation, seed)` gives a legal move. The seed of the nth move, from 0, is `seed + n`.
// `watch(state, move)` sees each move before it is applied.
template <Game Rules, typename Think, typename Watch>
Outcome referee(const Rules& game, typename Rules::State& state, uint32_t seed, Think think, Watch watch) {
  for (;; ++seed) {
    if (const auto outcome = game.outcome(state)) return *outcome;
    const Player player = game.toMove(state);
    const typename Rules::Move move = think(player, game.observe(state, player), seed);
    watch(state, move);
    [[maybe_unused]] const bool isLegal = game.apply(state, move);
    assert(isLegal);
  }
}

}  // namespace recre::search
