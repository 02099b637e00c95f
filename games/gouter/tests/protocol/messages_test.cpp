#include <cmath>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "engine/core/random.hpp"
#include "games/gouter/protocol/guest.hpp"
#include "games/gouter/protocol/notices.hpp"

namespace recre::gouter {
namespace {

std::string packed(const Json& json) {
  const std::vector<uint8_t> bytes = Json::to_msgpack(json);
  return {bytes.begin(), bytes.end()};
}

template <typename Kind>
Kind afterTrip(const Kind& notice) {
  return std::get<Kind>(decodeNotice(encodeNotice(notice)).value());
}

template <typename Kind>
Kind commanded(const char* json) {
  return std::get<Kind>(decodeRequest(encodeRequest(requestOf(Json::parse(json)).value())).value());
}

const Patch smallPatch = {{-3, 7, 3, 2}, {1, 1, 0, 255, 8, 8}};
const std::vector<Edit> oneOfEachEdit = {Carve{{10, -20, 30, 4, -5}, 6}, Fill{{1, 2, 3}, 7},
                                         Convert{{4, 5, 6}, 1, 0},       Detach{9, smallPatch},
                                         Merge{9, smallPatch},           Merge{10, {}}};

TEST(Wire, AGreetingAndAFarewellStartAlikeInEveryVersion) {
  EXPECT_EQ(encodeRequest(Greeting{"room", "token", "Zoé", Character::Mamie, "key"}),
            packed({0, protocolVersion, "room", "token", "Zoé", 1, "key"}));
  EXPECT_EQ(encodeFarewell(Dismissal::OtherVersion), packed({0, "other-version"}));
  EXPECT_TRUE(greetsInOtherVersion(packed({0, protocolVersion + 1, {{"any", "shape"}}})));
  EXPECT_FALSE(greetsInOtherVersion(encodeRequest(Greeting{})));
  EXPECT_FALSE(greetsInOtherVersion("GET / HTTP/1.1"));
}

TEST(Wire, ARequestIsRefusedForAnyFieldThatIsNotAsDeclared) {
  EXPECT_TRUE(decodeRequest(packed({1, 7, 255, 3142})));
  EXPECT_TRUE(decodeRequest(packed({8, 1, 12, 0, 0, 0, 0, 0, 1, 1})));
  for (const Json& flawed : std::vector<Json>{{1, 8, 0, 0},
                                              {1, -1, 0, 0},
                                              {1, 0, 256, 0},
                                              {1, 0, 0, 3143},
                                              {1, 0, 0, 0.5},
                                              {1, 0, 0, UINT64_MAX},
                                              {1, 0, "0", 0},
                                              {1, 0, 0},
                                              {1, 0, 0, 0, 0},
                                              {1, 0, 0, Json::array({0})},
                                              {4, 0, 8},
                                              {5, std::string(401, 'a')},
                                              {8, 1, 13, 0, 0, 0, 0, 0, 0},
                                              {8, 0, 0, 0, 0, 0, 0, 1, 2},
                                              {8, 0, 0, 0, 0, 0, 1, 64},
                                              {12},
                                              Json::array(),
                                              {{"do", "ready"}},
                                              11}) {
    EXPECT_FALSE(decodeRequest(packed(flawed))) << flawed;
  }
  EXPECT_FALSE(decodeRequest(std::string(mostRequestBytes, '\x91')));
  EXPECT_FALSE(decodeRequest("\xdd\xff\xff\xff\xff"));
  EXPECT_FALSE(decodeRequest(packed({1, 0, 0, 0}) + '\0'));
}

TEST(Wire, WhatSurvivesRandomDamageReadsTheSameOnceWrittenAgain) {
  const std::string request = encodeRequest(request::Adjust{.rounds = 2, .maps = {{"roule", "crepes"}}});
  const std::string notice = encodeNotice(notice::News{5, 6, oneOfEachEdit, {Event{}}});
  Random random(1);
  const auto damaged = [&](std::string bytes) {
    const int place = random.below(static_cast<int>(bytes.size()));
    bytes[place] = static_cast<char>(random.next());
    return bytes;
  };
  int survivors = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    if (const auto read = decodeRequest(damaged(request))) {
      const std::string again = encodeRequest(*read);
      EXPECT_EQ(encodeRequest(decodeRequest(again).value()), again);
      ++survivors;
    }
    if (const auto read = decodeNotice(damaged(notice))) {
      EXPECT_TRUE(decodeNotice(encodeNotice(*read)));
    }
  }
  EXPECT_GT(survivors, 100);
  EXPECT_LT(survivors, 900);
}

TEST(Wire, EditsArriveExactly) {
  EXPECT_EQ(afterTrip(notice::News{.edits = oneOfEachEdit}).edits, oneOfEachEdit);
}

TEST(Wire, AFrameKeepsPlacesToAnEighthOfAPixel) {
  const Fighter fighter = {.seat = 7,
                           .character = Character::Magicien,
                           .presence = Presence::OnSpoon,
                           .position = {2047.3, -12.7},
                           .velocity = {-260, 900},
                           .aim = 7,
                           .facesLeft = true,
                           .ground = material::plate,
                           .action = Action::Stunned,
                           .isCoughing = true,
                           .score = 700};
  const Snapshot scene =
      afterTrip(notice::Frame{.scene = {.fighters = {fighter},
                                        .things = {{.id = 70000, .kind = ThingKind::Flame}},
                                        .blocks = {{3, {1, 2}, -0.1234}}}})
          .scene;
  const Fighter& seen = scene.fighters.at(0);
  EXPECT_LT(distance(seen.position, fighter.position), 0.125);
  EXPECT_LT(distance(seen.velocity, fighter.velocity), 4);
  EXPECT_NEAR(std::sin(seen.aim), std::sin(7), 0.02);
  EXPECT_THAT((std::array{seen.facesLeft, seen.hasCandle, seen.isSugared, seen.isCoughing, seen.isShielded}),
              testing::ElementsAre(true, false, false, true, false));
  EXPECT_EQ(std::tie(seen.seat, seen.character, seen.presence, seen.ground, seen.action, seen.score),
            std::tie(fighter.seat, fighter.character, fighter.presence, fighter.ground, fighter.action,
                     fighter.score));
  EXPECT_EQ(scene.things.at(0).kind, ThingKind::Flame);
  EXPECT_NEAR(scene.blocks.at(0).angle, -0.1234, 1e-4);
}

TEST(Wire, AWildNumberInTheWorldStillMakesAReadableFrame) {
  const Fighter wild = {.position = {NAN, 1e300}, .velocity = {-INFINITY, 0}, .aim = INFINITY};
  EXPECT_TRUE(std::isfinite(afterTrip(notice::Frame{.scene = {.fighters = {wild}}}).scene.fighters[0].aim));
}

TEST(Wire, ARoomArrivesWholeAndReadsAsJson) {
  const RoomState room = {
      .name = "Chez Zoé",
      .phase = Phase::Pause,
      .secondsLeft = 4,
      .round = 2,
      .map = "roule",
      .settings = {.rounds = 3, .rotation = Rotation::Some, .maps = {"roule"}, .botLevel = BotLevel::Gentle},
      .members = {{.id = 5, .name = "Zoé", .isAway = true, .score = 9, .roundScore = 2}},
      .maps = {{"roule", {"Le Roulé", "The Roll"}, false}},
      .catchUp = {1, 0, "roule", true, Character::Chat},
      .awards = {{Trophy::Picker, {0, 3}, 12}}};
  const Json json = toJson(afterTrip(room));
  EXPECT_EQ(json, toJson(room));
  EXPECT_EQ(json["phase"], "pause");
  EXPECT_EQ(json["settings"]["botLevel"], "gentle");
  EXPECT_EQ(json["members"][0]["seat"], nullptr);
  EXPECT_EQ(json["catchUp"]["imposed"], "le-chat");
}

TEST(Commands, SayOnlyWhatThePageSaid) {
  const auto adjust = commanded<request::Adjust>(R"({"do": "settings", "rounds": 2, "rotation": "some"})");
  EXPECT_EQ(adjust.rounds, 2);
  EXPECT_EQ(adjust.rotation, Rotation::Some);
  EXPECT_FALSE(adjust.players || adjust.roundSeconds || adjust.pauseSeconds || adjust.maps ||
               adjust.botLevel);
  EXPECT_EQ(commanded<request::Adjust>(R"({"do": "settings", "botLevel": "gentle"})").botLevel,
            BotLevel::Gentle);
  const auto choose = commanded<request::Choose>(R"({"do": "choose", "character": "le-chat"})");
  EXPECT_EQ(choose.character, Character::Chat);
  EXPECT_FALSE(choose.map);
  EXPECT_FALSE(commanded<request::Ready>(R"({"do": "ready", "ready": false, "local": 1})").isReady);
  EXPECT_EQ(commanded<request::Remove>(R"({"do": "remove", "member": 12})").member, 12U);
  EXPECT_TRUE(commanded<request::Rematch>(R"({"do": "rematch", "warmUp": true})").viaWarmUp);
  EXPECT_FALSE(commanded<request::Hold>(R"({"do": "hold", "held": false})").isHeld);
}

TEST(Commands, OutOfRangeAreNone) {
  for (const char* json : {R"({"do": "win"})", R"({"do": "settings", "players": 9})",
                           R"({"do": "character"})", R"({"do": "leave", "local": 8})", "[]"}) {
    EXPECT_FALSE(requestOf(Json::parse(json))) << json;
  }
}

TEST(Names, AreOneShortLineOfValidText) {
  EXPECT_EQ(tidyName("  Zoé \n", 16), "Zoé");
  EXPECT_EQ(tidyName("éééé", 4), "éééé");
  EXPECT_EQ(tidyName("ééééé", 4), "ééé…");
  EXPECT_EQ(tidyName("a\x1b[2J\xff", 16), "a\ufffd[2J\ufffd");
  EXPECT_EQ(tidyName("   ", 16), "");
}

}  // namespace
}  // namespace recre::gouter
