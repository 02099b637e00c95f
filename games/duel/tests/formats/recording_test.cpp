#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/tests/support/problems.hpp"
#include "games/duel/formats/coordinates.hpp"
#include "games/duel/formats/recording_format.hpp"
#include "games/duel/tests/support/shipped.hpp"
#include "games/duel/tests/support/trial.hpp"

namespace recre::duel {
namespace {

Match matchInProgress() {
  Match match(trialContent(), Settings{.sorcerers = 2, .seed = 9});
  Random random(2);
  Events events;
  while (match.roundNumber() < 2 || match.observe(Side::Rubis).known.turn < 3) {
    Move move = NextRound{};
    if (match.phase() == Phase::Draft) move = Recruit{match.recruitable().back()};
    if (match.phase() == Phase::Round) move = randomDecision(match.observe(match.toPlay()).known, random);
    if (match.play(move, events)) throw std::runtime_error("a legal move was refused");
  }
  return match;
}

TEST(Cells, AreNamedFromTheSouthWest) {
  EXPECT_EQ(nameOf({0, 7}, 8), "a1");
  EXPECT_EQ(cellNamed("n14", 14), (Cell{13, 0}));
  for (const char* name : {"", "a", "a0", "a9", "i1", "a01"}) EXPECT_EQ(cellNamed(name, 8), std::nullopt);
}

TEST(Recordings, BringAMatchBackWithItsOwnCards) {
  const Match match = matchInProgress();
  const std::string text = writeRecording(match);
  const Match again = valueOf(readRecording({"match.json", text}));
  EXPECT_EQ(again.hash(), match.hash());
  EXPECT_TRUE(again.moves() == match.moves());
  EXPECT_TRUE(again.content().findCard("zap"));
  EXPECT_EQ(writeRecording(again), text);
}

TEST(Recordings, OfFormatOneStillOpenWhateverTheCardsHaveBecome) {
  const Match match =
      valueOf(readRecording(platform::readFile("games/duel/tests/fixtures/recording_format_1.json")));
  EXPECT_EQ(match.phase(), Phase::Over);
  EXPECT_EQ(match.hash(), "b9ab5ad4415155d5");
}

TEST(Recordings, ThatAreSpoiltAreRefusedWithThePlaceAndTheCause) {
  const std::string text = writeRecording(matchInProgress());
  const std::vector<std::array<std::string, 3>> cases = {
      {R"("format":1)", R"("format":2)", "format: newer-format"},
      {R"("rules":1)", R"("rules":2)", "rules: newer-rules"},
      {R"("sorcerers":2)", R"("sorcerers":4)", "settings: refused"},
      {R"("moves":[)", R"("moves":[["end"],)", "moves[0]: refused"},
      {R"("moves":[)", R"("moves":[["walk",0,"z9"],)", "moves[0][2]: not-cell"},
      {R"("moves":[)", R"("moves":[["play",0],)", "moves[0][2]: missing"},
      {R"("turns":10)", R"("turns":0)", "content.numbers.turns: out-of-range"},
      {R"("hash":")", R"("hash":"0)", "hash: diverged"}};
  for (const auto& [from, to, expected] : cases) {
    const Loaded<Match> loaded = readRecording({"match.json", replaced(text, from, to)});
    EXPECT_FALSE(loaded.value);
    EXPECT_THAT(summaries(loaded.report.errors), testing::Contains(expected));
  }
}

}  // namespace
}  // namespace recre::duel
