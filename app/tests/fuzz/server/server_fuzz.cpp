// Targets, queries, headers and bodies, from the router to the site and the databases. Nothing is sent over a
// socket.
#include <string>

#include <nlohmann/json.hpp>

#include "app/tests/fuzz/requests.hpp"
#include "engine/tests/fuzz/kit/seeds.hpp"
#include "engine/tests/fuzz/kit/target.hpp"
#include "games/gardiens/formats/recording_format.hpp"
#include "games/gardiens/service/online/nickname.hpp"
#include "games/gardiens/service/online/online.hpp"
#include "games/gardiens/tests/support/shipped.hpp"
#include "server/api/router.hpp"
#include "server/http/ip_address.hpp"
#include "server/site/site.hpp"
#include "server/tests/scratch_folder.hpp"
#include "server/visits/visits.hpp"

namespace recre::server {
namespace {

using fuzz::expect;
using fuzz::Parts;
using fuzz::Trial;

constexpr const char* arena = "arene-pixel";
constexpr const char* secret = "not to be served";
// In a request, it stands for the id of a game that the server has.
constexpr std::string_view knownGame = "GAME";

const gardiens::Scenario& arenaLevel() {
  static const gardiens::Scenario scenario = gardiens::shippedLevel(arena);
  return scenario;
}

// Nothing is built.
gardiens::RecordedGame lostGame() {
  gardiens::RecordedGame played(arenaLevel().setup, arenaLevel().setup->numbers.survival.rankedSeed);
  gardiens::Events events;
  while (!isOver(played.game())) {
    const auto& offer = played.game().offer;
    std::ignore = offer.empty() ? played.decide(gardiens::LaunchWave{}, events)
                                : played.decide(gardiens::ChooseBlessing{offer.front()}, events);
    played.step(events);
  }
  return played;
}

std::string lostGameText() { return writeRecording(arenaLevel(), lostGame().recording()); }

class Server {
 public:
  Server() {
    for (const char* name : {"index.html", "404.html", "a b/index.html", "assets/x.js", "assets/x.js.br"})
      folder_.write(std::filesystem::path("site") / name, "page");
    for (const char* name : {"secret.txt", "site/.hidden"}) folder_.write(name, secret);
    router_.add(online_.routes());
    router_.add(visits_.routes());
    game_ = answer({.method = "POST", .path = "/api/parties", .body = lostGameText()}).json.at("id");
  }

  Heard answer(Request request) {
    for (std::string* text : {&request.query, &request.body}) {
      if (const size_t at = text->find(knownGame); at != std::string::npos)
        text->replace(at, knownGame.size(), game_);
    }
    return ask(router_, std::move(request));
  }

 private:
  static Catalogue words() {
    Catalogue catalogue;
    for (const char* path :
         {"engine/data/problems.json", "server/data/messages.json", "games/gardiens/data/online.json"})
      catalogue.add({path, fuzz::bytesOf(path)});
    return catalogue;
  }

  ScratchFolder folder_;
  Router router_{{.origins = {"https://example.org"}, .proxies = {"192.0.2.1"}, .countryHeader = "country"},
                 words(),
                 [this](const Request& request) { return serveSite(folder_.path() / "site", request); }};
  gardiens::online::Online online_{{{arenaLevel()}, {{arena, arenaLevel()}}}, {.dataFolder = folder_.path()}};
  Visits visits_{{.dataFolder = folder_.path(), .knowsCountries = true}};
  std::string game_;
};

void useRequest(Trial& trial) {
  static Server server;
  auto request = requestOf(trial.part(), trial.part(1));
  if (!trial.accepts(request.has_value())) return;
  const Heard heard = server.answer(std::move(*request));
  trial.accepts(heard.status < Status::BadRequest);
  expect(heard.status != Status::InternalError, "no page is the server's fault");
  expect(heard.text != secret, "nothing hidden or outside the site is served");
}

std::vector<Parts> pageSeeds() {
  return {{"GET /a%20b/?x=1\nAccept-Language: fr;q=0.5, en-GB\nHost: localhost:47100"},
          {"GET /a%20b?x=1"},
          {"HEAD /%61ssets/x.js"},
          {"GET /assets/x.js\nAccept-Encoding: gzip;q=0, br, *\nIf-None-Match: W/\"1\", \"2\""},
          {"OPTIONS /api/scores\nOrigin: https://example.org"}};
}

std::vector<Parts> apiSeeds() {
  const std::string visitor =
      "POST /api/visites\nUser-Agent: Mozilla/5.0 (Android 14) Firefox/128.0\nCountry: fr\n"
      "X-Forwarded-For: [2001:db8::1]:80, 192.0.2.1\nOrigin: http://localhost\nHost: localhost";
  const gardiens::Game lost = lostGame().game();
  const Json claim = {{"arene", arena},
                      {"pseudo", "Zoé"},
                      {"vagues", lost.wavesHeld},
                      {"battus", lost.kills},
                      {"partie", knownGame}};
  return {{"POST /api/scores", toText(claim)},
          {visitor, R"({"page":"accueil","source":"www.Example.org"})"},
          {visitor, R"({"evenement":"partie","niveau":"monde1-1"})"},
          {"GET /api/visites?jours=2"},
          {"GET /api/scores?arene=arene-pixel&combien=3&saison=1"},
          {"GET /api/parties?id=GAME"},
          {"GET /api/parties?combien=2&niveau=arene%2Dpixel&essai=oui"},
          {"GET /health"}};
}

std::vector<Parts> uploadSeeds() {
  Json game = Json::parse(lostGameText());
  game.update({{"pseudo", "Zoé"}, {"navigateur", "Firefox"}, {"cle", "0123-4567-89ab"}, {"essai", false}});
  return {{"POST /api/parties", toText(game)}};
}

void useAddress(Trial& trial) {
  const auto origin = plainOrigin(trial.part());
  if (origin) expect(plainOrigin(*origin) == origin, "an origin has one spelling");
  const auto address = plainAddress(trial.part());
  if (address) expect(plainAddress(*address) == address, "an address has one spelling");
  if (address) householdOf(*address);
  trial.accepts(origin || address);
}

void useNickname(Trial& trial) {
  const auto name = gardiens::online::cleanNickname(trial.part());
  if (!trial.accepts(name.has_value())) return;
  expect(gardiens::online::cleanNickname(*name) == name, "a clean nickname stays as it is");
  expect(printable(*name, 1000) == *name, "a clean nickname is printable");
  gardiens::online::nicknameKey(*name);
}

std::vector<fuzz::Reader> serverReaders() {
  return {
      {"page", pageSeeds, useRequest},
      {"api", apiSeeds, useRequest},
      {"upload", uploadSeeds, useRequest},
      fuzz::briefly({"address",
                     fuzz::seedTexts({"https://Example.org:443/a/", "[::ffff:192.0.2.1]:80", "2001:db8::1"}),
                     useAddress}),
      {"nickname",
       fuzz::seedTexts({" Zoe\u0301  \u200b B", "\U0001F469\u200d\U0001F680", "\u0645\u200c\uff21"}),
       useNickname}};
}

}  // namespace
}  // namespace recre::server

std::vector<recre::fuzz::Reader> recre::fuzz::targetReaders() { return server::serverReaders(); }
