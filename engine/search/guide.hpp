// What a game may teach the search. Each default knows nothing, and is enough for a small game.
#pragma once

#include <vector>

#include "engine/search/game.hpp"

namespace recre::search {

// One search at a time uses it, so it may keep buffers. The states it is shown are samples, never over.
template <Game Rules>
class Guide {
 public:
  using State = typename Rules::State;
  using Move = typename Rules::Move;

  explicit Guide(const Rules& game) : game_(game) {}
  Guide(const Guide&) = delete;
  Guide& operator=(const Guide&) = delete;
  virtual ~Guide() = default;

  [[nodiscard]] const Rules& game() const { return game_; }

  // Replaces `moves` by the legal moves worth trying, the most promising first: at least one.
  virtual void rank(const State& state, std::vector<Move>& moves) { game_.legalMoves(state, moves); }

  // A legal move, for the quick play that follows the tree.
  virtual Move playoutMove(const State& state, Random& random) {
    game_.legalMoves(state, legal_);
    return legal_[random.below(static_cast<int>(legal_.size()))];
  }

  // The chances of `player`, from 0 to 1.
  virtual double evaluate(const State& /*state*/, Player /*player*/) { return 0.5; }

  // Whether the search of `player` should look no further than this state, and evaluate it.
  virtual bool isHorizon(const State& /*state*/, Player /*player*/) { return false; }

 private:
  const Rules& game_;
  std::vector<Move> legal_;
};

// Turns a lead into chances, with no `exp`: three in four when the lead is `telling`.
inline double chancesOf(double lead, double telling) {
  return 0.5 + 0.5 * lead / ((lead < 0 ? -lead : lead) + telling);
}

}  // namespace recre::search
