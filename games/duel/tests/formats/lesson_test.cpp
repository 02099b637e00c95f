#include <algorithm>
#include <map>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/platform/files.hpp"
#include "engine/tests/support/problems.hpp"
#include "games/duel/formats/lesson_format.hpp"
#include "games/duel/tests/support/shipped.hpp"

namespace recre::duel {
namespace {

DataFile shippedLesson() { return shippedFolder()(std::string(lessonFile)); }

Content retunedBeyondReason() {
  Content content = *shippedContent();
  for (Card& card : content.cards) {
    card.cost = 6;
    for (Aim& aim : card.aims) aim.range = 1;
    for (Effect& effect : card.spell.effects) effect.amount = 10;
  }
  for (Profile& profile : content.profiles) {
    profile.life = profile.stride = 1;
    profile.talent.defence = 5;
    std::reverse(profile.deck.begin(), profile.deck.end());
  }
  return content;
}

// What the guide's texts say of each step.
TEST(GuidedDuel, HappensAsItIsToldHoweverTheCardsAndSorcerersAreRetuned) {
  const Lesson lesson = valueOf(readLesson(shippedLesson(), retunedBeyondReason()));
  Round round = startRound(*lesson.content, lesson.opening);
  std::map<std::string, Round> after;
  for (auto [step, decision] : lesson.script) {
    if (auto* play = std::get_if<Play>(&decision)) {
      play->discards = spareCards(round, play->piece, play->card, play->discards.size());
    }
    Events events;
    ASSERT_EQ(decide(round, decision, events), std::nullopt) << step;
    after[step] = round;
  }
  EXPECT_EQ(after["cast"].pointsOf(Side::Rubis), 0);
  EXPECT_EQ(after["reserve"].pointsOf(Side::Rubis), 1);
  EXPECT_EQ(after["reserve"].pieces[1].life - after["shot-at"].pieces[1].life, 1);
  EXPECT_EQ(after["trap"].traps[0].threshold, 4);
  EXPECT_TRUE(after["wait"].pieces[2].stands() && !after["reflected"].pieces[2].stands());
  EXPECT_TRUE(after["caught"].pieces[3].is(Status::Stunned));
  EXPECT_EQ(round.outcome, (Outcome{Side::Rubis, Victory::Ritual}));
}

TEST(GuidedDuel, OfFormatOneStillOpensWhole) {
  const Lesson lesson = flawless(
      readLesson(platform::readFile("games/duel/tests/fixtures/lesson_format_1.json"), *shippedContent()));
  EXPECT_EQ(lesson.opening.size, 6);
  ASSERT_EQ(lesson.opening.pieces.size(), 4U);
  EXPECT_EQ(lesson.content->profile(lesson.opening.pieces.front().figure).life, 10);
  ASSERT_EQ(lesson.script.size(), 21U);
  EXPECT_EQ(lesson.script.back().step, "ritual");
}

TEST(GuidedDuel, IsRefusedAtTheFirstStepThatCannotBePlayed) {
  const std::vector<std::array<std::string, 3>> cases = {
      {R"(["walk", 0, "a3"])", R"(["walk", 0, "b5"])", "steps.walk[0]: refused"},
      {R"(["walk", 0, "c6"])", R"(["walk", 0, "b6"])", "steps: not-won"},
      {R"("at": "e1")", R"("at": "b1")", "opening.pieces[1].at: cell-taken"}};
  for (const auto& [from, to, expected] : cases) {
    const DataFile spoilt = {"lesson.json", replaced(shippedLesson().bytes.value_or(""), from, to)};
    EXPECT_THAT(summaries(readLesson(spoilt, *shippedContent()).report.errors),
                testing::ElementsAre(expected));
  }
}

}  // namespace
}  // namespace recre::duel
