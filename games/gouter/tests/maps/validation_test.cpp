#include <gmock/gmock.h>

#include "games/gouter/tests/maps/sample_folder.hpp"

namespace recre::gouter {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

std::vector<std::string> refusalsOf(const SampleFolder& folder) {
  const auto loaded = folder.load();
  EXPECT_FALSE(loaded.value);
  return told(loaded.report.errors);
}

Map servedFrom(const SampleFolder& folder) {
  auto loaded = folder.load();
  EXPECT_THAT(told(loaded.report.errors), IsEmpty());
  return std::move(loaded.value).value_or(Map{});
}

TEST(AMap, LoadsWithoutAWordWhenAllIsWell) {
  EXPECT_THAT(told(SampleFolder().load().report.advice), IsEmpty());
  const Map map = servedFrom({});
  EXPECT_EQ(map.terrain.at(20, 60), material::sponge);
  EXPECT_EQ(map.terrain.at(19, 60), material::empty);
  EXPECT_EQ(map.terrain.at(10, 90), material::plate);
  EXPECT_THAT(map.spawns, ElementsAre(Vec2{30, 30}, Vec2{100, 30}));
}

TEST(AMap, MayGiveAnyColourToAMaterial) {
  SampleFolder folder;
  folder.keys["materialPalette"] = R"({"#000": 0, "f2c46d": "4", "#8899AA": 255})";
  EXPECT_EQ(servedFrom(folder).terrain.at(20, 60), material::jelly);
}

TEST(AMap, IsRefusedForAStrayColourWithItsFirstPlace) {
  SampleFolder folder;
  paintBox(folder.mask, {41, 67, 3, 2}, rgb(0xF2C46E));
  EXPECT_THAT(refusalsOf(folder),
              ElementsAre("stray-color terrain.png color=#F2C46E x=41 y=67 count=6 nearest=#F2C46D"));
}

TEST(AMap, NamesOnlyAFewOfItsManyStrayColours) {
  SampleFolder folder;
  for (int x = 0; x < 100; ++x) folder.mask.set(x, 0, rgb(0x100000 + x));
  const auto refusals = refusalsOf(folder);
  ASSERT_EQ(refusals.size(), 9U);
  EXPECT_EQ(refusals.back(), "more-strays terrain.png count=92");
}

TEST(AMap, IsEmptyWhereItIsTransparentWhateverTheColour) {
  SampleFolder folder;
  folder.mask.set(50, 70, rgb(0xF2C46D, 0));
  folder.mask.set(51, 70, rgb(0x123456, 127));
  folder.mask.set(52, 70, rgb(0xF2C46D, 128));
  const Terrain terrain = servedFrom(folder).terrain;
  EXPECT_FALSE(terrain.isSolid(50, 70));
  EXPECT_FALSE(terrain.isSolid(51, 70));
  EXPECT_TRUE(terrain.isSolid(52, 70));
}

TEST(AMap, IsRefusedWithoutAPlateAndForThatAlone) {
  SampleFolder folder;
  paintBox(folder.mask, {10, 90, 108, 4}, SampleFolder::sponge);
  EXPECT_THAT(refusalsOf(folder), ElementsAre("no-plate terrain.png"));
}

TEST(AMap, IsRefusedForEachBadSpawnAndABadCherry) {
  SampleFolder folder;
  folder.keys["spawns"] = "[[30, 59], [30, 60], [5, 30], [128, 30]]";
  folder.keys["cherrySpawn"] = "[64, 70]";
  EXPECT_THAT(refusalsOf(folder), ElementsAre("spawn-buried map.json spawns[1] x=30 y=60",
                                              "spawn-over-void map.json spawns[2] x=5 y=30",
                                              "spawn-outside map.json spawns[3] x=128 y=30",
                                              "cherry-buried map.json cherrySpawn x=64 y=70"));
}

TEST(AMap, IsRefusedWhenItsPictureIsNotOfItsSize) {
  SampleFolder folder;
  folder.keys["size"] = "[128, 64]";
  EXPECT_THAT(refusalsOf(folder), ElementsAre("wrong-map-size terrain.png found=128×100 expected=128×64"));
}

TEST(AMap, TellsTheFaultsOfAllItsFilesAtOnce) {
  SampleFolder folder;
  folder.keys["materialPalette"] = R"({"#000000": 0, "#000": 1, "red": 1, "#111111": 9})";
  folder.keys["items"] = R"({"interval": [9, 3]})";
  folder.keys["modifiers"] = R"(["wnd"])";
  folder.files = {{"terrain.png", std::nullopt}, {"background.png", "\xFF\xD8\xFF a JPEG"}};
  EXPECT_THAT(refusalsOf(folder),
              ElementsAre(StartsWith("color-twice"), StartsWith("not-color"), StartsWith("no-such-material"),
                          "interval-backwards map.json items.interval", StartsWith("misspelt-word"),
                          "unreadable terrain.png", "not-png background.png"));
}

TEST(AMap, FromALaterVersionIsRefusedForThatAlone) {
  SampleFolder folder;
  folder.keys["format"] = "2";
  folder.keys["spawns"] = R"("anywhere")";
  EXPECT_THAT(refusalsOf(folder), ElementsAre(StartsWith("newer-format")));
}

TEST(AMap, IsRefusedWhenDitheredAllOver) {
  SampleFolder folder;
  folder.keys["size"] = "[400, 400]";
  folder.mask = Image(400, 400);
  for (size_t index = 0; index < folder.mask.pixels.size(); index += 2)
    folder.mask.pixels[index] = SampleFolder::plate;
  EXPECT_THAT(refusalsOf(folder), ElementsAre("too-intricate terrain.png found=160000 max=150000"));
}

TEST(ALoosePiece, FallsBeforeTheRoundWithAdvice) {
  SampleFolder folder;
  paintBox(folder.mask, {40, 20, 10, 5}, SampleFolder::sponge);
  EXPECT_THAT(told(folder.load().report.advice), ElementsAre("loose-piece terrain.png x=40 y=20 count=50"));
  const Terrain terrain = servedFrom(folder).terrain;
  EXPECT_FALSE(terrain.isSolid(40, 20));
  EXPECT_TRUE(terrain.isSolid(40, 55));
}

TEST(ALoosePiece, IsNoGroundForASpawn) {
  SampleFolder folder;
  paintBox(folder.mask, {0, 50, 8, 5}, SampleFolder::sponge);
  folder.keys["spawns"] = "[[4, 30]]";
  EXPECT_THAT(refusalsOf(folder), ElementsAre(StartsWith("spawn-over-void")));
}

TEST(Advice, WarnsOfALowCeilingAndOfCustardThatDrownsAll) {
  SampleFolder folder;
  paintBox(folder.mask, {20, 20, 20, 5}, SampleFolder::plate);
  folder.keys["custard"] = R"({"startY": 80, "speed": 0.2, "finalRushSpeed": 1})";
  folder.keys["spawns"] = "[[30, 40], [12, 40]]";
  EXPECT_THAT(told(folder.load().report.advice),
              ElementsAre(StartsWith("spawn-cramped"), StartsWith("spawn-over-custard"),
                          "custard-drowns-all map.json custard"));
}

TEST(Items, ThatTheWeightsLeaveOutNeverDrop) {
  SampleFolder folder;
  folder.keys["items"] = R"({"weights": {"whisk": 4}})";
  const ItemDrops items = servedFrom(folder).items;
  EXPECT_EQ(items.candle + items.smarties, 0);
  EXPECT_EQ(items.whisk, 4);
}

}  // namespace
}  // namespace recre::gouter
