#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/tests/support/problems.hpp"
#include "games/duel/formats/wording.hpp"
#include "games/duel/tests/support/shipped.hpp"
#include "games/duel/tests/support/trial.hpp"

namespace recre::duel {
namespace {

using testing::ElementsAre;

Report reportOn(const TrialSetup& setup) { return readContent(trialFolder(setup)).report; }

Catalogue shippedWords() {
  Catalogue words;
  EXPECT_TRUE(words.add(shippedFolder()(std::string(wordingFile))).ok());
  return words;
}

TEST(ShippedContent, HasTwentySorcerersAndEightyCardsInUseNoneOfThemTwins) {
  const Loaded<Content> loaded = readContent(shippedFolder());
  EXPECT_THAT(summaries(loaded.report.advice), testing::IsEmpty());
  const Content content = valueOf(loaded);
  EXPECT_EQ(content.grimoire.size(), 20);
  EXPECT_GE(content.cards.size(), 80);
  std::set<Family> families;
  for (const Card& card : content.cards) families.insert(card.family);
  EXPECT_EQ(families.size(), 7);

  const Numbers& is = content.numbers;
  EXPECT_THAT((std::array{is.turns, is.pointsPerTurn, is.firstTurnPoints, is.reserve, is.maxPoints}),
              ElementsAre(10, 3, 2, 2, 6));
  EXPECT_THAT((std::array{is.startingCards, is.handLimit, is.walkCost, is.safeDisarmCost, is.dieDisarmCost}),
              ElementsAre(3, 6, 1, 2, 1));
  EXPECT_THAT((std::array{is.climbCost, is.raisedDefence, is.raisedRange, is.raisedStride}),
              ElementsAre(1, 1, 2, 2));
  EXPECT_EQ(content.profile(Figure::Chronomancer).talent.reserve, 1);
}

TEST(CardFiles, AreAdvisedOfACardThatDiffersOnlyByNumbers) {
  const Report report = reportOn({.spell = aimed("attack", "foe", R"({"do": "damage", "amount": 9})")});
  EXPECT_THAT(summaries(report.advice), ElementsAre("cards.spell: twin-card"));
}

TEST(CardFiles, AreRefusedWithThePlaceAndTheCause) {
  const std::string hit = R"({"do": "damage", "amount": 1})";
  const std::vector<std::array<std::string, 2>> cases = {
      {aimed("atack", "foe", hit), "family: misspelt-word"},
      {aimed("attack", "foe", R"({"do": "damage"})"), "effects[0].amount: missing"},
      {aimed("attack", "foe", R"({"do": "damage", "amount": 99})"), "effects[0].amount: out-of-range"},
      {aimed("power", "vacant", R"({"do": "summon", "figure": "witch"})"), "effects[0].figure: unknown-word"},
      {aimed("trap", "foe", hit), "aims: trap-needs-vacant"},
      {aimed("attack", "foe", hit, R"("omen": true)"), "aims: omen-needs-cell"},
      {aimed("movement", "foe", R"({"do": "teleport"})"), "effects[0]: needs-destination"},
      {aimed("movement", "foe", R"({"do": "dash"})"), "effects[0]: needs-straight-aim"},
      {aimed("movement", "cell", R"({"do": "swap"})"), "effects[0]: needs-pieces"},
      {aimed("trap", "vacant", R"({"do": "swap"})"), "effects[0]: needs-played-card"},
      {aimed("attack", "foe", R"({"do": "reflect"})"), "effects[0]: nothing-to-answer"},
      {aimed("attack", "foe", R"({"do": "heal", "amount": 1, "to": "attacker"})"), "effects[0]: no-attacker"},
      {aimed("power", "cell", R"({"do": "raise", "to": "foes"})"), "effects[0]: needs-cells"},
      {reaction(R"("trigger": "turn-begins")", hit), "when.trigger: wrong-trigger"}};
  Catalogue words;
  ASSERT_TRUE(words.add(shippedFolder()("problems.json")).ok());
  ASSERT_TRUE(words.add(platform::readFile("engine/data/problems.json")).ok());
  for (const auto& [spell, expected] : cases) {
    const Report report = reportOn({.spell = spell});
    ASSERT_THAT(summaries(report.errors), ElementsAre("cards.spell." + expected));
    EXPECT_TRUE(words.has(report.errors[0].code));
  }
}

TEST(DataFiles, AreRefusedWhenTheyWouldGiveASecretAwayOrNameNoCardOrAreNewer) {
  const auto errorsWith = [](const std::string& file, const std::string& from, const std::string& to) {
    return summaries(readContent([&](const std::string& name) {
                       DataFile data = trialFolder()(name);
                       if (name == file) data.bytes = replaced(data.bytes.value_or(""), from, to);
                       return data;
                     }).report.errors);
  };
  EXPECT_THAT(summaries(reportOn({.talent = R"("reflex": {"when": {"trigger": "plays", "family": "trap"},
                                                          "effects": [{"do": "cleanse"}]})"})
                            .errors),
              ElementsAre("sorcerers.pyromancer.talent.reflex.when.family: secret-family"));
  EXPECT_THAT(errorsWith("cards.json", R"({"cards": {)",
                         R"({"cards": {"dear": {"name": "N", "cost": 2, )" +
                             reaction(R"("trigger": "dying")", R"({"do": "cleanse"})") + "},"),
              ElementsAre("cards.pit.cost: secret-cost"));
  EXPECT_THAT(errorsWith("figures.json", "shove", "shov"),
              ElementsAre("sorcerers.pyromancer.deck[1]: misspelt-word"));
  EXPECT_THAT(errorsWith("numbers.json", "{", R"({"format": 2,)"), ElementsAre("format: newer-format"));
}

TEST(Wording, FollowsTheDataWithPluralsAndPronouns) {
  const auto content = trialContent({.spell = aimed("attack", "foe", R"(
      {"do": "damage", "amount": 1}, {"do": "give", "status": "poisoned", "amount": 2},
      {"do": "strip", "status": "shielded"})")});
  const CardText text = wordCard(shippedWords(), *content, content->cards.back());
  EXPECT_EQ(text.keyPhrase, (Text{"1\u00a0dégât, empoisonne", "1\u00a0damage, poisons"}));
  EXPECT_EQ(text.target.en, "A foe within 4 cells");
  EXPECT_EQ(text.rules.fr,
            "Inflige 1 dégât à la cible, l’empoisonne pour 2 tours et lui retire l’effet Bouclier.");
  EXPECT_EQ(text.rules.en,
            "Deals 1 damage to the target, poisons it for 2 turns and removes Shield from it.");
}

// An entry that is missing comes out as its code, followed by "name=value".
void expectWorded(const Text& text) {
  for (const std::string& words : {text.fr, text.en}) {
    EXPECT_FALSE(words.empty());
    EXPECT_EQ(words.find_first_of("={}"), std::string::npos) << words;
  }
  EXPECT_NE(text.fr, text.en);
}

TEST(Wording, IsWholeInBothLanguagesAndTrapsAndReactionsCarryTheirNote) {
  const Catalogue words = shippedWords();
  const Content& content = *shippedContent();
  for (const Card& card : content.cards) {
    const CardText text = wordCard(words, content, card);
    for (const Text& part : {text.keyPhrase, text.target, text.rules}) expectWorded(part);
    for (const Text& note : text.notes) expectWorded(note);
    EXPECT_LE(countCharacters(text.keyPhrase.fr), 45) << card.id;
    const std::string firstNote = text.notes.empty() ? "" : text.notes[0].en;
    EXPECT_EQ(firstNote.find("corner") != std::string::npos, card.family == Family::Trap);
    EXPECT_EQ(firstNote.find("by itself") != std::string::npos, card.family == Family::Reaction);
  }
  for (const Figure figure : content.grimoire)
    expectWorded(wordProfile(words, content, content.profile(figure)).talent);
  for (size_t id = 0; id < refusalIds.size(); ++id)
    expectWorded(wordRefusal(words, static_cast<Refusal>(id)));
  for (size_t id = 0; id < statusIds.size(); ++id)
    expectWorded(wordStatus(words, content, static_cast<Status>(id)));
  for (size_t id = 0; id < terrainIds.size(); ++id)
    expectWorded(wordTerrain(words, content, static_cast<Terrain>(id)));
}

}  // namespace
}  // namespace recre::duel
