#include <algorithm>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "engine/core/catalogue.hpp"
#include "engine/tests/support/problems.hpp"
#include "games/camping/bots/bots.hpp"
#include "games/camping/formats/own_cards.hpp"
#include "games/camping/formats/pictures.hpp"
#include "games/camping/formats/recording_format.hpp"
#include "games/camping/tests/game/table.hpp"

namespace recre::camping {
namespace {

using Strings = std::vector<std::string>;

constexpr const char* png = "\x89PNG\r\n\x1A\nIEND";
constexpr const char* svg = R"(<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"></svg>)";

const Catalogue& catalogue() {
  static const Catalogue words = [] {
    Catalogue all;
    for (const char* file : {"engine/data/problems.json", "games/camping/data/problems.json"})
      EXPECT_TRUE(all.add(platform::readFile(file)).ok());
    return all;
  }();
  return words;
}

Strings problemsIn(const std::vector<Problem>& problems) {
  Strings found;
  for (const Problem& problem : problems) {
    EXPECT_THAT(catalogue().word(problem.code, problem.parameters, Language::French),
                testing::Not(testing::ContainsRegex("\\{[a-z]")));
    EXPECT_TRUE(catalogue().has(problem.code)) << problem.code;
    found.push_back(problem.path + " " + problem.code);
  }
  return found;
}

std::string cardWith(const std::string& picture) {
  return R"({"title": "Bob", "category": "defense", "picture": ")" + picture +
         R"(", "text": "À l’ombre.", "value": 2})";
}

Loaded<OwnCards> readCards(const std::string& json, const std::map<std::string, std::string>& files = {}) {
  Album album{.read = [&](const std::string& name) { return DataFile{name, files.at(name)}; }};
  for (const auto& [name, bytes] : files) album.names.push_back(name);
  return readOwnCards({"cards.json", json}, album, shippedContent());
}

OwnCards accepted(const Loaded<OwnCards>& loaded) {
  EXPECT_EQ(problemsIn(loaded.report.errors), Strings{});
  EXPECT_EQ(problemsIn(loaded.report.advice), Strings{});
  return loaded.value.value_or(OwnCards{});
}

TEST(BuiltInCards, AreAtLeastThirtySixEachWithItsOwnDrawingAndBothLanguages) {
  std::set<std::string> pictures;
  for (const Card& card : shippedContent().cards) {
    const DataFile file = platform::readFile("games/camping/data/pictures/" + card.picture + ".svg");
    EXPECT_TRUE(kindOfPicture(file.bytes.value_or("")).value_or(PictureKind{}).isWhole) << card.picture;
    EXPECT_NE(card.text.fr, card.text.en);
    EXPECT_TRUE(pictures.insert(card.picture).second) << card.picture;
  }
  EXPECT_GE(pictures.size(), 36);
  EXPECT_LE(pictures.size() + maxCardsInFile, maxCards);
}

TEST(Refusals, AllHaveWords) {
  for (const std::string_view name : refusalNames) EXPECT_TRUE(catalogue().has(std::string(name))) << name;
}

TEST(CardFile, IsOneCardOrABareListOrAVersionedObject) {
  const std::string card = cardWith("tent");
  for (const std::string& json : {card, "[" + card + "]", R"({"format": 1, "cards": [)" + card + "]}"}) {
    const OwnCards own = accepted(readCards(json));
    ASSERT_EQ(own.cards.size(), 1);
    EXPECT_EQ(own.cards[0].face, defense(2));
    EXPECT_EQ(own.cards[0].text.en, "À l’ombre.");
  }
}

TEST(CardFile, IsTakenAsPeopleTypeIt) {
  const OwnCards own = accepted(readCards(
      "\xEF\xBB\xBF// Mes cartes\r\n{\"Title\": \"Bob\", \"Category\": \" Défense\", \"picture\": \"TENT\", "
      "\"text\": {\"fr\": \"Oui\"}, \"value\": \"3\",}"));
  ASSERT_EQ(own.cards.size(), 1);
  EXPECT_EQ(own.cards[0].face, defense(3));
  EXPECT_EQ(own.cards[0].picture, "tent");
}

TEST(CardFile, HasAllItsMistakesListedWithTheirPlace) {
  const auto loaded =
      readCards(R"([{"title": "", "category": "attack", "picture": "tentt", "value": 11}, 3,)" +
                cardWith("zzzzzzzz") + "]");
  EXPECT_FALSE(loaded.value);
  EXPECT_EQ(problemsIn(loaded.report.errors),
            (Strings{"[0].title empty-text", "[0].category misspelt-word", "[0].text missing",
                     "[0].value out-of-range", "[0].picture picture-misspelt", "[1] not-object",
                     "[2].picture picture-missing"}));
  EXPECT_EQ(problemsIn(readCards(R"({"format": 2, "deck": []})").report.errors),
            Strings{"format newer-format"});
  EXPECT_EQ(problemsIn(readCards("[]").report.errors), Strings{" empty-list"});
  EXPECT_EQ(problemsIn(readCards("null").report.errors), Strings{" not-object"});
  EXPECT_EQ(problemsIn(readCards(replaced(cardWith("tent"), "defense", "bibine")).report.advice),
            Strings{" no-defense"});
}

