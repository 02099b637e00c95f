#include "games/gouter/formats/content.hpp"

#include "engine/platform/files.hpp"
#include "games/gouter/rules/tuning.hpp"
#include "games/gouter/tests/sim/table.hpp"

namespace recre::gouter {
namespace {

// The shipped data, with one passage of one file rewritten.
Report reportWith(const std::string& file, const std::string& before, const std::string& after) {
  const DataFolder shipped = platform::openFolder("games/gouter/data");
  return loadContent([&](const std::string& path) {
           DataFile found = shipped(path);
           if (path == file && found.bytes)
             found.bytes->replace(found.bytes->find(before), before.size(), after);
           return found;
         })
      .report;
}

std::string firstErrorOf(const Report& report) {
  return report.ok() ? "" : report.errors[0].path + " " + report.errors[0].code;
}

TEST(Content, AsShippedLoadsWithoutAdviceFromTheFilesItLists) {
  const DataFolder shipped = platform::openFolder("games/gouter/data");
  std::vector<std::string> asked;
  const Report report = loadContent([&](const std::string& path) {
                          asked.push_back(path);
                          return shipped(path);
                        }).report;
  EXPECT_EQ(firstErrorOf(report), "");
  EXPECT_TRUE(report.advice.empty());
  EXPECT_EQ(asked, contentFiles());
}

TEST(Content, WithoutGentleBotsOpensAndHasBothLevelsPlayAlike) {
  const Loaded<Content> old = loadContent(platform::openFolder("games/gouter/tests/fixtures/data_format_1"));
  EXPECT_TRUE(old.report.advice.empty());
  const Tuning& tuning = *old.value.value().tuning;
  EXPECT_EQ(&tuning.skillOf(BotLevel::Gentle), &tuning.skillOf(BotLevel::Tough));
  EXPECT_FALSE(tuning.bots.breathers);
}

TEST(Content, OfFormat1KeepsItsGentleBots) {
  const DataFolder fixtures = platform::openFolder("games/gouter/tests/fixtures");
  const Loaded<Content> old = loadContent([&](const std::string& path) {
    return fixtures((path == "tuning.json" ? "data_format_1_gentle/" : "data_format_1/") + path);
  });
  EXPECT_TRUE(old.report.advice.empty());
  const BotTuning& gentle = old.value.value().tuning->skillOf(BotLevel::Gentle);
  EXPECT_EQ(gentle.aimError, 0.35);
  EXPECT_EQ(gentle.breathers.value().apart.max, 3.5);
}

TEST(Content, IsRefusedWithThePlaceAndTheCause) {
  EXPECT_EQ(firstErrorOf(reportWith("tuning.json", "\"gravity\": ", "\"gravity\": -")),
            "movement.gravity out-of-range");
  EXPECT_EQ(firstErrorOf(reportWith("characters/le-chat/character.json", "\"paw\"", "\"claw\"")),
            "kit.paw missing");
  EXPECT_EQ(firstErrorOf(reportWith("materials.json", "\"id\": 2,", "\"id\": 1,")),
            "materials[1].id material-twice");
  EXPECT_EQ(firstErrorOf(reportWith("materials.json", "\"id\": 7,", "\"id\": 70,")),
            "materials material-needed");
}

}  // namespace
}  // namespace recre::gouter
