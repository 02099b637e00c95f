// Whatever the reader lets through must play soundly, not only the cards that we thought of.
#include <array>
#include <span>
#include <string>

#include <gtest/gtest.h>

#include "games/duel/formats/wording.hpp"
#include "games/duel/tests/support/shipped.hpp"
#include "games/duel/tests/support/trial.hpp"

namespace recre::duel {
namespace {

class Inventor {
 public:
  explicit Inventor(uint32_t seed) : random_(seed) {}

  // The reader ignores, with advice, the members that a family or a verb has no use for.
  std::string card() {
    std::string text = word("family", familyIds);
    text += R"("aims": [)" + aim();
    text += (random_.below(4) == 0 ? aim() : "") + "],";
    text += flag("hidden");
    text += random_.below(6) == 0 ? R"("omen": true,)" : "";
    return text + reflex();
  }

  std::string reflex() {
    std::string text = R"("when": {"family": "attack",)" + word("trigger", triggerIds);
    text += R"(}, "area": {)" + word("shape", shapeIds) + R"(}, "effects": [)";
    for (int left = random_.below(3); left >= 0; --left) text += effect();
    return text + "]";
  }

 private:
  std::string word(const std::string& key, std::span<const std::string_view> names) {
    const auto index = static_cast<size_t>(random_.below(static_cast<int>(names.size())));
    return '"' + key + R"(": ")" + std::string(names[index]) + "\",";
  }

  std::string flag(const std::string& key) { return random_.chance(0.5) ? '"' + key + "\": true," : ""; }

  std::string aim() {
    const std::string mark = word("mark", markIds);
    return R"({"range": 4,)" + mark + flag("straight") + "},";
  }

  std::string effect() {
    static constexpr std::array<std::string_view, 3> figures = {"wolf", "toad", "dragon"};
    std::string text = R"({"amount": 3,)" + word("do", verbIds);
    text += word("to", whomIds);
    text += word("status", statusIds);
    text += word("terrain", terrainIds);
    return text + word("figure", figures) + "},";
  }

  Random random_;
};

void playWith(const Content& content, Random& random) {
  Round round =
      startRound(content, usualOpening(6, dealTeams(content, 3, random), Side::Rubis, random.next()));
  Tableau tableau = tableauOf(observe(round, Side::Rubis));
  while (!round.outcome && round.turn < 5) {
    Events events;
    ASSERT_EQ(decide(round, randomDecision(round, random), events), std::nullopt);
    for (const Event& event : seenBy(content, events, Side::Rubis)) advance(tableau, event);
    ASSERT_TRUE(tableau == tableauOf(observe(round, Side::Rubis)));
    for (const Piece& piece : round.pieces) ASSERT_TRUE(!piece.stands() || round.pieceAt(piece.at) == &piece);
  }
}

TEST(InventedCards, ThatTheReaderAcceptsPlaySoundlyAndAreWorded) {
  Catalogue words;
  ASSERT_TRUE(words.add(shippedFolder()(std::string(wordingFile))).ok());
  Inventor inventor(1);
  Random random(1);
  int accepted = 0;
  for (int attempt = 0; attempt < 240; ++attempt) {
    TrialSetup setup = {.spell = inventor.card()};
    if (attempt % 2 == 0) setup.talent = R"("reflex": {)" + inventor.reflex() + "}";
    auto content = readContent(trialFolder(setup)).value;
    if (!content) continue;
    ++accepted;
    SCOPED_TRACE(setup.spell + setup.talent);
    const auto invented = static_cast<CardId>(content->cards.size() - 1);
    for (const Figure figure : content->grimoire) {
      auto& deck = content->profiles[static_cast<size_t>(figure)].deck;
      deck[1] = deck[2] = invented;
    }
    const CardText text = wordCard(words, *content, content->card(invented));
    const Text talent = wordProfile(words, *content, content->profile(Figure::Pyromancer)).talent;
    const std::string all = text.keyPhrase.fr + text.rules.fr + text.rules.en + talent.fr;
    ASSERT_EQ(all.find_first_of("={}"), std::string::npos) << all;
    ASSERT_NO_FATAL_FAILURE(playWith(*content, random));
  }
  EXPECT_GT(accepted, 30);
}

}  // namespace
}  // namespace recre::duel
