#include "games/camping/bots/bots.hpp"

#include "engine/search/conformance.hpp"
#include "games/camping/bots/searchable.hpp"
#include "games/camping/tests/game/table.hpp"

namespace recre::camping {
namespace {

Move choiceOf(Bot bot, const Table& table) {
  return think(bot, table.content, observe(table.game, table.site.toMove), 1, 300);
}

TEST(Camping, PassesTheConformanceTest) {
  const Content& content = shippedContent();
  const Searchable rules{content};
  const search::Probes<Searchable> probes{
      .anyMove =
          [&](const Game& game, Random& random) {
            const CardId card = random.chance(0.8) ? game.hands[game.site.toMove][random.below(handSize)]
                                                   : drawCard(content, random);
            return Play{content.faceOf(card), random.below(targetCount + 2) - 1};
          },
      .changeSecrets =
          [&](Game& game, search::Player player, Random& random) {
            for (CardId& card : game.hands.values[1 - player]) card = drawCard(content, random);
            game.draws = Random(random.next());
          },
      .maxMoves = 2 * content.tuning.closingTurn};
  for (uint32_t seed = 0; seed < 8; ++seed)
    EXPECT_EQ(search::Conformance(rules, probes, seed).firstBreach(startGame(content, drawSetup(seed))),
              std::nullopt);
}

TEST(Events, AreEnoughToFollowPitchesAndGlasses) {
  const Content& content = shippedContent();
  for (uint32_t seed = 0; seed < 20; ++seed) {
    Game game = startGame(content, drawSetup(seed));
    Site shown;
    for (const Move move : playBotGame(content, drawSetup(seed), {{Bot::Random, Bot::Aggressive}}).moves) {
      Events events;
      ASSERT_EQ(decide(content, game, move, &events), std::nullopt);
      for (const Event& event : events) {
        if (const auto* changed = std::get_if<PitchChanged>(&event))
          shown.pitches[changed->number] = changed->pitch;
        if (const auto* changed = std::get_if<GlassChanged>(&event))
          shown.glasses[changed->camper] = changed->level;
      }
      ASSERT_TRUE(shown.pitches == game.site.pitches && shown.glasses == game.site.glasses);
      ASSERT_EQ(std::holds_alternative<Ended>(events.back()), game.site.outcome.has_value());
    }
  }
}

TEST(Aggressive, GoesForGlassThenPitchThenBibineThenANewPitchThenItsOwnThenTheBin) {
  Table table;
  table.deal({defense(1), bibine(1), attaque(1), defense(1), defense(1)});
  table.put(5, red, 3);
  table.site.glasses[red] = 1;
  EXPECT_EQ(choiceOf(Bot::Aggressive, table), (Move{2, enemyGlass}));
  table.site.glasses[red] = 0;
  EXPECT_EQ(choiceOf(Bot::Aggressive, table), (Move{2, 5}));
  table.site.pitches[5] = {};
  EXPECT_EQ(choiceOf(Bot::Aggressive, table), (Move{1, ownGlass}));

  table.deal({defense(1), defense(1), defense(1)});
  for (Target pitch = 2; pitch < pitchCount; ++pitch) table.put(pitch, red, 1);
  table.put(0, blue, 1);
  EXPECT_EQ(choiceOf(Bot::Aggressive, table), (Move{0, 1}));
  table.put(1, red, 1);
  EXPECT_EQ(choiceOf(Bot::Aggressive, table), (Move{0, 0}));
  table.put(0, blue, maxStrength);
  EXPECT_EQ(choiceOf(Bot::Aggressive, table), (Move{0, bin}));
}

TEST(Easy, MostlyLosesToAggressive) {
  int wins = 0;
  for (uint32_t seed = 0; seed < 100; ++seed) {
    const Game game = playBotGame(shippedContent(), drawSetup(seed), {{Bot::Easy, Bot::Aggressive}}).game;
    wins += static_cast<int>(game.site.outcome.value_or(Outcome{}).winner == blue);
  }
  EXPECT_LT(wins, 35);
}

TEST(Search, TakesAWinAndSpoilsAGlassThatIsAboutToCostItTheGame) {
  Table winning;
  winning.site.turn = 20;
  for (Target pitch = 0; pitch < pitchCount; ++pitch) winning.put(pitch, pitch < 3 ? red : blue, 2);
  winning.deal({bibine(3), attaque(2), attaque(3), defense(4), defense(1)});
  EXPECT_EQ(choiceOf(Bot::Search, winning).slot, 2);

  Table threatened;
  threatened.content.cards = {{bibine(1)}, {bibine(2)}};
  threatened.site.turn = 50;
  threatened.site.glasses[red] = 9;
  for (Target pitch = 0; pitch < 3; ++pitch) threatened.put(pitch, pitch == 0 ? red : blue, 9);
  threatened.deal({attaque(4)});
  EXPECT_EQ(choiceOf(Bot::Search, threatened), (Move{0, enemyGlass}));
}

TEST(Bots, FinishAGameWithAnyOneCard) {
  for (const Face face : {defense(10), attaque(10), bibine(10)}) {
    const Content content{Table().content.tuning, {{face}}};
    for (const Bot bot : {Bot::Random, Bot::Easy, Bot::Aggressive, Bot::Search}) {
      const camping::Setup setup{.specials = {{Special::Headache, Special::Storm}}};
      EXPECT_TRUE(playBotGame(content, setup, {{bot, bot}}, 10).game.site.outcome);
    }
  }
}

}  // namespace
}  // namespace recre::camping
