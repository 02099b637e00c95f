// Information-set Monte Carlo tree search. Each iteration samples a state from the observation, walks
// down one shared tree by the moves legal in that sample, adds a node, plays on quickly, and credits
// the result to the moves it took. It uses + − × ÷ and sqrt alone, so a seed gives the same move everywhere.
#pragma once

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "engine/search/game.hpp"
#include "engine/search/guide.hpp"

namespace recre::search {

struct Settings {
  int iterations = 1000;
  // Relative to the gap between the best and the worst score seen.
  double exploration = 0.5;
  // More than one has the tree follow a whole line of play at once.
  int nodesPerIteration = 1;
  // After so many quick moves past the tree, the guide evaluates.
  int playoutMoves = 1000;

  // A node tries the first `firstWidth + widening × √visits` of its ranked moves, and `maxWidth` at most.
  int firstWidth = 1000;
  double widening = 0;
  int maxWidth = 1000;

  // Where ranking is dear: a node keeps the ranking of its first sample, and asks for another only
  // in a sample that refuses its choice. The root always does, since its moves are the same in all.
  bool keepsRankings = false;

  // The memory bound, on nodes and on kept moves alike. A full tree stops growing and goes on learning.
  size_t capacity = 100'000;
};

template <typename Move>
struct Choice {
  Move move;
  double score = 0.5;  // Its mean, for the player who searched.
  size_t nodes = 0;
};

template <Game Rules>
class TreeSearch {
 public:
  using State = typename Rules::State;
  using Move = typename Rules::Move;
  using Observation = typename Rules::Observation;

  TreeSearch(Guide<Rules>& guide, const Settings& settings)
      : game_(guide.game()), guide_(guide), settings_(settings) {}

  // For the player to move, whose observation it is.
  Choice<Move> choose(const Observation& observation, Random& random) {
    plantRoot(game_.sample(observation, random));
    if (kept_.size() == 1) return {.move = kept_.front(), .nodes = nodes_.size()};
    for (int iteration = 0; iteration < settings_.iterations; ++iteration) {
      State state = game_.sample(observation, random);
      descend(state);
      credit(playOn(state, random));
    }
    return mostVisited();
  }

 private:
  static constexpr int root = 0;
  static constexpr int none = -1;

  struct Node {
    Move move{};
    Player mover = 0;
    int firstChild = none;
    int nextSibling = none;
    int visits = 0;
    int offers = 0;    // How often its move could have been chosen.
    double score = 0;  // The mean of the searcher's.
    size_t firstKept = 0;
    size_t keptCount = 0;
  };

  // A move, and its node unless it has never been tried.
  struct Branch {
    Move move{};
    int node = none;
  };

  void plantRoot(const State& state) {
    assert(!game_.outcome(state));
    searcher_ = game_.toMove(state);
    nodes_.assign(1, Node{});
    lowestScore_ = 1;
    highestScore_ = 0;
    const std::span<const Move> moves = rankAnew(state);
    kept_.assign(moves.begin(), moves.end());
    nodes_[root].keptCount = kept_.size();
  }

  std::span<const Move> rankAnew(const State& state) {
    guide_.rank(state, ranked_);
    assert(!ranked_.empty());
    return {ranked_.data(), std::min(ranked_.size(), static_cast<size_t>(settings_.maxWidth))};
  }

  std::span<const Move> rankingAt(int index, const State& state) {
    Node& node = nodes_[index];
    if (node.keptCount > 0) return {&kept_[node.firstKept], node.keptCount};
    const std::span<const Move> moves = rankAnew(state);
    if (settings_.keepsRankings && kept_.size() + moves.size() <= settings_.capacity) {
      node.firstKept = kept_.size();
      node.keptCount = moves.size();
      kept_.insert(kept_.end(), moves.begin(), moves.end());
    }
    return moves;
  }

  [[nodiscard]] int childOf(int parent, const Move& move, Player mover) const {
    int child = nodes_[parent].firstChild;
    while (child != none && !(nodes_[child].move == move && nodes_[child].mover == mover))
      child = nodes_[child].nextSibling;
    return child;
  }

