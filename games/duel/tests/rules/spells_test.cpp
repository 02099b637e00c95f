#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "games/duel/rules/board.hpp"
#include "games/duel/rules/offers.hpp"
#include "games/duel/rules/stats.hpp"
#include "games/duel/tests/support/trial.hpp"

namespace recre::duel {
namespace {

std::string damageOf(int amount, const std::string& more = "") {
  return R"({"do": "damage", "amount": )" + std::to_string(amount) + ", " + more + "}";
}

std::string giving(const std::string& status, int amount) {
  return R"({"do": "give", "status": ")" + status + R"(", "amount": )" + std::to_string(amount) + "}";
}

TEST(Casting, SpendsTheCardAndItsCostAndWantsTheRightTarget) {
  Trial trial({.rubis = {"b2", "c2"}});
  EXPECT_EQ(trial.tryCast("b2", "zap", {"c2"}), Refusal::NeedsFoe);
  EXPECT_EQ(trial.tryCast("b2", "ward", {"b6"}), Refusal::NeedsAlly);
  trial.cast("b2", "zap", {"b6"});
  EXPECT_EQ(trial.life("b6"), 7);
  EXPECT_EQ(trial.points(), 5);
  EXPECT_FALSE(trial.hand("b2").contains(trial.card("zap")));
  EXPECT_EQ(trial.tryCast("b2", "spell", {"c2"}), Refusal::NeedsSelf);
}

TEST(Sight, IsBlockedByAPieceOrSmokeOnTheLineButNotAtItsCorner) {
  Trial trial({.rubis = {"b2", "b3", "c2"}, .myrtille = {"b6", "e5"}});
  EXPECT_EQ(trial.tryCast("b2", "zap", {"b6"}), Refusal::NoSight);
  EXPECT_EQ(trial.tryCast("b2", "zap", {"e5"}), std::nullopt);
  trial.tile("d4").terrain = Terrain::Smoke;
  EXPECT_EQ(trial.tryCast("b2", "zap", {"e5"}), Refusal::NoSight);
  trial.tile("b6").terrain = Terrain::Smoke;
  EXPECT_EQ(trial.tryCast("b3", "zap", {"b6"}), Refusal::NoSight);
  trial.walk("b3", "b5");
  EXPECT_EQ(trial.tryCast("b5", "zap", {"b6"}), std::nullopt);
}

TEST(Sight, IsTheSameBothWays) {
  const Trial trial({.rubis = {"b2", "d4", "f3"}, .myrtille = {"c6", "e5", "g7"}});
  const Cells cells = cellsAround(trial.round, at("a1"), 7);
  for (const Cell from : cells) {
    for (const Cell to : cells) ASSERT_EQ(isInSight(trial.round, from, to), isInSight(trial.round, to, from));
  }
}

TEST(Areas, ReachTheCellsOfTheirShape) {
  const Trial trial({.myrtille = {"b6", "d7", "g7"}});
  const auto reached = [&](Area area) {
    const Cells cells = cellsOf(trial.round, area, Side::Rubis, at("b2"), at("b6"));
    return std::vector<Cell>(cells.begin(), cells.end());
  };
  using testing::UnorderedElementsAre;
  EXPECT_EQ(reached({Shape::Burst, 1}).size(), 9);
  EXPECT_THAT(reached({Shape::Cross, 1}),
              UnorderedElementsAre(at("b6"), at("a6"), at("c6"), at("b5"), at("b7")));
  EXPECT_THAT(reached({Shape::Line, 3}), UnorderedElementsAre(at("b6"), at("b7"), at("b8")));
  EXPECT_THAT(reached({Shape::Wall, 1}), UnorderedElementsAre(at("b6"), at("a6"), at("c6")));
  EXPECT_THAT(reached({Shape::Chain, 2}), UnorderedElementsAre(at("b6"), at("d7")));
}

TEST(Areas, SpareAlliesOnlyWhenTheySaySo) {
  for (const auto& [whom, ally, target] : {std::tuple{"all", 8, 8}, {"foes", 10, 8}, {"around", 8, 10}}) {
    Trial trial({.rubis = {"b2", "a6"},
                 .spell = aimed("attack", "foe", damageOf(2, R"("to": ")" + std::string(whom) + '"'),
                                R"("area": {"shape": "burst"})")});
    trial.cast("b2", "spell", {"b6"});
    EXPECT_EQ(trial.life("a6"), ally);
    EXPECT_EQ(trial.life("b6"), target);
  }
}

TEST(Damage, MeetsDefenceThenTheShieldUnlessItPierces) {
  Trial trial({.spell = aimed("attack", "foe", damageOf(3, R"("pierces": true)"))});
  trial.afflict("b6", Status::Armoured, 2);
  trial.afflict("b6", Status::Shielded, 3);
  trial.cast("b2", "spell", {"b6"});
  EXPECT_EQ(trial.life("b6"), 7);
  trial.cast("b2", "zap", {"b6"});
  EXPECT_EQ(trial.on("b6").amountOf(Status::Shielded), 1);
  trial.cast("b2", "zap", {"b6"});
  EXPECT_EQ(trial.life("b6"), 6);
}

TEST(Damage, OfAnAttackFollowsItsCastersStatusesAndBonuses) {
  Trial trial(
      {.spell = aimed("attack", "foe", damageOf(1, R"("bonus": {"amount": 3, "against": "in-water"})")),
       .talent = R"("damage": {"amount": 1, "against": "chilled"})"});
  const auto dealt = [&] {
    trial.on("b6").life = 10;
    trial.cast("b2", "spell", {"b6"});
    return 10 - trial.life("b6");
  };
  EXPECT_EQ(dealt(), 1);
  trial.tile("b6").terrain = Terrain::Water;
  EXPECT_EQ(dealt(), 4);
  trial.afflict("b6", Status::Chilled, 1);
  EXPECT_EQ(dealt(), 5);
  trial.afflict("b2", Status::Weakened, 1);
  EXPECT_EQ(dealt(), 3);
  trial.afflict("b2", Status::Empowered, 1);
  EXPECT_EQ(dealt(), 5);
  trial.afflict("b2", Status::Muted, 1);
  EXPECT_EQ(dealt(), 4);
}

TEST(Shields, AddUpToTheirLimitAndDoNotWear) {
  Trial trial;
  for (int time = 0; time < 3; ++time) trial.cast("b2", "ward", {"b2"});
  trial.endTurns(6);
  EXPECT_EQ(trial.on("b2").amountOf(Status::Shielded), 6);
}

TEST(Healing, StopsAtFullLifeAndFailsOnThePoisoned) {
  Trial trial({.spell = aimed("defence", "ally", R"({"do": "heal", "amount": 3})")});
  trial.on("b2").life = 8;
  trial.afflict("b2", Status::Poisoned, 1);
  trial.cast("b2", "spell", {"b2"});
  EXPECT_EQ(trial.life("b2"), 8);
  trial.afflict("b2", Status::Poisoned, 0);
  trial.cast("b2", "spell", {"b2"});
  EXPECT_EQ(trial.life("b2"), 10);
}

TEST(Healing, ByDrainingGivesWhatWasLostAndByRewindingWhatTheLastTurnTook) {
  Trial drain({.spell = aimed("attack", "foe", R"({"do": "drain", "amount": 3})")});
  drain.on("b2").life = 5;
  drain.afflict("b6", Status::Shielded, 1);
  drain.cast("b2", "spell", {"b6"});
  EXPECT_EQ(drain.life("b2"), 7);

  Trial rewind({.spell = aimed("defence", "ally", R"({"do": "rewind"})")});
  rewind.on("b2").life = 8;
  rewind.endTurns();
  rewind.cast("b6", "zap", {"b2"});
  rewind.endTurns();
  rewind.cast("b2", "spell", {"b2"});
  EXPECT_EQ(rewind.life("b2"), 8);
}

TEST(Sacrifice, IgnoresShieldsAndNeverKills) {
  Trial trial({.spell = R"("family": "power", "effects": [{"do": "sacrifice", "amount": 5}])"});
  trial.afflict("b2", Status::Shielded, 3);
  trial.cast("b2", "spell", {"b2"});
  EXPECT_EQ(trial.life("b2"), 5);
  EXPECT_EQ(trial.tryCast("b2", "spell", {"b2"}), Refusal::TooLittleLife);
}

TEST(Statuses, ThatHarmLastThroughTheirBearersTurnsAndThatHelpUntilOneBegins) {
  Trial bane({.spell = aimed("hindrance", "foe", giving("burning", 2) + ',' + giving("poisoned", 1))});
  bane.cast("b2", "spell", {"b6"});
  bane.endTurns(8);
  EXPECT_EQ(bane.life("b6"), 7);

  Trial boon({.spell = aimed("defence", "ally", giving("regenerating", 1)), .talent = R"("boonTurns": 1)"});
  boon.on("b2").life = 1;
  boon.cast("b2", "spell", {"b2"});
  boon.endTurns(8);
  EXPECT_EQ(boon.life("b2"), 5);
}

TEST(Statuses, EachForbidWhatTheySay) {
  using Verdicts = std::array<std::optional<Refusal>, 4>;
  const auto verdictsWhen = [](Status status) {
    Trial trial;
    trial.afflict("b2", status, 1);
    return Verdicts{check(trial.round, Walk{trial.idOn("b2"), at("d2")}), trial.tryCast("b2", "zap", {"b6"}),
                    trial.tryCast("b2", "ward", {"b2"}), trial.tryCast("b2", "blink", {"d2"})};
  };
  EXPECT_EQ(verdictsWhen(Status::Chilled), (Verdicts{Refusal::TooFar, {}, {}, {}}));
  EXPECT_EQ(verdictsWhen(Status::Rooted), (Verdicts{Refusal::Rooted, {}, {}, Refusal::Rooted}));
  EXPECT_EQ(verdictsWhen(Status::Caged), (Verdicts{Refusal::Caged, Refusal::Caged, {}, Refusal::Caged}));
  EXPECT_THAT(verdictsWhen(Status::Stunned), testing::Each(Refusal::Stunned));
}

TEST(Statuses, RootsAlsoHoldWhoeverAimsItsOwnCardAtItself) {
  for (const std::string verb : {"teleport", "fly", "swap"}) {
    const bool isSwap = verb == "swap";
    Trial trial({.spell = R"("family": "movement", "aims": [{"mark": "ally", "range": 4}, {"mark": ")" +
                          std::string(isSwap ? "piece" : "vacant") +
                          R"(", "range": 4}], "effects": [{"do": ")" + verb + "\"}]"});
    trial.afflict("b2", Status::Rooted, 1);
    EXPECT_EQ(trial.tryCast("b2", "spell", {"b2", isSwap ? "b6" : "b4"}), Refusal::Rooted) << verb;
  }
}

TEST(Statuses, AVeilStopsAimingButNotAreasAndACageStopsPushes) {
  Trial trial(
      {.spell = aimed("attack", "cell", damageOf(2, R"("to": "foes")"), R"("area": {"shape": "burst"})")});
  trial.afflict("b6", Status::Caged, 1);
  trial.cast("b2", "shove", {"b6"});
  trial.afflict("b6", Status::Veiled, 1);
  EXPECT_EQ(trial.tryCast("b2", "zap", {"b6"}), Refusal::Veiled);
  trial.cast("b2", "spell", {"b5"});
  EXPECT_EQ(trial.life("b6"), 8);
}

TEST(Forms, ACurseForbidsCardsForItsTurnsAndADragonGainsABlow) {
  Trial curse({.spell = aimed("hindrance", "foe", R"({"do": "transform", "figure": "toad", "amount": 1})")});
  curse.cast("b2", "spell", {"b6"});
  curse.endTurns();
  EXPECT_EQ(curse.tryCast("b6", "zap", {"b2"}), Refusal::Cursed);
  EXPECT_EQ(curse.tryWalk("b6", "d6"), Refusal::TooFar);
  curse.endTurns(2);
  EXPECT_EQ(curse.tryCast("b6", "zap", {"b2"}), std::nullopt);

  Trial dragon({.spell = aimed("power", "ally", R"({"do": "transform", "figure": "dragon", "amount": 1})")});
  dragon.cast("b2", "spell", {"b2"});
  dragon.walk("b2", "b5");
  dragon.play(Strike{dragon.idOn("b5"), at("b6")});
  EXPECT_EQ(dragon.life("b6"), 7);
  dragon.endTurns(2);
  EXPECT_EQ(dragon.attempt(Strike{dragon.idOn("b5"), at("b6")}), Refusal::NoBlow);
}

TEST(Dispelling, ClearsACellAndItsOccupantWhereCleansingTakesOnlyBanes) {
  Trial trial({.spell = aimed("defence", "ally", R"({"do": "cleanse"})")});
  trial.afflict("b2", Status::Shielded, 2);
  trial.afflict("b2", Status::Rooted, 2);
  trial.cast("b2", "spell", {"b2"});
  EXPECT_TRUE(trial.on("b2").is(Status::Shielded) && !trial.on("b2").is(Status::Rooted));
  trial.cast("b2", "dispel", {"b2"});
  EXPECT_FALSE(trial.on("b2").is(Status::Shielded));
  trial.trap("c3");
  trial.tile("c3").terrain = Terrain::Fire;
  trial.cast("b2", "dispel", {"c3"});
  EXPECT_EQ(trial.tryCast("b2", "dispel", {"c3"}), Refusal::NothingToDispel);
}

TEST(Familiars, SpendTheSidesPointsStrikeOnceATurnAndAreThreeAtMost) {
  Trial trial;
  trial.cast("b2", "wolf", {"a4"});
  const Strike bite = {trial.idOn("a4"), at("b6")};
  EXPECT_EQ(trial.attempt(bite), Refusal::OutOfRange);
  trial.walk("a4", "a5");
  trial.play(bite);
  EXPECT_EQ(trial.life("b6"), 8);
  EXPECT_EQ(trial.points(), 3);
  EXPECT_EQ(trial.attempt(bite), Refusal::AlreadyStruck);
  trial.cast("b2", "wolf", {"a1"});
  trial.cast("b2", "wolf", {"a2"});
  EXPECT_EQ(trial.tryCast("b2", "wolf", {"a3"}), Refusal::TooManyFamiliars);
  trial.endTurns(2);
  EXPECT_EQ(trial.attempt(bite), std::nullopt);
}

TEST(Moving, ASecondTargetIsMeasuredFromTheFirstAndOfferedStepByStep) {
  Trial trial({.rubis = {"b2", "d2"}, .spell = R"("family": "movement", "effects": [{"do": "teleport"}],
                           "aims": [{"mark": "ally", "range": 2}, {"mark": "vacant", "range": 1}])"});
  const Play begun = trial.playOf("b2", "spell", {});
  EXPECT_THAT(nextTargets(trial.seenBy(Side::Rubis), begun), testing::ElementsAre(at("b2"), at("d2")));
  const Play halfway = trial.playOf("b2", "spell", {"d2"});
  EXPECT_EQ(nextTargets(trial.seenBy(Side::Rubis), halfway).size(), 8);
  EXPECT_EQ(checkNextTarget(trial.seenBy(Side::Rubis), halfway, at("b3")), Refusal::OutOfRange);
  trial.cast("b2", "spell", {"d2", "e3"});
  EXPECT_TRUE(trial.isEmpty("d2") && !trial.isEmpty("e3"));
}

TEST(Moving, SwapsAndPullsPutPiecesWhereTheySay) {
  Trial swap({.spell = aimed("movement", "piece", R"({"do": "swap"})")});
  swap.cast("b2", "spell", {"b6"});
  EXPECT_EQ(swap.on("b6").side, Side::Rubis);
  EXPECT_EQ(swap.on("b2").side, Side::Myrtille);

  Trial pull({.spell = aimed("hindrance", "foe", R"({"do": "pull", "amount": 5})")});
  pull.cast("b2", "spell", {"b6"});
  EXPECT_EQ(pull.life("b3"), 10);
}

TEST(Moving, ADashNeedsAClearLineAndHitsOnlyIfItArrives) {
  const TrialSetup setup = {
      .spell = R"("family": "movement", "aims": [{"mark": "foe", "range": 4, "straight": true}],
                                        "effects": [{"do": "dash"}, {"do": "damage", "amount": 2}])"};
  Trial trial(setup);
  trial.tile("b4").terrain = Terrain::Chasm;
  EXPECT_EQ(trial.tryCast("b2", "spell", {"b6"}), Refusal::PathBlocked);
  trial.tile("b4").terrain = Terrain::Brambles;
  trial.cast("b2", "spell", {"b6"});
  EXPECT_EQ(trial.life("b6"), 10);
  trial.cast("b4", "spell", {"b6"});
  EXPECT_EQ(trial.life("b6"), 8);
  trial.walk("b5", "c4");
  EXPECT_EQ(trial.tryCast("c4", "spell", {"b6"}), Refusal::NotStraight);
}

TEST(Omens, StrikeWhoeverIsThereWhenTheirSidesNextTurnBegins) {
  Trial trial({.spell = aimed("attack", "cell", damageOf(5), R"("omen": true)")});
  trial.cast("b2", "spell", {"b5"});
  trial.endTurns();
  trial.walk("b6", "b5");
  EXPECT_EQ(trial.life("b5"), 10);
  trial.endTurns();
  EXPECT_EQ(trial.life("b5"), 5);
  EXPECT_TRUE(trial.round.omens.empty());
}

TEST(Falling, LeavesWhatTheSorcererPutElsewhereAndTakesWhatItBore) {
  Trial trial({.rubis = {"b2", "h1"},
               .myrtille = {"b6", "d4"},
               .spell = aimed("hindrance", "foe",
                              giving("caged", 2) + R"(, {"do": "cover", "terrain": "water", "amount": 3})")});
  const PieceId caster = trial.idOn("b2");
  trial.cast("b2", "spell", {"d4"});
  trial.cast("b2", "snare", {"a3"});
  trial.cast("b2", "wolf", {"a1"});
  trial.afflict("b2", Status::Empowered, 3);
  trial.on("b2").life = 1;
  trial.endTurns();
  trial.cast("b6", "zap", {"b2"});
  trial.endTurns();
  EXPECT_TRUE(trial.on("d4").is(Status::Caged));
  EXPECT_EQ(trial.tile("d4").terrain, Terrain::Water);
  EXPECT_EQ(trial.round.traps.size(), 1);
  EXPECT_EQ(trial.life("a1"), 3);
  EXPECT_FALSE(trial.round.piece(caster).is(Status::Empowered));
  EXPECT_TRUE(trial.round.hand(caster).cards.empty());
}

TEST(Talents, ChangeRangeSightDefenceAndFamiliars) {
  Trial trial({.rubis = {"b1", "b3"},
               .talent = R"("range": 1, "seesAll": true, "familiarLife": 2)",
               .foeTalent = R"("defence": 1)"});
  trial.cast("b1", "zap", {"b6"});
  EXPECT_EQ(trial.life("b6"), 8);
  trial.cast("b1", "wolf", {"a1"});
  EXPECT_EQ(trial.life("a1"), 5);
}

TEST(Talents, ActByThemselvesAndAreToldOnlyWhenTheyChangeSomething) {
  Trial trial({.talent = R"("reflex": {"when": {"trigger": "plays", "family": "attack"},
                                       "effects": [{"do": "heal", "amount": 1, "to": "caster"}]})"});
  trial.cast("b2", "zap", {"b6"});
  EXPECT_TRUE(trial.told<TalentStirred>().empty());
  trial.on("b2").life = 5;
  trial.cast("b2", "ward", {"b2"});
  trial.cast("b2", "zap", {"b6"});
  EXPECT_EQ(trial.told<TalentStirred>().size(), 1);
  EXPECT_EQ(trial.life("b2"), 6);
}

TEST(Previews, GiveTheAreaAndTheLifeThatWouldBeLost) {
  Trial trial({.spell = aimed("attack", "foe", damageOf(10), R"("area": {"shape": "cross"})")});
  const Play play = trial.playOf("b2", "spell", {"b6"});
  const Preview preview = previewOf(trial.seenBy(Side::Rubis), play);
  EXPECT_EQ(preview.area.size(), 5);
  ASSERT_EQ(preview.lives.size(), 1);
  EXPECT_EQ(preview.lives[0].change, -10);
  EXPECT_TRUE(preview.lives[0].falls && preview.wins);
  EXPECT_EQ(previewOf(trial.seenBy(Side::Myrtille), play).refusal, Refusal::NotYourPiece);
}

}  // namespace
}  // namespace recre::duel
