#include <algorithm>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "games/duel/tests/show/watching.hpp"

namespace recre::duel::theatre {
namespace {

// Where it is at each step, for two seconds.
std::vector<glm::vec3> courseOf(Matter matter, glm::vec3 at, glm::vec3 velocity, const Tableau& board) {
  const Arena arena(board);
  Body body{.at = at, .velocity = velocity, .matter = matter, .gyration = 0.03F};
  std::vector<glm::vec3> course;
  for (int steps = 0; steps < 120; ++steps) {
    step(body, arena);
    course.push_back(body.at);
  }
  return course;
}

float reboundOf(Matter matter) {
  const std::vector<glm::vec3> course = courseOf(matter, {0, 1, 0}, {}, bareBoard(8));
  const auto isLower = [](glm::vec3 left, glm::vec3 right) { return left.y < right.y; };
  return std::max_element(std::is_sorted_until(course.begin(), course.end(), std::not_fn(isLower)),
                          course.end() - 1, isLower)
      ->y;
}

TEST(Physics, StarsSpringEmbersBounceAndIceDoesNeither) {
  EXPECT_GT(reboundOf(Matter::Star), 0.6F);
  EXPECT_NEAR(reboundOf(Matter::Ember), 0.3F, 0.1F);
  EXPECT_LT(reboundOf(Matter::Ice), 0.1F);
}

TEST(Physics, IceSlidesFarWhereAnEmberStops) {
  EXPECT_GT(courseOf(Matter::Ice, {0, 0.05F, 0}, {2, 0, 0}, bareBoard(14)).back().x, 3);
  EXPECT_LT(courseOf(Matter::Ember, {0, 0.05F, 0}, {2, 0, 0}, bareBoard(14)).back().x, 0.7F);
}

TEST(Physics, TheFrameAndRaisedCellsStopWhatSlidesAndTheGroundWhatFalls) {
  Tableau board = bareBoard(6);
  EXPECT_LT(courseOf(Matter::Ice, {2, 0.05F, 0.5F}, {2, 0, 0}, board).back().x, 3);
  board.tiles[board.indexOf({4, 3})].isRaised = true;
  EXPECT_LT(courseOf(Matter::Ice, {0, 0.05F, 0.5F}, {2, 0, 0}, board).back().x, 1);
  EXPECT_NEAR(courseOf(Matter::Stone, {1.5F, 2, 0.5F}, {}, board).back().y, raisedHeight + 0.05F, 0.01F);
  EXPECT_NEAR(courseOf(Matter::Stone, {5, 2, 0}, {}, board).back().y, groundHeight + 0.05F, 0.01F);
}

// Counted on the prop itself, so that the picture and the throw cannot disagree.
int pipsOnTop(const glm::mat4& place) {
  const std::vector<PropModel>& props = shippedStagings()->props;
  const auto pips =
      std::find_if(props.begin(), props.end(), [](const PropModel& model) { return model.id == "pips"; });
  return static_cast<int>(std::count_if(pips->pieces.begin(), pips->pieces.end(), [&](const PropPiece& pip) {
    return (glm::mat3{place} * pip.at).y > 0.48F;
  }));
}

TEST(Dice, ComeToRestOnTheBoardShowingTheNumberThatWasDrawn) {
  Tableau board = rehearsalOf("die").before;
  for (const Cell raised : {Cell{3, 3}, Cell{1, 6}, Cell{6, 1}})
    board.tiles[board.indexOf(raised)].isRaised = true;
  for (uint32_t seed = 0; seed < 192; ++seed) {
    Random random(seed);
    const int value = 1 + static_cast<int>(seed % 6);
    const Cell at{static_cast<int8_t>(seed / 3 % 8), static_cast<int8_t>(seed / 24)};
    const Throw thrown = throwDie(board, at, static_cast<Side>(random.below(2)), value, random);
    EXPECT_EQ(pipsOnTop(thrown.steps.back()), value) << seed;
    EXPECT_GT(thrown.steps.back()[3].y, 0) << seed;
    EXPECT_GT(glm::determinant(thrown.steps.back()), 0.99F) << seed;
    EXPECT_LT(thrown.seconds(), 1.5F) << seed;
  }
}

TEST(Falls, TakeASorcererOffTheBoardAwayFromTheBlow) {
  for (uint32_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const Tableau board = bareBoard(6 + static_cast<int>(seed % 9));
    const auto anywhere = [&] {
      const auto x = static_cast<int8_t>(random.below(board.width));
      return Cell{x, static_cast<int8_t>(random.below(board.height))};
    };
    const Cell at = anywhere();
    const Cell blowFrom = anywhere();
    const glm::vec3 end = throwFigure(board, at, blowFrom, random).steps.back()[3];
    EXPECT_FALSE(Arena(board).isOverBoard(end)) << seed;
    EXPECT_GT(end.y, groundHeight) << seed;
    EXPECT_GE(glm::dot(end - placeOf(board, at), placeOf(board, at) - placeOf(board, blowFrom)), 0) << seed;
  }
}

}  // namespace
}  // namespace recre::duel::theatre
