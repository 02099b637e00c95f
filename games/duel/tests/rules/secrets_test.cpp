#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "games/duel/rules/offers.hpp"
#include "games/duel/tests/support/trial.hpp"

namespace recre::duel {
namespace {

TEST(Traps, CostOneDiscardForEachStepOfThreshold) {
  for (size_t discards = 0; discards <= 2; ++discards) {
    Trial trial;
    Play play = trial.playOf("b2", "snare", {"b4"});
    play.discards = spareCards(trial.round, play.piece, play.card, discards);
    const size_t held = trial.hand("b2").size();
    trial.play(play);
    EXPECT_EQ(trial.round.traps[0].threshold, 2 + discards);
    EXPECT_EQ(trial.hand("b2").size(), held - 1 - discards);
    EXPECT_EQ(trial.points(), 5);
  }
}

TEST(Traps, TakeTheirDiscardsFromTheRestOfTheHand) {
  Trial trial;
  const CardId snare = trial.card("snare");
  const CardId zap = trial.card("zap");
  trial.hand("b2") = {snare, zap};
  const PieceId caster = trial.idOn("b2");
  EXPECT_EQ(affordableThreshold(trial.seenBy(Side::Rubis), caster), 3);
  EXPECT_EQ(trial.attempt(Play{caster, snare, {at("b4")}, {snare}}), Refusal::BadDiscards);
  EXPECT_EQ(trial.attempt(Play{caster, snare, {at("b4")}, {zap, zap}}), Refusal::BadDiscards);
  EXPECT_EQ(trial.attempt(Play{caster, zap, {at("b6")}, {snare}}), Refusal::BadDiscards);
}

TEST(Traps, SpringBelowTheirThresholdEndTheWalkAndGoEitherWay) {
  for (int value = 1; value <= 6; ++value) {
    Trial trial;
    trial.trap("c3");
    trial.loadDie(value);
    trial.walk("b2", "d4");
    EXPECT_EQ(value < 4 ? trial.life("c3") : trial.life("d4"), value < 4 ? 6 : 10);
    EXPECT_TRUE(trial.round.traps.empty());
    EXPECT_EQ(trial.told<DieRolled>().at(0).side, Side::Rubis);
    EXPECT_EQ(trial.told<DieRolled>().at(0).value, value);
  }
}

TEST(Traps, GoOffWhenADiagonalStepBrushesTheirCornerButNotAStraightOne) {
  Trial trial;
  trial.trap("c3");
  trial.loadDie(1);
  trial.walk("b2", "b3");
  EXPECT_TRUE(trial.told<DieRolled>().empty());
  trial.afflict("b3", Status::Chilled, 1);
  EXPECT_THAT(previewOf(trial.seenBy(Side::Rubis), Walk{trial.idOn("b3"), at("c4")}).trapsMet,
              testing::ElementsAre(at("c3")));
  trial.walk("b3", "c4");
  EXPECT_EQ(trial.life("c4"), 6);
}

TEST(Traps, CatchFoesWhoLandOrArePushedThereAndNeverTheirOwnSide) {
  Trial trial;
  trial.trap("d2", "pit");
  trial.loadDie(1);
  trial.cast("b2", "wolf", {"d2"});
  EXPECT_TRUE(trial.isEmpty("d2"));
  trial.trap("d2");
  trial.loadDie(1);
  trial.cast("b2", "blink", {"d2"});
  EXPECT_EQ(trial.life("d2"), 6);

  trial.trap("d1");
  trial.trap("d4");
  trial.endTurns();
  trial.walk("b6", "d4");
  trial.loadDie(1);
  trial.cast("d4", "shove", {"d2"});
  EXPECT_EQ(trial.life("d1"), 2);
  EXPECT_EQ(trial.life("d4"), 10);
}

TEST(Traps, AreDisarmedFromNextDoorForTwoPointsOrForOneAndARoll) {
  Trial trial;
  for (const char* cell : {"a1", "b1", "c1", "d2"}) trial.trap(cell);
  const PieceId piece = trial.idOn("b2");
  EXPECT_EQ(trial.attempt(Disarm{piece, at("d2")}), Refusal::NotAdjacent);
  trial.play(Disarm{piece, at("a1")});
  EXPECT_TRUE(trial.told<DieRolled>().empty());
  EXPECT_EQ(trial.points(), 4);
  trial.loadDie(4);
  trial.play(Disarm{piece, at("b1"), true});
  EXPECT_EQ(trial.life("b2"), 10);
  trial.loadDie(3);
  trial.play(Disarm{piece, at("c1"), true});
  EXPECT_EQ(trial.life("b2"), 6);
  EXPECT_EQ(trial.points(), 2);
  EXPECT_EQ(trial.round.traps.size(), 1);
}

TEST(Traps, KeepTheirMakersTalentAndCanStealPoints) {
  Trial trial({.spell = aimed("trap", "vacant",
                              R"({"do": "damage", "amount": 1}, {"do": "steal-points", "amount": 1})"),
               .talent = R"("trapDamage": 2)",
               .points = 1});
  trial.cast("b2", "spell", {"b5"});
  trial.afflict("b2", Status::Muted, 3);
  trial.endTurns();
  trial.loadDie(1);
  trial.walk("b6", "b5");
  EXPECT_EQ(trial.life("b5"), 7);
  EXPECT_EQ(trial.points(), 1);
  trial.endTurns();
  EXPECT_EQ(trial.points(), 4);
}

TEST(Traps, ShowTheirThresholdToNobodyElseNotEvenByTheSizeOfAHand) {
  const auto laidWith = [](size_t discards) {
    Trial trial;
    Play play = trial.playOf("b2", "snare", {"b4"});
    play.discards = spareCards(trial.round, play.piece, play.card, discards);
    trial.play(play);
    const Events seen = seenBy(*trial.round.content, trial.events, Side::Myrtille);
    EXPECT_EQ(std::get<TrapSet>(seen.back()).trap.threshold, 0);
    EXPECT_EQ(tableauOf(trial.seenBy(Side::Rubis)).traps.at(0).threshold, 2 + discards);
    return std::pair(seen.size(), hashOf(trial.seenBy(Side::Myrtille).known));
  };
  EXPECT_EQ(laidWith(0), laidWith(2));
}

TEST(HiddenTraps, AreLaidLikeAReactionIsSetForAllTheOtherSideSees) {
  const auto seenAfter = [](const std::string& card, const std::string& target) {
    Trial trial({.spell = reaction(R"("trigger": "attacked")", R"({"do": "cancel"})")});
    trial.cast("b2", card, {target});
    const Events seen = seenBy(*trial.round.content, trial.events, Side::Myrtille);
    EXPECT_EQ(seen.size(), 1);
    const Cast cast = std::get<Cast>(seen.at(0));
    EXPECT_TRUE(!cast.card && cast.targets.empty() && cast.area.empty());
    return hashOf(trial.seenBy(Side::Myrtille).known);
  };
  EXPECT_EQ(seenAfter("pit", "b4"), seenAfter("spell", "b2"));
}

TEST(HiddenTraps, BendNoPathAndAnswerNoProbeAndShareTheirCellWithANewTrap) {
  Trial trial;
  trial.trap("b3", "pit");
  trial.trap("a1");
  EXPECT_EQ(trial.attempt(Disarm{trial.idOn("b2"), at("b3")}), Refusal::NoTrapThere);
  EXPECT_EQ(trial.tryCast("b2", "dispel", {"b3"}), Refusal::NothingToDispel);
  EXPECT_EQ(trial.tryCast("b2", "snare", {"a1"}), Refusal::AlreadyTrapped);
  trial.cast("b2", "snare", {"b3"});
  trial.loadDie(1);
  trial.walk("b2", "b4");
  EXPECT_EQ(trial.life("b3"), 6);
  EXPECT_EQ(trial.round.traps.size(), 2);
}

TEST(Reactions, WaitOneAtATimeThenFireOnceAndForFree) {
  Trial trial({.spell = reaction(R"("trigger": "attacked")", R"({"do": "reflect"})")});
  trial.cast("b2", "spell", {"b2"});
  EXPECT_EQ(trial.tryCast("b2", "spell", {"b2"}), Refusal::ReactionAlreadySet);
  trial.endTurns(3);
  trial.cast("b6", "zap", {"b2"});
  EXPECT_EQ(trial.life("b2"), 10);
  EXPECT_EQ(trial.life("b6"), 7);
  EXPECT_EQ(trial.round.pointsOf(Side::Rubis), 2);
  trial.cast("b6", "zap", {"b2"});
  EXPECT_EQ(trial.life("b2"), 7);
}

TEST(Reactions, DodgeAnAttackButNotAHindrance) {
  Trial trial(
      {.myrtille = {"b3"},
       .spell = reaction(R"("trigger": "attacked")", R"({"do": "cancel"}, {"do": "flee", "amount": 1})")});
  trial.arm("b3");
  trial.cast("b2", "shove", {"b3"});
  trial.cast("b2", "zap", {"b5"});
  EXPECT_EQ(trial.life("a6"), 10);
}

TEST(Reactions, AnswerAWoundWithinTheirRangeAndNeverEachOther) {
  Trial trial({.spell = reaction(R"("trigger": "hurt", "range": 3)",
                                 R"({"do": "damage", "amount": 2, "to": "attacker"})")});
  trial.arm("b2");
  trial.arm("b6");
  trial.cast("b2", "zap", {"b6"});
  trial.walk("b2", "b3");
  trial.afflict("b6", Status::Shielded, 3);
  trial.cast("b3", "zap", {"b6"});
  EXPECT_EQ(trial.life("b3"), 10);
  trial.cast("b3", "zap", {"b6"});
  EXPECT_EQ(trial.life("b3"), 8);
  EXPECT_EQ(trial.life("b6"), 4);
}

TEST(Reactions, SaveTheirBearerOrAnAllyAtOneLife) {
  for (const auto& [trigger, bearer] : {std::pair{"dying", "b6"}, {"ally-dying", "d7"}}) {
    Trial trial({.myrtille = {"b6", "d7"},
                 .spell = reaction(R"("trigger": ")" + std::string(trigger) + '"',
                                   R"({"do": "heal", "amount": 1})")});
    trial.arm(bearer);
    trial.on("b6").life = 3;
    trial.cast("b2", "zap", {"b6"});
    EXPECT_EQ(trial.life("b6"), 2);
    trial.cast("b2", "zap", {"b6"});
    EXPECT_TRUE(trial.isEmpty("b6"));
  }
}

TEST(Reactions, CounterAnOpenCardWhichIsStillPaidButNeverASecret) {
  Trial trial({.spell = reaction(R"("trigger": "foe-casts")", R"({"do": "cancel"})")});
  trial.arm("b6");
  trial.cast("b2", "pit", {"a3"});
  trial.cast("b2", "ward", {"b2"});
  EXPECT_FALSE(trial.on("b2").is(Status::Shielded));
  EXPECT_EQ(trial.round.traps.size(), 1);
  EXPECT_EQ(trial.points(), 4);
}

TEST(Sampling, GuessesEveryThresholdAndBothKindsOfSecret) {
  Trial trial({.spell = reaction(R"("trigger": "attacked")", R"({"do": "cancel"})")});
  trial.trap("a4");
  trial.trap("b4", "pit");
  std::set<int> thresholds;
  std::set<bool> hasReaction;
  Random random(1);
  for (int sample = 0; sample < 40; ++sample) {
    const Round guess = sampleRound(trial.seenBy(Side::Rubis), random);
    const Hand& hand = guess.hand(trial.idOn("b6"));
    thresholds.insert(guess.traps[0].threshold);
    hasReaction.insert(hand.reaction.has_value());
    EXPECT_EQ(guess.traps.size(), hand.reaction ? 1 : 2);
    EXPECT_TRUE(hand.cards.contains(trial.card("zap"))) << "It has not played its starting cards.";
  }
  EXPECT_THAT(thresholds, testing::ElementsAre(2, 3, 4));
  EXPECT_EQ(hasReaction.size(), 2);
}

}  // namespace
}  // namespace recre::duel
