#include "engine/search/conformance.hpp"

#include <gtest/gtest.h>

#include "engine/tests/search/toy_games.hpp"

namespace recre::search {
namespace {

std::string_view promiseBrokenBy(Flaw flaw) {
  const Guess game{flaw};
  const Probes<Guess> probes{
      .anyMove = [](const Guess::State&, Random& random) { return random.below(8) - 2; },
      .changeSecrets =
          [](Guess::State& state, Player player, Random& random) {
            if (player == 0 && !Guess::wasTried(state.tried, state.secret))
              state.secret = Guess::drawSecret(state.tried, random);
          },
      .maxMoves = 10};
  for (uint32_t seed = 0; seed < 10; ++seed) {
    if (const auto breach = Conformance(game, probes, seed).firstBreach({.secret = 1, .tries = 2}))
      return breach->promise;
  }
  return "";
}

TEST(Conformance, PassesASoundGame) { EXPECT_EQ(promiseBrokenBy(Flaw::None), ""); }

TEST(Conformance, CatchesALeak) {
  EXPECT_EQ(promiseBrokenBy(Flaw::ShowsTheSecret), "observations leak nothing");
  EXPECT_EQ(promiseBrokenBy(Flaw::ListsBySecret), "legal moves leak nothing");
}

TEST(Conformance, CatchesAListThatDisagreesWithTheRules) {
  EXPECT_EQ(promiseBrokenBy(Flaw::ListsTwice), "each move is listed once");
  EXPECT_EQ(promiseBrokenBy(Flaw::RefusesALegalMove), "legal moves apply");
  EXPECT_EQ(promiseBrokenBy(Flaw::TakesAnyMove), "other moves are refused");
  EXPECT_EQ(promiseBrokenBy(Flaw::ListsAfterTheEnd), "there are moves until the game is over");
  EXPECT_EQ(promiseBrokenBy(Flaw::NeverEnds), "every game ends");
}

TEST(Conformance, CatchesAStateThatIsNotAPlainValue) {
  EXPECT_EQ(promiseBrokenBy(Flaw::RefusalCostsATry), "a refused move changes nothing");
  EXPECT_EQ(promiseBrokenBy(Flaw::SharesMemory), "copies are independent");
  EXPECT_EQ(promiseBrokenBy(Flaw::KeepsChanceOutside), "a move repeats");
  EXPECT_EQ(promiseBrokenBy(Flaw::SampleForgets), "a sample fits its observation");
}

}  // namespace
}  // namespace recre::search
