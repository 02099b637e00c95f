// What the search, the match runner and the conformance test need of a turn-based game for two.
// A `Game` is a small const object (it usually points to the game's content) with three value types:
//
//   State        everything, secrets included. Chance is a `Random` inside it, so `apply` repeats.
//   Move         one decision. A player may make several in a row: `toMove` says whose it is.
//   Observation  all that one player knows, and nothing else. It is all that a bot is given.
#pragma once

#include <concepts>
#include <optional>
#include <type_traits>
#include <vector>

#include "engine/core/random.hpp"

namespace recre::search {

using Player = int;  // 0 or 1.

struct Outcome {
  std::optional<Player> winner;  // Nobody in a draw.

  bool operator==(const Outcome&) const = default;
};

template <typename Type>
concept Value = std::is_copy_assignable_v<Type> && requires(const Type& left, const Type& right) {
  { left == right } -> std::same_as<bool>;
};

template <typename Rules>
concept Game = Value<typename Rules::State> && Value<typename Rules::Move> &&
    Value<typename Rules::Observation> &&
    requires(const Rules& game, const typename Rules::State& state, typename Rules::State& changed,
             const typename Rules::Move& move, std::vector<typename Rules::Move>& moves,
             const typename Rules::Observation& observation, Player player, Random& random) {
  // Nothing while the game goes on.
  { game.outcome(state) } -> std::same_as<std::optional<Outcome>>;
  { game.toMove(state) } -> std::same_as<Player>;
  // Replaces `moves`, each listed once: at least one until the game is over, then none.
  // They depend only on what the player to move knows.
  game.legalMoves(state, moves);
  // False, with nothing changed, when the move is not legal.
  { game.apply(changed, move) } -> std::same_as<bool>;
  { game.observe(state, player) } -> std::same_as<typename Rules::Observation>;
  // A state that its player would observe in the same way, with secrets and chance drawn anew.
  { game.sample(observation, random) } -> std::same_as<typename Rules::State>;
};

// 1 for a win, 0 for a loss, a half for a draw.
inline double scoreOf(const Outcome& outcome, Player player) {
  if (!outcome.winner) return 0.5;
  return *outcome.winner == player ? 1 : 0;
}

}  // namespace recre::search
