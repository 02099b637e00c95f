#include "games/duel/rules/match.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "games/duel/rules/board.hpp"
#include "games/duel/tests/support/shipped.hpp"
#include "games/duel/tests/support/trial.hpp"

namespace recre::duel {
namespace {

std::optional<Refusal> tryMove(Match& match, const Move& move) {
  Events events;
  return match.play(move, events);
}

// One zap wins the round on life.
void playRoundWonBy(Match& match, std::optional<Side> winner) {
  bool hasZapped = !winner;
  while (match.phase() == Phase::Round) {
    const Round known = match.observe(match.toPlay()).known;
    const Piece& own = known.pieces[static_cast<size_t>(match.toPlay())];
    const Piece& foe = known.pieces[static_cast<size_t>(opponentOf(match.toPlay()))];
    if (!hasZapped && match.toPlay() == winner) {
      ASSERT_EQ(tryMove(match, Walk{own.id, shifted(own.at, headingOf(own.at, foe.at), 2)}), std::nullopt);
      ASSERT_EQ(tryMove(match, Play{own.id, known.hand(own.id).cards[0], {foe.at}}), std::nullopt);
      hasZapped = true;
    }
    ASSERT_EQ(tryMove(match, EndTurn{}), std::nullopt);
  }
}

TEST(Settings, AreFourASideOnEightByDefaultAndRefusedWithTheReason) {
  const auto content = trialContent();
  EXPECT_EQ(Settings{}.sorcerers, 4);
  EXPECT_EQ(Settings{}.boardSize, 8);
  EXPECT_EQ(check(*content, {.sorcerers = 3}), std::nullopt);
  EXPECT_EQ(check(*content, {.sorcerers = 4}), Refusal::GrimoireTooSmall);
  for (const int sorcerers : {0, 11}) EXPECT_EQ(check(*content, {.sorcerers = sorcerers}), Refusal::TeamSize);
  for (const int size : {5, 15}) EXPECT_EQ(check(*content, {.boardSize = size}), Refusal::BoardSize);
}

void expectFairStart(const Round& round, size_t team) {
  ASSERT_EQ(round.pieces.size(), 2 * team);
  EXPECT_EQ(round.runes.size(), team >= 3 ? 2 : 1);
  EXPECT_TRUE(team < 3 || round.runes[0] == mirrored(round.runes[1], round.size));
  for (size_t rank = 0; rank < team; ++rank) {
    const Piece& piece = round.pieces[rank];
    EXPECT_EQ(round.pieceAt(piece.at), &piece);
    EXPECT_EQ(round.tile(piece.at).site, Site::None);
    EXPECT_EQ(round.pieces[team + rank].at, mirrored(piece.at, round.size));
  }
}

TEST(Settings, AllFitWithBothSidesPlacedAlikeAndNobodyOnASite) {
  Random random(1);
  for (int size = minBoardSize; size <= maxBoardSize; ++size) {
    for (int team = 1; team <= maxTeam; ++team) {
      const Opening opening = usualOpening(size, dealTeams(*shippedContent(), team, random), Side::Rubis, 1);
      expectFairStart(startRound(*shippedContent(), opening), static_cast<size_t>(team));
    }
  }
}

TEST(Draft, AlternatesAndTheFirstToPickPlaysSecond) {
  for (const Side first : {Side::Rubis, Side::Myrtille}) {
    Match match(trialContent(), Settings{.sorcerers = 2, .firstToPick = first});
    EXPECT_EQ(tryMove(match, EndTurn{}), Refusal::WrongPhase);
    EXPECT_EQ(tryMove(match, Recruit{Figure::Wolf}), Refusal::NotInGrimoire);
    for (int pick = 0; pick < 4; ++pick) {
      EXPECT_EQ(match.toPlay(), pick % 2 == 0 ? first : opponentOf(first));
      const Recruit recruit = {match.recruitable().front()};
      EXPECT_EQ(tryMove(match, recruit), std::nullopt);
      EXPECT_EQ(match.check(recruit), pick < 3 ? Refusal::AlreadyRecruited : Refusal::WrongPhase);
    }
    EXPECT_EQ(match.toPlay(), opponentOf(first));
  }
}

TEST(QuickStart, SkipsTheDraftAndIsDealtByTheSeed) {
  const Settings settings = {.sorcerers = 3, .isQuickStart = true, .seed = 5};
  const auto content = trialContent();
  const Match match(content, settings);
  EXPECT_EQ(match.phase(), Phase::Round);
  EXPECT_TRUE(match.recruitable().empty());
  EXPECT_EQ(Match(content, settings).teams(), match.teams());
  EXPECT_NE(Match(content, Settings{.sorcerers = 3, .isQuickStart = true, .seed = 6}).teams(), match.teams());
}

TEST(Match, EndsAtTwoRoundsWonOrAfterThreeAndTheFirstPlayerAlternates) {
  using Winners = std::vector<std::optional<Side>>;
  const std::optional<Side> nobody;
  for (const auto& [winners, winner] :
       {std::pair{Winners{Side::Rubis, Side::Rubis}, std::optional(Side::Rubis)},
        {{Side::Rubis, Side::Myrtille, Side::Myrtille}, Side::Myrtille},
        {{nobody, Side::Rubis, nobody}, Side::Rubis},
        {{Side::Rubis, nobody, Side::Myrtille}, nobody}}) {
    Match match(trialContent(), Settings{.sorcerers = 1, .boardSize = 6, .isQuickStart = true});
    for (size_t round = 0; round < winners.size(); ++round) {
      EXPECT_EQ(match.toPlay(), round == 1 ? Side::Myrtille : Side::Rubis);
      EXPECT_EQ(match.check(NextRound{}), Refusal::WrongPhase);
      playRoundWonBy(match, winners[round]);
      EXPECT_EQ(tryMove(match, NextRound{}).has_value(), round + 1 == winners.size());
    }
    EXPECT_EQ(match.phase(), Phase::Over);
    EXPECT_EQ(match.winner(), winner);
  }
}

Match matchFacing(const std::vector<TrapSight>& traps) {
  return {trialContent(), Opening{.points = 3,
                                  .pieces = {{Side::Rubis, Figure::Pyromancer, at("b2")},
                                             {Side::Myrtille, Figure::Druid, at("b8")}},
                                  .traps = traps}};
}

TEST(TakingBack, UndoesQuietWalksOneByOneButNothingBeforeAnotherDecision) {
  Match match = matchFacing({});
  const std::string start = match.hash();
  EXPECT_EQ(match.takeBack(), Refusal::NoWalkToTakeBack);
  for (const char* cell : {"b3", "b4"}) ASSERT_EQ(tryMove(match, Walk{{}, at(cell)}), std::nullopt);
  EXPECT_EQ(match.takeBack(), std::nullopt);
  EXPECT_EQ(match.takeBack(), std::nullopt);
  EXPECT_EQ(match.hash(), start);
  EXPECT_TRUE(match.moves().empty());
  ASSERT_EQ(tryMove(match, Walk{{}, at("b3")}), std::nullopt);
  ASSERT_EQ(tryMove(match, EndTurn{}), std::nullopt);
  EXPECT_EQ(match.takeBack(), Refusal::NoWalkToTakeBack);
}

TEST(TakingBack, IsRefusedAfterADieOrWhereAHiddenTrapCouldHaveBeen) {
  const Trial cards;
  for (const TrapSight& trap : {TrapSight{at("b3"), Side::Myrtille, cards.card("snare"), 2, false},
                                TrapSight{at("h8"), Side::Myrtille, cards.card("pit"), 2, true}}) {
    Match match = matchFacing({trap});
    ASSERT_EQ(tryMove(match, Walk{{}, at("b3")}), std::nullopt);
    EXPECT_EQ(match.takeBack(), Refusal::WalkRevealed);
  }
}

}  // namespace
}  // namespace recre::duel