  // An upper confidence bound, with a square root where the usual one has a logarithm.
  [[nodiscard]] double appealOf(const Node& node) const {
    const double mean = node.mover == searcher_ ? node.score : 1 - node.score;
    const double doubt = std::sqrt(std::sqrt(static_cast<double>(node.offers)) / node.visits);
    constexpr double leastGap = 1e-6;  // While all scores are equal, doubt alone decides.
    return mean + settings_.exploration * std::max(highestScore_ - lowestScore_, leastGap) * doubt;
  }

  // The first untried move within the node's width, or else the most appealing.
  Branch select(int parent, std::span<const Move> moves, Player mover) {
    const double visits = nodes_[parent].visits;
    const auto width = static_cast<size_t>(settings_.firstWidth + settings_.widening * std::sqrt(visits));
    const bool canGrow = nodes_.size() < settings_.capacity;
    Branch best{.move = moves.front()};
    double bestAppeal = -1;
    for (const Move& move : moves.first(std::min(width, moves.size()))) {
      const int child = childOf(parent, move, mover);
      if (child == none && canGrow) return {.move = move};
      if (child == none) continue;
      ++nodes_[child].offers;
      if (const double appeal = appealOf(nodes_[child]); appeal > bestAppeal) {
        best = {move, child};
        bestAppeal = appeal;
      }
    }
    return best;
  }

  int grow(int parent, const Move& move, Player mover) {
    if (nodes_.size() >= settings_.capacity) return none;
    const int child = static_cast<int>(nodes_.size());
    nodes_.push_back({.move = move, .mover = mover, .nextSibling = nodes_[parent].firstChild, .offers = 1});
    nodes_[parent].firstChild = child;
    return child;
  }

  void applyLegal(State& state, const Move& move) const {
    [[maybe_unused]] const bool isLegal = game_.apply(state, move);
    assert(isLegal);
  }

  [[nodiscard]] bool stopsAt(const State& state) const {
    return game_.outcome(state).has_value() || guide_.isHorizon(state, searcher_);
  }

  void descend(State& state) {
    path_.assign(1, root);
    int nodesLeft = settings_.nodesPerIteration;
    do {
      const int parent = path_.back();
      const Player mover = game_.toMove(state);
      Branch branch = select(parent, rankingAt(parent, state), mover);
      if (!game_.apply(state, branch.move)) {
        branch = select(parent, rankAnew(state), mover);
        applyLegal(state, branch.move);
      }
      if (branch.node == none) {
        branch.node = grow(parent, branch.move, mover);
        --nodesLeft;
      }
      if (branch.node == none) return;
      path_.push_back(branch.node);
    } while (nodesLeft > 0 && !stopsAt(state));
  }

  double playOn(State& state, Random& random) {
    for (int move = 0; move < settings_.playoutMoves && !stopsAt(state); ++move)
      applyLegal(state, guide_.playoutMove(state, random));
    const auto outcome = game_.outcome(state);
    return outcome ? scoreOf(*outcome, searcher_) : guide_.evaluate(state, searcher_);
  }

  void credit(double score) {
    lowestScore_ = std::min(lowestScore_, score);
    highestScore_ = std::max(highestScore_, score);
    for (const int index : path_) {
      Node& node = nodes_[index];
      node.score += (score - node.score) / ++node.visits;
    }
  }

  // Ties go to the better score, then to the better rank.
  [[nodiscard]] Choice<Move> mostVisited() const {
    Choice<Move> best{.move = kept_.front(), .nodes = nodes_.size()};
    std::pair<int, double> bestMerit{-1, 0};
    for (size_t rank = 0; rank < nodes_[root].keptCount; ++rank) {
      const int child = childOf(root, kept_[rank], searcher_);
      if (child == none) continue;
      const Node& node = nodes_[child];
      const std::pair merit{node.visits, node.score};
      if (merit <= bestMerit) continue;
      bestMerit = merit;
      best.move = node.move;
      best.score = node.score;
    }
    return best;
  }

  const Rules& game_;
  Guide<Rules>& guide_;
  Settings settings_;
  Player searcher_ = 0;
  double lowestScore_ = 1;
  double highestScore_ = 0;
  std::vector<Node> nodes_;
  std::vector<Move> kept_;
  std::vector<Move> ranked_;
  std::vector<int> path_;
};

}  // namespace recre::search
