#include "games/duel/bots/bots.hpp"

#include <set>

#include <gtest/gtest.h>

#include "games/duel/bots/searchable.hpp"
#include "games/duel/rules/board.hpp"
#include "games/duel/tests/support/shipped.hpp"

namespace recre::duel {
namespace {

Placement standing(Side side, Figure figure, Cell at, const std::vector<const char*>& cards = {},
                   std::optional<int> life = {}) {
  std::vector<CardId> hand;
  hand.reserve(cards.size());
  for (const char* id : cards) hand.push_back(shippedContent()->findCard(id).value_or(CardId{}));
  return {side, figure, at, life, hand};
}

Round afterTurnOf(Bot bot, const Opening& opening) {
  Round round = startRound(*shippedContent(), opening);
  for (uint32_t seed = 0; !round.outcome && round.toPlay == opening.first; ++seed)
    EXPECT_TRUE(Searchable::apply(round, think(bot, observe(round, opening.first), seed)));
  return round;
}

TEST(GreedyAndSearch, FinishOffAWoundedFoeRatherThanScratchAnother) {
  const Opening opening{
      .points = 1,
      .pieces = {standing(Side::Rubis, Figure::Pyromancer, {4, 6}, {"ward", "magic-missile"}),
                 standing(Side::Myrtille, Figure::Witch, {6, 4}),
                 standing(Side::Myrtille, Figure::Druid, {2, 4}, {}, 1)}};
  for (const Bot bot : {Bot::Greedy, Bot::Search})
    EXPECT_FALSE(afterTurnOf(bot, opening).piece(PieceId{2}).stands());
}

TEST(Search, WalksTwiceToLandTheLastBlow) {
  const Opening opening{.points = 3,
                        .pieces = {standing(Side::Rubis, Figure::Vampire, {0, 7}, {"blood-kiss"}),
                                   standing(Side::Myrtille, Figure::Druid, {0, 2}, {}, 1)}};
  EXPECT_EQ(afterTurnOf(Bot::Search, opening).outcome, (Outcome{Side::Rubis, Victory::Elimination}));
}

Opening ritualInReach(Side first) {
  const Cell sanctum = sanctumOf(8, Side::Myrtille);
  return {.first = first,
          .points = 3,
          .pieces = {standing(Side::Rubis, Figure::Pyromancer, {1, 6}),
                     standing(Side::Rubis, Figure::Druid, {6, 5}),
                     standing(Side::Rubis, Figure::Witch, shifted(sanctum, {2, 2})),
                     standing(Side::Myrtille, Figure::Vampire, shifted(sanctum, {-2, 0}))}};
}

TEST(Search, CompletesTheRitualWithThreePiecesInOneTurn) {
  EXPECT_EQ(afterTurnOf(Bot::Search, ritualInReach(Side::Rubis)).outcome,
            (Outcome{Side::Rubis, Victory::Ritual}));
}

TEST(GreedyAndSearch, StandInTheWayOfARitual) {
  for (const Bot bot : {Bot::Greedy, Bot::Search}) {
    const Round round = afterTurnOf(bot, ritualInReach(Side::Myrtille));
    const Site site = round.tile(round.piece(PieceId{3}).at).site;
    EXPECT_TRUE(site == Site::Rune || site == Site::MyrtilleSanctum);
  }
}

TEST(Drafting, TakesEachSorcererOnce) {
  Teams teams;
  std::set<Figure> taken;
  for (uint32_t pick = 0; pick < 2 * maxTeam; ++pick) {
    const Figure sorcerer =
        recruit(static_cast<Bot>(pick % 3), *shippedContent(), teams, static_cast<Side>(pick % 2), pick);
    teams[pick % 2].push_back(sorcerer);
    EXPECT_TRUE(taken.insert(sorcerer).second);
  }
}

TEST(Drafting, FavoursThoseWhoWorkWellTogether) {
  const auto timesWaterGetsLightning = [](Bot bot) {
    int times = 0;
    for (uint32_t seed = 0; seed < 100; ++seed)
      times += static_cast<int>(recruit(bot, *shippedContent(), {{{Figure::Tidecaller}, {}}}, Side::Rubis,
                                        seed) == Figure::Stormcaller);
    return times;
  };
  EXPECT_GT(timesWaterGetsLightning(Bot::Search), 3 * timesWaterGetsLightning(Bot::Random));
}

}  // namespace
}  // namespace recre::duel
