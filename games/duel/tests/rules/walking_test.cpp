#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "games/duel/rules/offers.hpp"
#include "games/duel/rules/stats.hpp"
#include "games/duel/tests/support/trial.hpp"

namespace recre::duel {
namespace {

using testing::ElementsAre;

Preview walkPreview(const Trial& trial, const std::string& from, const std::string& to) {
  return previewOf(trial.seenBy(Side::Rubis), Walk{trial.idOn(from), at(to)});
}

TEST(Walking, CostsOnePointForTheWholeStrideDiagonalsIncluded) {
  Trial trial;
  EXPECT_EQ(trial.tryWalk("b2", "e2"), Refusal::TooFar);
  trial.walk("b2", "d4");
  EXPECT_EQ(trial.points(), 5);
  EXPECT_EQ(trial.told<Moved>().size(), 2);
}

TEST(Walking, CrossesNeitherPiecesNorChasms) {
  Trial trial({.rubis = {"a1", "a2"}, .myrtille = {"b2"}});
  trial.tile("b1").terrain = Terrain::Chasm;
  EXPECT_EQ(trial.tryWalk("a1", "a2"), Refusal::Occupied);
  EXPECT_EQ(trial.tryWalk("a1", "b1"), Refusal::Chasm);
  for (const char* beyond : {"a3", "c3", "c1"}) EXPECT_EQ(trial.tryWalk("a1", beyond), Refusal::TooFar);
}

TEST(Walking, TakesTheCheapestPathAndThenTheSafest) {
  Trial trial;
  EXPECT_THAT(walkPreview(trial, "b2", "b4").path, ElementsAre(at("b3"), at("b4")));
  trial.tile("b3").terrain = Terrain::Fire;
  trial.tile("a3").isRaised = true;
  EXPECT_THAT(walkPreview(trial, "b2", "b4").path, ElementsAre(at("c3"), at("b4")));
  trial.tile("c3").isRaised = true;
  EXPECT_THAT(walkPreview(trial, "b2", "b4").path, ElementsAre(at("b3"), at("b4")));
}

TEST(Flying, PassesOverEverythingButMeetsWhatItLandsOn) {
  Trial trial({.rubis = {"a1", "b2"}, .talent = R"("flies": true)"});
  trial.trap("b3");
  trial.tile("c3").terrain = Terrain::Fire;
  trial.walk("a1", "c3");
  EXPECT_TRUE(trial.told<DieRolled>().empty());
  EXPECT_EQ(trial.life("c3"), 9);
}

TEST(RaisedCell, CostsEitherSideOneMorePointFromBelowOnly) {
  Trial trial({.points = 2});
  trial.cast("b2", "raise", {"b4"});
  trial.tile("c5").isRaised = true;
  EXPECT_EQ(walkPreview(trial, "b2", "b4").cost, 2);
  EXPECT_EQ(trial.tryWalk("b2", "b4"), Refusal::NotEnoughPoints);
  trial.endTurns();
  trial.walk("b6", "b4");
  EXPECT_EQ(trial.points(), 1);
  trial.walk("b4", "c5");
  EXPECT_EQ(trial.points(), 0);
}

TEST(RaisedCell, GivesAnyOccupantOneDefence) {
  Trial trial;
  trial.cast("b2", "raise", {"b6"});
  trial.cast("b2", "zap", {"b6"});
  EXPECT_EQ(trial.life("b6"), 8);
  trial.cast("b2", "raise", {"a2"});
  trial.cast("b2", "wolf", {"a2"});
  EXPECT_EQ(defenceOf(trial.round, trial.on("a2")), 1);
}

TEST(RaisedCell, GivesTwoRangeToAttacksAloneAndSeesOverNothing) {
  Trial trial({.rubis = {"b1"}, .myrtille = {"b7", "h7", "g6"}});
  EXPECT_EQ(trial.tryCast("b1", "zap", {"b7"}), Refusal::OutOfRange);
  trial.cast("b1", "raise", {"b1"});
  EXPECT_EQ(trial.tryCast("b1", "shove", {"b7"}), Refusal::OutOfRange);
  EXPECT_EQ(trial.tryCast("b1", "zap", {"h7"}), Refusal::NoSight);
  EXPECT_EQ(trial.tryCast("b1", "zap", {"b7"}), std::nullopt);
}

TEST(RaisedCell, AddsTwoCellsToAWalkFromItForTheSameCost) {
  Trial trial;
  trial.tile("b2").isRaised = true;
  EXPECT_EQ(trial.tryWalk("b2", "g2"), Refusal::TooFar);
  EXPECT_EQ(trial.tryCast("b2", "blink", {"g2"}), Refusal::OutOfRange);
  trial.walk("b2", "f2");
  EXPECT_EQ(trial.points(), 5);
}

TEST(RaisedCell, OutlastsTimeTerrainAndItsCasterButNotADispel) {
  for (const std::string terrain : {"fire", "water", "ice"}) {
    Trial trial({.rubis = {"b2", "c2"},
                 .spell = aimed("hindrance", "cell",
                                R"({"do": "cover", "amount": 1, "terrain": ")" + terrain + "\"}")});
    trial.cast("b2", "raise", {"a4"});
    trial.cast("b2", "spell", {"a4"});
    trial.on("b2").life = 1;
    trial.endTurns();
    trial.cast("b6", "zap", {"b2"});
    trial.endTurns(9);
    EXPECT_TRUE(trial.tile("a4").isRaised);
    trial.cast("c2", "dispel", {"a4"});
    EXPECT_FALSE(trial.tile("a4").isRaised);
  }
}

TEST(Chasm, NeverOpensUnderARaisedCellASiteOrAPiece) {
  Trial trial(
      {.myrtille = {"b5"},
       .spell = aimed("hindrance", "cell", R"({"do": "cover", "terrain": "chasm", "amount": 2, "to": "all"})",
                      R"("area": {"shape": "cross"})")});
  trial.tile("a4").isRaised = true;
  EXPECT_EQ(trial.tryCast("b2", "spell", {"a4"}), Refusal::CannotSink);
  trial.cast("b2", "spell", {"b4"});
  for (const char* cell : {"b4", "b3"}) EXPECT_EQ(trial.tile(cell).terrain, Terrain::Chasm);
  for (const char* cell : {"a4", "c4", "b5"}) EXPECT_EQ(trial.tile(cell).terrain, Terrain::None);
  EXPECT_EQ(trial.tryCast("b2", "raise", {"b4"}), Refusal::Chasm);
}

TEST(Terrain, FireHurtsOnEnteringAndAsTheTurnEndsUnlessAtHome) {
  Trial trial({.rubis = {"b2", "g2"}, .talent = R"("home": "fire")"});
  trial.tile("b3").terrain = trial.tile("g3").terrain = Terrain::Fire;
  trial.walk("b2", "b3");
  trial.walk("g2", "g3");
  EXPECT_EQ(trial.life("g3"), 9);
  trial.endTurns();
  EXPECT_EQ(trial.life("g3"), 8);
  EXPECT_EQ(trial.life("b3"), 10);
}

TEST(Terrain, WaterTakesTwoCellsOfAWalkAndPutsOutABurn) {
  Trial trial;
  trial.tile("b4").terrain = Terrain::Water;
  EXPECT_EQ(trial.tryWalk("b2", "b4"), Refusal::TooFar);
  trial.walk("b2", "b3");
  trial.afflict("b3", Status::Burning, 2);
  trial.afflict("b3", Status::Chilled, 2);
  trial.walk("b3", "b4");
  EXPECT_FALSE(trial.on("b4").is(Status::Burning));
}

TEST(Terrain, IceCarriesAWalkerAcrossOrUpToAnObstacle) {
  Trial trial({.myrtille = {"g2"}});
  for (const char* cell : {"b3", "b4", "c2", "d2", "e2", "f2"}) trial.tile(cell).terrain = Terrain::Ice;
  EXPECT_THAT(walkPreview(trial, "b2", "b5").path, ElementsAre(at("b3"), at("b4"), at("b5")));
  EXPECT_EQ(trial.tryWalk("b2", "b3"), Refusal::TooFar);
  trial.walk("b2", "f2");
  EXPECT_EQ(trial.told<Moved>().back().gait, Gait::Slide);
}

TEST(Terrain, BramblesHurtAndEndAWalkAndSporesPoison) {
  Trial trial;
  trial.tile("c3").terrain = Terrain::Brambles;
  trial.tile("c4").terrain = Terrain::Spores;
  EXPECT_EQ(trial.tryWalk("b2", "d4"), Refusal::TooFar);
  trial.walk("b2", "c3");
  EXPECT_EQ(trial.life("c3"), 9);
  trial.walk("c3", "c4");
  EXPECT_EQ(trial.on("c4").amountOf(Status::Poisoned), 2);
}

TEST(Terrain, LastsItsTurnsAndFireMeltsIceAndBoilsWater) {
  Trial trial(
      {.spell = aimed("hindrance", "cell", R"({"do": "cover", "terrain": "fire", "amount": 2, "to": "all"})",
                      R"("area": {"shape": "wall"})")});
  trial.tile("a4").terrain = Terrain::Ice;
  trial.tile("c4").terrain = Terrain::Water;
  trial.cast("b2", "spell", {"b4"});
  EXPECT_EQ(trial.tile("a4").terrain, Terrain::Water);
  EXPECT_EQ(trial.tile("c4").terrain, Terrain::Smoke);
  trial.endTurns(3);
  EXPECT_EQ(trial.tile("b4").terrain, Terrain::Fire);
  trial.endTurns();
  EXPECT_EQ(trial.tile("b4").terrain, Terrain::None);
}

TEST(Pushing, StopsAtAnObstacleWhichHurtsAndAChasmHurtsMore) {
  const auto lifeOnB7After = [](auto block) {
    Trial trial;
    block(trial);
    trial.cast("b2", "shove", {"b6"});
    return trial.life("b7");
  };
  EXPECT_EQ(lifeOnB7After([](Trial& trial) { trial.tile("b8").isRaised = true; }), 9);
  EXPECT_EQ(lifeOnB7After([](Trial& trial) { trial.tile("b8").terrain = Terrain::Chasm; }), 7);
  Trial free;
  free.cast("b2", "shove", {"b6"});
  EXPECT_EQ(free.life("b8"), 10);
  Trial steadfast({.foeTalent = R"("steadfast": true)"});
  steadfast.cast("b2", "shove", {"b6"});
  EXPECT_EQ(steadfast.life("b6"), 10);
}

}  // namespace
}  // namespace recre::duel