TEST(OwnPictures, AreFoundByNameInAnyCaseBeforeTheBuiltInOnesAndTypedByTheirBytes) {
  const OwnCards own =
      accepted(readCards("[" + cardWith("tent") + "," + cardWith("ete.jpg") + "]",
                         {{"pictures/Tent.SVG", svg}, {"Été.jpg", png}, {"tent.txt", "notes"}}));
  ASSERT_EQ(own.cards.size(), 2);
  EXPECT_EQ(own.pictures.at(own.cards[0].picture).file, "pictures/Tent.SVG");
  EXPECT_EQ(own.pictures.at(own.cards[1].picture).mediaType, "image/png");
  EXPECT_NE(own.cards[0].picture, "tent") << "The built-in tent keeps its own drawing.";
}

TEST(OwnPictures, AreRefusedWhenEmptyOfAnotherTypeCutShortOrTooLarge) {
  const auto problemWith = [](const std::string& name, const std::string& bytes) {
    const Strings problems = problemsIn(readCards(cardWith("bob"), {{name, bytes}}).report.errors);
    return problems.empty() ? "" : problems.front();
  };
  std::string largest = png;
  largest.resize(size_t{maxPictureKilobytes} * 1024);
  EXPECT_EQ(problemWith("bob.png", largest), "");
  EXPECT_EQ(problemWith("bob.png", largest + '.'), "picture picture-too-large");
  EXPECT_EQ(problemWith("bob.png", ""), "picture picture-unreadable");
  EXPECT_EQ(problemWith("bob.bmp", "BM......"), "picture picture-type");
  EXPECT_EQ(problemWith("bob.svg", "<svg></svg>"), "picture picture-type");
  EXPECT_EQ(problemWith("bob.jpg", "\xFF\xD8\xFF\xDA..\xFF\xD9"), "");
  for (const std::string start :
       {"\x89PNG\r\n\x1A\n....", "\xFF\xD8\xFF\xDA..", "GIF89a....", "RIFF....WEBP"})
    EXPECT_EQ(problemWith("bob.png", start), "picture picture-cut-short");
}

TEST(OwnPictures, AreRefusedByTheSizeThatTheirHeaderClaims) {
  using std::string_literals::operator""s;
  // Each is 16 pixels wide and 5,000 high.
  for (const std::string& bytes :
       {"\x89PNG\r\n\x1A\n....IHDR\0\0\0\x10\0\0\x13\x88....IEND"s, "GIF89a\x10\0\x88\x13\0;"s,
        "\xFF\xD8\xFF\xE0\0\x04..\xFF\xC2\0\x0B\x08\x13\x88\0\x10\xFF\xDA\xFF\xD9"s,
        "RIFF\x16\0\0\0WEBPVP8X........\x0F\0\0\x87\x13\0"s, "RIFF\x11\0\0\0WEBPVP8L.....\x0F\xC0\xE1\x04"s,
        "RIFF\x16\0\0\0WEBPVP8 ..........\x10\0\x88\x13"s}) {
    EXPECT_EQ(kindOfPicture(bytes).value_or(PictureKind{}).longestSide, 5000) << bytes;
    EXPECT_EQ(problemsIn(readCards(cardWith("bob"), {{"bob.png", bytes}}).report.errors),
              Strings{"picture picture-too-wide"});
  }
}

TEST(Tuning, IsRefusedWhenTheSiteWouldCloseBeforeTheHighSeason) {
  const auto describe = [](Field field) {
    Tuning tuning;
    describeTuning(field, tuning);
  };
  const DataFile file{"tuning.json", R"({"stormPitches": 1, "headacheTurns": 1, "petanqueRefill": 0,
                                         "highSeasonTurn": 9, "turnsPerStake": 1, "closingTurn": 8})"};
  EXPECT_EQ(problemsIn(readJson(file, describe).errors), Strings{"closingTurn closing-too-early"});
}

TEST(Recording, CarriesItsOwnCardsAndNumbers) {
  const Content content{
      Table().content.tuning,
      {{defense(2), {"a", "b"}, {"<i>\"", "d"}, "moi.png"}, {attaque(7), {"e", "f"}, {"g", "h"}, "tent"}}};
  const BotGame played = playBotGame(content, drawSetup(4), {{Bot::Easy, Bot::Aggressive}});
  const std::string text = writeRecording({{content, drawSetup(4), played.moves}, played.game});
  const RecordedGame read = readRecording({"saved", text}).value.value_or(RecordedGame{});
  EXPECT_EQ(read.game, played.game);
  EXPECT_EQ(writeRecording(read), text);
}

std::string recordingOfFormatOne() {
  return platform::readFile("games/camping/tests/fixtures/recording_format_1.json").bytes.value_or("");
}

TEST(Recording, OfFormatOneStillReplaysToItsHash) {
  const auto read = readRecording({"saved", recordingOfFormatOne()});
  EXPECT_EQ(problemsIn(read.report.errors), Strings{});
  EXPECT_TRUE(read.value && read.value->game.site.outcome);
}

TEST(Recording, IsRefusedWhenAlteredOrNewer) {
  const auto problemsAfter = [](const std::string& part, const std::string& other) {
    return problemsIn(readRecording({"saved", replaced(recordingOfFormatOne(), part, other)}).report.errors);
  };
  EXPECT_EQ(problemsAfter(R"("format":1)", R"("format":2)"), Strings{"format newer-format"});
  EXPECT_EQ(problemsAfter(R"("rules":1)", R"("rules":2)"), Strings{"rules out-of-range"});
  EXPECT_EQ(problemsAfter(R"("moves":[)", R"("moves":[[0, 28],)"), Strings{"moves[0] move-refused"});
  EXPECT_EQ(problemsAfter(R"("hash")", R"("hash": "0", "was")"), Strings{"hash recording-diverged"});
}

}  // namespace
}  // namespace recre::camping
