#include "engine/search/tree_search.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "engine/tests/search/toy_games.hpp"

namespace recre::search {
namespace {

constexpr Sticks sticks;

template <Game Rules>
Choice<int> searchWith(Guide<Rules>& guide, const typename Rules::Observation& observation,
                       const Settings& settings, uint32_t seed = 1) {
  Random random(seed);
  return TreeSearch(guide, settings).choose(observation, random);
}

TEST(TreeSearch, FindsTheBestPlayForEitherPlayer) {
  Guide guide(sticks);
  for (const int left : {5, 6, 7, 9, 10})
    EXPECT_EQ(searchWith(guide, {left, left % 2}, {.iterations = 1500}).move, left % 4) << left;
}

TEST(TreeSearch, PlaysTheOddsOfWhatItCannotSee) {
  const Guess game;
  Guide guide(game);
  const Choice choice = searchWith(guide, game.observe({.secret = 0, .tries = 1}, 0), {});
  EXPECT_EQ(choice.move, 2);
  EXPECT_NEAR(choice.score, 0.5, 0.06);
}

TEST(TreeSearch, CreditsSeveralMovesInARowToTheirPlayer) {
  const Guess game;
  Guide guide(game);
  // The likely number and another: 1/2 + 1/6.
  EXPECT_NEAR(searchWith(guide, game.observe({.tries = 2}, 0), {.iterations = 3000}).score, 2.0 / 3, 0.06);
}

TEST(TreeSearch, RepeatsFromItsSeed) {
  Guide guide(sticks);
  const auto scoreFrom = [&](uint32_t seed) {
    return searchWith(guide, {21}, {.iterations = 100}, seed).score;
  };
  EXPECT_EQ(scoreFrom(1), scoreFrom(1));
  EXPECT_NE(scoreFrom(1), scoreFrom(2));
}

TEST(TreeSearch, GoesOnLearningInAFullTree) {
  Guide guide(sticks);
  const Choice choice = searchWith(guide, {6}, {.iterations = 3000, .keepsRankings = true, .capacity = 20});
  EXPECT_EQ(choice.nodes, 20);
  EXPECT_EQ(choice.move, 2);
}

TEST(TreeSearch, GrowsByAsManyNodesAsItIsAllowed) {
  Guide guide(sticks);
  EXPECT_EQ(searchWith(guide, {100}, {.iterations = 3}).nodes, 1 + 3);
  EXPECT_EQ(searchWith(guide, {100}, {.iterations = 3, .nodesPerIteration = 4}).nodes, 1 + 3 * 4);
}

TEST(TreeSearch, RanksAnewInASampleThatRefusesAKeptMove) {
  // Here the moves of player 0 depend on the secret, as an opponent's would.
  const Guess game{Flaw::ListsBySecret};
  Guide guide(game);
  EXPECT_GT(searchWith(guide, game.observe({.tries = 3}, 0), {.keepsRankings = true}).score, 0.99);
}

class SticksExpert : public Guide<Sticks> {
 public:
  SticksExpert() : Guide(sticks) {}

  void rank(const State& state, std::vector<Move>& moves) override {
    ++rankings;
    Guide::rank(state, moves);
    std::reverse(moves.begin(), moves.end());
  }
  double evaluate(const State& state, Player player) override {
    return (state.left % 4 == 0) == (state.toMove == player) ? 0.1 : 0.9;
  }
  bool isHorizon(const State& state, Player player) override { return state.toMove != player; }

  int rankings = 0;
};

TEST(TreeSearch, TrustsItsGuideAtTheHorizon) {
  SticksExpert guide;
  const Choice choice = searchWith(guide, {1001}, {.iterations = 20});
  EXPECT_EQ(choice.move, 1);
  EXPECT_EQ(choice.nodes, 4);
  EXPECT_EQ(guide.rankings, 1);
}

TEST(TreeSearch, ReachesTheLowerRanksAsItWidens) {
  SticksExpert guide;
  EXPECT_EQ(searchWith(guide, {1001}, {.iterations = 16, .firstWidth = 1, .widening = 0.25}).move, 3);
  EXPECT_EQ(searchWith(guide, {1001}, {.iterations = 400, .firstWidth = 1, .widening = 0.25}).move, 1);
}

}  // namespace
}  // namespace recre::search
