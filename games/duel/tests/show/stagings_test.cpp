#include <gmock/gmock.h>

#include "games/duel/tests/show/watching.hpp"

namespace recre::duel::theatre {
namespace {

using testing::HasSubstr;

std::string summaryOf(const std::vector<Problem>& problems) {
  std::string summary;
  for (const Problem& problem : problems)
    summary += problem.file + " " + problem.path + " " + problem.code + "\n";
  return summary;
}

// The files of format 1 that the tests keep, with one piece of text changed.
Loaded<Stagings> fixtureWith(const std::string& before, const std::string& after) {
  return readStagings([&](const std::string& path) {
    std::string text = platform::openFolder("games/duel/tests/fixtures/show_format_1")(path).bytes.value();
    if (const size_t at = text.find(before); at != std::string::npos) text.replace(at, before.size(), after);
    return DataFile{path, text};
  });
}

TEST(Stagings, GiveEveryCardItsOwnWithoutAWordOfAdvice) {
  const Loaded<Stagings> loaded = readStagings(shippedFolder());
  ASSERT_EQ(summaryOf(loaded.report.errors) + summaryOf(loaded.report.advice), "");
  const auto& stagings = loaded.value.value()->cards;
  EXPECT_EQ(stagings.size(), shippedContent()->cards.size());
  for (const Card& card : shippedContent()->cards) {
    ASSERT_TRUE(stagings.contains(card.id)) << card.id;
    const CardStaging& staging = stagings.at(card.id);
    const bool waits = card.family == Family::Trap || card.family == Family::Reaction || card.isOmen;
    EXPECT_EQ(!staging.setting.empty(), waits) << card.id;
    // Colours and timings apart.
    for (const auto& [id, other] : stagings)
      EXPECT_TRUE(id == card.id || other.spell.parts != staging.spell.parts || other.move != staging.move)
          << id;
  }
}

TEST(Stagings, OfFormatOneStillLoad) {
  const Loaded<Stagings> loaded = fixtureWith("", "");
  ASSERT_EQ(summaryOf(loaded.report.errors) + summaryOf(loaded.report.advice), "");
  const std::vector<Part>& parts = loaded.value.value()->cards.at("spark").spell.parts;
  ASSERT_EQ(parts.size(), 4);
  EXPECT_EQ(loaded.value.value()->propOf(std::get<Thing>(parts[0].kind).bit)->id, "arrow");
  // A shared part keeps its fields, its delay is added to, and its scale multiplied.
  EXPECT_EQ(std::get<Spray>(parts[1].kind).count, 9);
  EXPECT_FLOAT_EQ(parts[1].delay, 0.3F);
  EXPECT_FLOAT_EQ(parts[1].scale, 6);
  EXPECT_EQ(parts[2].on, Anchor::Area);
}

TEST(Stagings, ThatAreBadAreRefusedWithTheirPlaceAndCause) {
  const std::vector<std::array<std::string, 3>> faults = {
      {R"("use": "pop")", R"("use": "popp")", "stagings.json cards.spark.parts[1].use misspelt-word"},
      {R"("of": "arrow")", R"("of": "teapot")", "stagings.json cards.spark.parts[0].of unknown-word"},
      {R"("count": 9)", R"("count": 9000)", "stagings.json parts.sparks[0].count out-of-range"},
      {R"("on": "area")", R"("on": "here")", "stagings.json cards.spark.parts[1].on"},
      {R"("#ffeedd")", R"("#ffeezz")", "stagings.json cards.spark.parts[0].colors[1] not-color"},
      {R"("size": [0, 1])", R"("size": [])", "stagings.json cards.spark.parts[0].size empty-list"},
      {R"("ritual")", R"("rite")", "stagings.json events.ritual missing"},
      {R"([0.1, 0.5])", R"([0.1])", "props.json props.arrow.pieces[0].points[1] too-few"},
      {R"("pips")", R"("dots")", "props.json props.pips missing"},
      {R"("format": 1)", R"("format": 2)", "newer-format"}};
  for (const auto& [before, after, problem] : faults) {
    const Loaded<Stagings> loaded = fixtureWith(before, after);
    EXPECT_FALSE(loaded.value) << after;
    EXPECT_EQ(loaded.report.errors.size(), 1) << summaryOf(loaded.report.errors);
    EXPECT_THAT(summaryOf(loaded.report.errors), HasSubstr(problem));
  }
}

TEST(Tracks, PassThroughTheirKeysAndNeverOvershoot) {
  const Track track{{0, 1, 1, 0.2F, 5}};
  EXPECT_FLOAT_EQ(track.at(0.75F), 0.2F);
  EXPECT_FLOAT_EQ(track.at(0.4F), 1);
  EXPECT_FLOAT_EQ(track.at(2), 5);
  for (int step = 50; step <= 100; ++step) EXPECT_GE(track.at(static_cast<float>(step) / 100), 0.1999F);
}

}  // namespace
}  // namespace recre::duel::theatre
