#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "games/duel/rules/stats.hpp"
#include "games/duel/tests/support/trial.hpp"

namespace recre::duel {
namespace {

TEST(Points, AreTwoOnTheVeryFirstTurnAndThreeAfter) {
  Trial trial({.points = std::nullopt});
  EXPECT_EQ(trial.points(), 2);
  trial.endTurns();
  EXPECT_EQ(trial.points(), 3);
}

TEST(Points, AreSharedByTheWholeSide) {
  Trial trial({.rubis = {"b2", "g2"}, .points = 2});
  trial.walk("b2", "b3");
  trial.walk("g2", "g3");
  EXPECT_EQ(trial.tryWalk("b3", "b4"), Refusal::NotEnoughPoints);
  EXPECT_EQ(trial.tryCast("b3", "zap", {"b6"}), Refusal::NotEnoughPoints);
}

TEST(Points, CarryOverUpToTwo) {
  for (const auto& [left, next] : {std::pair{0, 3}, {1, 4}, {2, 5}, {5, 5}}) {
    Trial trial({.points = left});
    trial.endTurns(2);
    EXPECT_EQ(trial.points(), next);
  }
}

TEST(Points, CarryOverThreeOnlyWhileTheTalentStandsAndActs) {
  const auto nextTurnAfter = [](auto change) {
    Trial trial({.rubis = {"b2", "g2"}, .talent = R"("reserve": 1)"});
    change(trial);
    trial.endTurns(2);
    return trial.points();
  };
  EXPECT_EQ(nextTurnAfter([](Trial&) {}), 6);
  EXPECT_EQ(nextTurnAfter([](Trial& trial) { trial.afflict("b2", Status::Muted, 1); }), 5);
  EXPECT_EQ(nextTurnAfter([](Trial& trial) { trial.on("b2").form = Figure::Toad; }), 5);
  EXPECT_EQ(nextTurnAfter([](Trial& trial) { trial.on("b2").life = 0; }), 5);
}

TEST(Points, NeverPassSixInOneTurnWhateverGivesThem) {
  Trial trial(
      {.spell = R"("family": "power", "effects": [{"do": "gain-points", "amount": 2}])", .points = 3});
  int spent = 0;
  for (; trial.points() > 0; ++spent) trial.cast("b2", "spell", {"b2"});
  EXPECT_EQ(spent, 6);
}

TEST(Hands, StartWithTheirThreeCardsAndDrawOneAsEachOfTheSidesTurnsBegins) {
  Trial trial({.rubis = {"b2", "g2"}});
  EXPECT_EQ(trial.hand("b6"), (Cards{trial.card("zap"), trial.card("shove"), trial.card("ward")}));
  EXPECT_EQ(trial.hand("b2").size(), 4);
  trial.walk("g2", "g3");
  EXPECT_EQ(trial.hand("g3").size(), 4) << "Acting draws nothing.";
  trial.endTurns();
  EXPECT_EQ(trial.hand("b6").size(), 4);
  EXPECT_EQ(trial.hand("b2").size(), 4);
  trial.endTurns(9);
  EXPECT_EQ(trial.hand("b2").size(), 6);
}

TEST(Hands, PassTheLimitOnlyByACardThatSaysSo) {
  for (const auto& [passes, size] : {std::pair{"false", 6}, {"true", 8}}) {
    Trial trial({.spell = R"("family": "power", "effects": [{"do": "draw", "amount": 3, "passesLimit": )" +
                          std::string(passes) + "}]"});
    trial.endTurns(4);
    trial.cast("b2", "spell", {"b2"});
    EXPECT_EQ(trial.hand("b2").size(), size);
  }
}

TEST(Hands, SeeTheWholeDeckBeforeAnyCardComesBack) {
  Trial trial;
  std::set<CardId> seen;
  for (int turn = 0; turn < 7; ++turn) {
    seen.insert(trial.hand("b2").begin(), trial.hand("b2").end());
    trial.hand("b2") = {};
    trial.endTurns(2);
  }
  EXPECT_EQ(seen.size(), 10);
  EXPECT_EQ(trial.hand("b2").size(), 1) << "The pile is made again.";
}

TEST(Deciding, IsRefusedForAPieceOrACardThatIsNotTheSidesAndChangesNothing) {
  Trial trial;
  const Round before = trial.round;
  EXPECT_EQ(trial.tryWalk("b6", "b5"), Refusal::NotYourPiece);
  EXPECT_EQ(trial.attempt(Walk{PieceId{200}, at("a1")}), Refusal::NoSuchPiece);
  EXPECT_EQ(trial.attempt(Walk{trial.idOn("b2"), {-1, 9}}), Refusal::OffBoard);
  EXPECT_EQ(trial.attempt(Play{trial.idOn("b2"), CardId{200}, {at("b6")}}), Refusal::NotInHand);
  EXPECT_EQ(trial.attempt(Play{trial.idOn("b2"), trial.card("zap")}), Refusal::WrongTargetCount);
  EXPECT_TRUE(trial.round == before);
  EXPECT_TRUE(trial.events.empty());
}

TEST(Victory, ComesWithTheLastSorcerersFallWhateverFamiliarsRemain) {
  Trial trial;
  trial.cast("b2", "wolf", {"a2"});
  trial.on("b2").life = 3;
  trial.endTurns();
  trial.cast("b6", "zap", {"b2"});
  EXPECT_EQ(trial.round.outcome, (Outcome{Side::Myrtille, Victory::Elimination}));
  EXPECT_EQ(trial.attempt(EndTurn{}), Refusal::RoundOver);
}

TEST(Victory, ByRitualNeedsBothRunesAndTheOtherSanctumAtOnceAndFamiliarsCount) {
  Trial trial({.rubis = {"c4", "d7"}, .myrtille = {"a8"}});
  trial.walk("d7", "d8");
  EXPECT_FALSE(trial.round.outcome);
  EXPECT_EQ(ritualOf(trial.round, Side::Rubis).held.size(), 2);
  trial.cast("c4", "wolf", {"f5"});
  EXPECT_EQ(trial.round.outcome, (Outcome{Side::Rubis, Victory::Ritual}));

  Trial atHome({.rubis = {"c4", "f5", "e2"}});
  atHome.walk("e2", "e1");
  EXPECT_FALSE(atHome.round.outcome);
}

TEST(Victory, GoesAfterTenTurnsEachToTheSorcerersLifeAlone) {
  Trial trial;
  trial.cast("b2", "wolf", {"a2"});
  trial.on("b2").life = 9;
  trial.endTurns(19);
  EXPECT_FALSE(trial.round.outcome);
  trial.endTurns();
  EXPECT_EQ(trial.round.outcome, (Outcome{Side::Myrtille, Victory::Life}));
}

TEST(Victory, IsNobodysOnEqualLifeOrWhenBothSidesFall) {
  Trial level;
  level.endTurns(20);
  EXPECT_EQ(level.round.outcome, (Outcome{std::nullopt, Victory::Life}));

  Trial both({.spell = reaction(R"("trigger": "fallen")",
                                R"({"do": "damage", "amount": 10, "to": "nearest-foe"})")});
  both.arm("b6");
  both.on("b6").life = 1;
  both.cast("b2", "zap", {"b6"});
  EXPECT_EQ(both.round.outcome, (Outcome{std::nullopt, Victory::Elimination}));
}

}  // namespace
}  // namespace recre::duel
