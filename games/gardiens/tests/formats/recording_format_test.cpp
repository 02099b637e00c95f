#include "games/gardiens/formats/recording_format.hpp"

#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/tests/support/problems.hpp"
#include "games/gardiens/tests/support/shipped.hpp"

namespace recre::gardiens {
namespace {

using testing::ElementsAre;

// A whole game with every guardian, every monster and every kind of decision.
std::string fixture() {
  return platform::readFile("games/gardiens/tests/fixtures/recording_format_1.json").bytes.value();
}

Replayed replayOf(const std::string& text) {
  const RecordingFile file = valueOf(readRecording({"game.json", text}));
  return replay(file.scenario.setup, file.recording);
}

std::vector<std::string> errorsWith(const std::string& from, const std::string& to) {
  return summaries(readRecording({"game.json", replaced(fixture(), from, to)}).report.errors);
}

TEST(ARecording, OfFormatOneStillReplaysToItsPinnedHash) {
  const Replayed replayed = replayOf(fixture());
  EXPECT_EQ(replayed.divergedAt, std::nullopt);
  EXPECT_EQ(hashOf(replayed.played.game()), "4a97c753cb2168ce");

  std::set<size_t> kinds;
  for (const TimedDecision& timed : replayed.played.recording().decisions)
    kinds.insert(timed.decision.index());
  EXPECT_EQ(kinds.size(), decisionNames.size());
}

TEST(ARecording, IsWrittenBackAsItWasRead) {
  const RecordingFile file = valueOf(readRecording({"game.json", fixture()}));
  const std::string written = writeRecording(file.scenario, file.recording);
  const RecordingFile again = valueOf(readRecording({"game.json", written}));
  EXPECT_EQ(writeRecording(again.scenario, again.recording), written);
  EXPECT_EQ(replayOf(written).divergedAt, std::nullopt);
}

TEST(ARecording, TakesWithoutAdviceWhatPagesAndServersAdd) {
  const std::string label =
      R"({"id":"a1B2","date":"2026-10-02T08:00:00Z","pseudo":"Zoé","navigateur":"Safari",
                                "essai":true,"privee":true,"cle":"0123-abcd",)";
  const auto read = readRecording({"game.json", label + fixture().substr(1)});
  EXPECT_THAT(summaries(read.report.advice), testing::IsEmpty());
  const RecordingLabel found = valueOf(read).label;
  EXPECT_THAT((std::array{found.id, found.date, found.nickname, found.browser, found.uploadKey}),
              ElementsAre("a1B2", "2026-10-02T08:00:00Z", "Zoé", "Safari", "0123-abcd"));
  EXPECT_TRUE(found.isTrial && found.isPrivate);
}

TEST(ARecording, OfNewerRulesCanBeTriedWithAdvice) {
  const auto read = readRecording({"game.json", replaced(fixture(), R"("regles":1)", R"("regles":99)")},
                                  NewerRules::TryWithAdvice);
  EXPECT_THAT(summaries(read.report.advice), ElementsAre("regles: newer-rules"));
  EXPECT_EQ(valueOf(read).scenario.setup->rules, rulesVersion);
}

TEST(AReplay, DivergesWhenASeedANumberOrADecisionWasAltered) {
  EXPECT_TRUE(replayOf(replaced(fixture(), R"("graine":7,"pas")", R"("graine":8,"pas")")).divergedAt);
  EXPECT_TRUE(replayOf(replaced(fixture(), R"("pv":50)", R"("pv":51)")).divergedAt);
  EXPECT_EQ(replayOf(replaced(fixture(), R"([0,"construire",0,)", R"([0,"construire",50,)")).divergedAt, 0);
}

TEST(AReplay, DivergesWhenTheGameEndsBeforeItsRecordingOrMissesACheck) {
  const RecordingFile file = valueOf(readRecording({"game.json", fixture()}));
  Recording longer = file.recording;
  longer.steps += 100;
  EXPECT_EQ(replay(file.scenario.setup, longer).divergedAt, file.recording.steps);
  Recording unchecked = file.recording;
  unchecked.checks.pop_back();
  EXPECT_TRUE(replay(file.scenario.setup, unchecked).divergedAt);
}

TEST(ARecording, CutBeforeItsLastWaveGivesThatWaveToPlayAgain) {
  const RecordingFile file = valueOf(readRecording({"game.json", fixture()}));
  const Replayed whole = replay(file.scenario.setup, file.recording);
  const Replayed retry = replay(file.scenario.setup, beforeLastWave(file.recording));
  EXPECT_EQ(retry.divergedAt, std::nullopt);
  EXPECT_EQ(retry.played.game().phase, Phase::Preparing);
  EXPECT_EQ(retry.played.game().wavesHeld, whole.played.game().wavesHeld);
}

TEST(ABrokenRecording, NamesThePlaceAndTheCause) {
  EXPECT_THAT(errorsWith(R"({"format":1,"regles")", R"({"format":3,"regles")"),
              ElementsAre("format: newer-format"));
  EXPECT_THAT(errorsWith(R"("regles":1)", R"("regles":2)"), ElementsAre("regles: newer-rules"));
  EXPECT_THAT(errorsWith(R"([0,"construire",0,)", R"([0,"detruire",0,)"),
              ElementsAre("decisions[0][1]: unknown-word"));
  EXPECT_THAT(errorsWith(R"([0,"lancerVague"])", R"([0,"vendre"])"),
              ElementsAre(testing::EndsWith("[2]: missing")));
  EXPECT_THAT(errorsWith(R"([0,"lancerVague"])", R"([0,"lancerVague",3])"),
              ElementsAre(testing::EndsWith("]: too-many")));
  EXPECT_THAT(errorsWith(R"([0,"construire",0,)", R"([5,"construire",0,)"),
              ElementsAre("decisions[1][0]: step-out-of-order"));
  EXPECT_THAT(summaries(readRecording(shippedFolder()(levelPath("monde1-1"))).report.errors),
              ElementsAre(": not-a-recording"));
}

}  // namespace
}  // namespace recre::gardiens
