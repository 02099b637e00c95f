// The game's cards and tuning, a player's own cards and pictures, and recordings.
#include <string>

#include "engine/platform/files.hpp"
#include "engine/tests/fuzz/kit/seeds.hpp"
#include "engine/tests/fuzz/kit/target.hpp"
#include "games/camping/bots/bots.hpp"
#include "games/camping/formats/content_format.hpp"
#include "games/camping/formats/own_cards.hpp"
#include "games/camping/formats/pictures.hpp"
#include "games/camping/formats/recording_format.hpp"
#include "games/camping/rules/play.hpp"

namespace recre::camping {
namespace {

using fuzz::expect;
using fuzz::Parts;
using fuzz::Trial;

constexpr const char* smallCards = "games/camping/tests/fixtures/cards_format_1.json";
constexpr const char* smallPicture = R"(<svg xmlns="http://www.w3.org/2000/svg"></svg>)";

const Content& shippedContent() {
  static const Content content = loadContent(platform::openFolder("games/camping/data")).value.value();
  return content;
}

void playOn(RecordedGame played, Random& random) {
  const Content& content = played.recording.content;
  Game& game = played.game;
  for (int moves = 0; moves < 40 && !game.site.outcome; ++moves) {
    const Bot bot = random.chance(0.05) ? Bot::Search : static_cast<Bot>(random.below(3));
    const Move move = think(bot, content, observe(game, game.site.toMove), random.next(), 4);
    expect(!decide(content, game, move), "a bot's move is legal");
    played.recording.moves.push_back(move);
  }
  const auto again = readRecording({"", writeRecording(played)}).value;
  expect(again && again->game == game, "a game replays from its file");
}

void play(const Content& content, Random& random) {
  const Setup setup = drawSetup(random.next());
  playOn({{content, setup}, startGame(content, setup)}, random);
}

std::vector<Parts> contentSeeds() {
  return {{fuzz::compactTextOf(smallCards), fuzz::compactTextOf("games/camping/data/tuning.json")}};
}

void useContent(Trial& trial) {
  if (const auto content = trial.take(loadContent(trial.folder({cardsFile, tuningFile}))))
    play(*content, trial.random());
}

// The cards, then the name and the bytes of a picture beside them.
std::vector<Parts> ownCardSeeds() {
  const std::string card = R"({"title":"Bob","category":"bibine","picture":"Été","text":"Oui.","value":2})";
  return {{fuzz::compactTextOf(smallCards), "tent.svg", smallPicture},
          {card, "photos/ete.SVG", smallPicture},
          {'[' + card + ']', "Été.gif", std::string("GIF89a\1\0\1\0\0;", 12)}};
}

void useOwnCards(Trial& trial) {
  const Album album = {{trial.part(1)}, [&](const std::string& /*name*/) { return trial.file(2); }};
  if (auto own = trial.take(readOwnCards(trial.file(), album, shippedContent())))
    play({shippedContent().tuning, std::move(own->cards)}, trial.random());
}

void usePicture(Trial& trial) { trial.accepts(kindOfPicture(trial.part()).has_value()); }

void useRecording(Trial& trial) {
  if (auto played = trial.take(readRecording(trial.file()))) playOn(std::move(*played), trial.random());
}

std::vector<fuzz::Reader> campingReaders() {
  using std::string_literals::operator""s;
  const std::string webp = "RIFF\x16\0\0\0WEBP"s;
  const auto pictures =
      fuzz::seedTexts({smallPicture, "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1IEND"s,
                       "\xFF\xD8\xFF\xE0\0\2\xFF\xC0\0\7\x08\0\1\0\1\xFF\xDA\0\2\xFF\xD9"s,
                       "GIF87a\1\0\1\0\0;"s, webp + "VP8 " + std::string(14, '\1'),
                       webp + "VP8L" + std::string(14, '\1'), webp + "VP8X" + std::string(14, '\0')});
  return {{"content", contentSeeds, useContent},
          {"own-cards", ownCardSeeds, useOwnCards},
          fuzz::briefly({"picture", pictures, usePicture}),
          {"recording", fuzz::seedDocuments({"games/camping/tests/fixtures/recording_format_1.json"}),
           useRecording}};
}

}  // namespace
}  // namespace recre::camping

std::vector<recre::fuzz::Reader> recre::fuzz::targetReaders() { return camping::campingReaders(); }
