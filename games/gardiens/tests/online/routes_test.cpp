#include "games/gardiens/tests/online/online_fixture.hpp"

namespace recre::gardiens::online {
namespace {

using std::chrono::days;
using std::chrono::hours;

using Uploads = OnlineTest;
using Scores = OnlineTest;
using Seasons = OnlineTest;

const Plan stronger = {.opening = {buildOn(0), buildOn(1), buildOn(2)}};

Scenario richerArena() {
  return arenaWith([](Json& file) { file["niveau"]["or"] = 900; });
}

TEST_F(Uploads, AGameComesBackWithItsLabelAndNothingElseOfTheSenders) {
  const Played game = play();
  const std::string id =
      upload(game, {{"pseudo", " Zoé "}, {"navigateur", "Firefox"}, {"Clé", "secret-key"}, {"note", "x"}});
  Json expected = {
      {"id", id}, {"date", "2026-12-25T12:00:00Z"}, {"pseudo", "Zoé"}, {"navigateur", "Firefox"}};
  expected.update(game.file);
  EXPECT_EQ(download(id), expected);
  EXPECT_EQ(download("unknown")["status"], 404);
}

TEST_F(Uploads, TheListIsNewestFirstAndKeepsTrialsApart) {
  const Played lost = play(stronger);
  const std::string first = upload(lost);
  const std::string second = upload(play({.opening = stronger.opening, .mostWaves = 1}));
  const std::string trial = upload(lost, {{"essai", true}});
  const std::string elsewhere = upload(play({.opening = {}, .scenario = shippedLevel("monde1-1")}));

  const Json list = get("/api/parties", {{"niveau", arena}})["parties"];
  ASSERT_EQ(list.size(), 2);
  EXPECT_EQ(list[0]["id"], second);
  EXPECT_EQ(list[0]["vagues"], 1);
  EXPECT_EQ(list[1], Json({{"id", first},
                           {"date", "2026-12-25T12:00:00Z"},
                           {"niveau", arena},
                           {"pseudo", ""},
                           {"navigateur", ""},
                           {"pas", lost.file["pas"]},
                           {"vagues", lost.waves},
                           {"battus", lost.kills}}));
  EXPECT_EQ(get("/api/parties", {{"combien", "1"}})["parties"].back()["id"], elsewhere);
  EXPECT_EQ(get("/api/parties", {{"essai", "1"}})["parties"].back()["id"], trial);
}

TEST_F(Uploads, ARetriedOrResumedGameCountsOnce) {
  const Json key = {{"cle", "0123-abcd"}};
  const Played whole = play(stronger);
  const std::string id = upload(play({.opening = stronger.opening, .mostWaves = 1}), key);
  EXPECT_EQ(upload(whole, key), id);
  EXPECT_EQ(upload(whole, key), id);
  EXPECT_EQ(download(id)["pas"], whole.file["pas"]);
  EXPECT_EQ(get("/api/parties", {})["parties"].size(), 1);
  EXPECT_EQ(upload(whole), upload(whole));
}

TEST_F(Uploads, AGameThatAScorePointsToIsNeverReplaced) {
  const Json key = {{"cle", "0123-abcd"}};
  const Played game = play(stronger);
  const std::string id = upload(game, key);
  rank(game, {{"partie", id}});
  EXPECT_EQ(upload(play(), key), id);
  EXPECT_EQ(download(id)["decisions"], game.file["decisions"]);
  EXPECT_EQ(download(id)["pseudo"], "Zoé");
}

TEST_F(Uploads, APrivateGameProvesItsScoreAndIsNeverShown) {
  const Played game = play();
  const std::string id = upload(game, {{"privee", true}, {"essai", true}});
  EXPECT_FALSE(rank(game, {{"partie", id}}).at("score").contains("partie"));
  EXPECT_FALSE(board()["scores"].at(0).contains("partie"));
  EXPECT_EQ(download(id)["status"], 404);
  for (const char* trial : {"0", "1"})
    EXPECT_EQ(get("/api/parties", {{"essai", trial}})["parties"], Json::array());
}

TEST_F(Uploads, WhatIsNotARecordingIsRefused) {
  EXPECT_EQ(post("/api/parties", {{"niveau", arena}})["code"], "bad-recording");
  Json file = play().file;
  file["cle"] = "short";
  EXPECT_EQ(post("/api/parties", file)["code"], "bad-upload-key");
}

TEST_F(Uploads, AGameLastsAYearOrAsLongAsItsScore) {
  const std::string unranked = upload(play());
  const std::string ranked = rank(play(stronger))["score"]["partie"];
  const auto isKeptAfter = [&](days wait, const std::string& id) {
    time.advance(wait);
    restart();
    post("/api/parties", {});  // It waits for the housekeeping.
    return download(id).contains("id");
  };
  EXPECT_TRUE(isKeptAfter(days(365), unranked));
  EXPECT_FALSE(isKeptAfter(days(1), unranked));
  EXPECT_TRUE(isKeptAfter(days(1000), ranked));
}

TEST_F(Scores, AScoreGetsItsPlaceAndShowsAtOnce) {
  EXPECT_EQ(board(), Json::parse(R"({"scores": [], "total": 0, "saison": 1})"));
  rank(play());
  const Played game = play(stronger);
  const Json score = {{"pseudo", "Léa"},
                      {"vagues", game.waves},
                      {"battus", game.kills},
                      {"date", "2026-12-25T12:00:00Z"},
                      {"partie", upload(game)}};
  EXPECT_EQ(rank(game, {{"pseudo", "Léa"}}),
            Json({{"place", 1}, {"total", 2}, {"score", score}, {"saison", 1}}));
  EXPECT_EQ(board({{"combien", "1"}}), Json({{"scores", Json::array({score})}, {"total", 2}, {"saison", 1}}));
}

TEST_F(Scores, AClaimMustBeWholeAndMatchItsGame) {
  const Played game = play();
  const std::vector<std::pair<Json, std::string>> claims = {
      {{{"partie", nullptr}}, "game-needed"},
      {{{"partie", "' OR 1=1 --"}}, "no-such-game"},
      {{{"arene", "monde1-1"}}, "no-such-arena"},
      {{{"pseudo", " "}}, "bad-nickname"},
      {{{"pseudo", "seventeen letters"}}, "bad-nickname"},
      {{{"vagues", 301}}, "bad-body"},
      {{{"battus", 1.5}}, "bad-body"},
      {{{"vagues", game.waves + 1}}, "wrong-score"},
      {{{"battus", game.kills + 1}}, "wrong-score"}};
  for (const auto& [changes, code] : claims)
    EXPECT_EQ(rank(game, changes), Json({{"code", code}, {"status", 400}}));
  EXPECT_EQ(board()["total"], 0);
}

TEST_F(Scores, AGameOnOtherTermsIsRefused) {
  EXPECT_EQ(rank(play({.seed = 12345}))["code"], "other-seed");
  EXPECT_EQ(rank(play({.scenario = richerArena()}))["code"], "other-level");
  const Scenario gentler = arenaWith([](Json& file) { file["chiffres"]["monstres"]["gluant"]["pv"] = 30; });
  EXPECT_EQ(rank(play({.scenario = gentler}))["code"], "other-numbers");
}

TEST_F(Scores, AGamePlayedWithMoreGoldCannotPassForOurs) {
  Played game = play(
      {.opening = {buildOn(0), buildOn(1), buildOn(2), buildOn(3), buildOn(4)}, .scenario = richerArena()});
  game.file["niveau"] = play().file["niveau"];
  EXPECT_EQ(rank(game)["code"], "game-altered");
}

TEST_F(Scores, AnAlteredUnfinishedOrEndlessGameIsRefused) {
  const auto codeAfter = [&](const std::function<void(Json&)>& edit) {
    Played game = play(stronger);
    edit(game.file);
    return rank(game)["code"];
  };
  EXPECT_EQ(codeAfter([](Json& file) { file["decisions"].erase(0); }), "game-altered");
  EXPECT_EQ(codeAfter([](Json& file) { file["controles"][0]["battus"] = 999; }), "game-altered");
  EXPECT_EQ(codeAfter([](Json& file) { file["controles"] = Json::array(); }), "game-altered");
  EXPECT_EQ(codeAfter([](Json& file) { file["pas"] = stepBudget + 1; }), "game-too-long");
  EXPECT_EQ(rank(play({.opening = stronger.opening, .mostWaves = 1}))["code"], "game-not-over");
}

TEST_F(Scores, ACopyIsRefusedHoweverItIsPadded) {
  const Played game = play();
  rank(game);
  const Json refusal = {{"code", "already-ranked"}, {"status", 400}};
  EXPECT_EQ(rank(game, {{"pseudo", "Copie"}}), refusal);
  EXPECT_EQ(rank(game, {{"partie", upload(game, {{"pseudo", "Copie"}})}}), refusal);

  const auto spare = static_cast<PedestalId>(5);
  const Aim post = aimAt(startGame(shippedArena().setup, 1).hero->position);
  const std::vector<std::vector<Decision>> paddings = {{buildOn(5), TakeBack{spare}, buildOn(0)},
                                                       {buildOn(0), Upgrade{}, TakeBack{}},
                                                       {buildOn(0), buildOn(5), Sell{spare}},
                                                       {buildOn(0), SendHero{{100, 100}}, SendHero{post}}};
  for (const auto& padded : paddings) EXPECT_EQ(rank(play({.opening = padded})), refusal);
  EXPECT_EQ(board()["total"], 1);
}

TEST_F(Scores, DifferentDefencesThatLoseEarlyAreNotTakenForCopies) {
  for (int pedestal = 0; pedestal < 5; ++pedestal)
    EXPECT_EQ(rank(play({.opening = {buildOn(pedestal)}}))["total"], pedestal + 1);
}

TEST_F(Scores, ARetryAfterALostAnswerLearnsItsPlace) {
  rank(play(stronger));
  rank(play());
  EXPECT_EQ(rank(play()), Json({{"code", "already-ranked"}, {"status", 400}, {"place", 2}, {"total", 2}}));
}

TEST_F(Scores, TheTrialArenaIsALeaderboardApart) {
  EXPECT_EQ(rank(play(), {{"arene", "essai"}})["place"], 1);
  EXPECT_EQ(board()["total"], 0);
  EXPECT_EQ(rank(play())["place"], 1);
}

TEST_F(Scores, WavesThenKillsThenTheEarliestRankFirstAnd200AreKept) {
  const std::string game = upload(play());
  server::Database database = openDatabase(folder.path());
  const int64_t season = seasonsOf(database, arena).back().id;
  const auto add = [&](const std::string& nickname, int waves, int kills) {
    return addScore(database,
                    {.season = season, .nickname = nickname, .waves = waves, .kills = kills, .game = game},
                    nickname)
        .place;
  };
  database.transact([&] {
    for (int filler = 0; filler < 197; ++filler) add("filler", 20, 5);
    EXPECT_EQ(add("last", 20, 5), 198);
    EXPECT_EQ(add("more kills", 20, 900), 1);
    EXPECT_EQ(add("more waves", 21, 1), 1);
    EXPECT_EQ(add("too late", 20, 5), std::nullopt);
    EXPECT_EQ(add("same but later", 21, 1), 2);
  });
  const Json scores = board({{"combien", "999"}})["scores"];
  ASSERT_EQ(scores.size(), 200);
  EXPECT_EQ(scores[0]["pseudo"], "more waves");
  EXPECT_EQ(scores[199]["pseudo"], "filler");

  const Json outside = rank(play(stronger));
  EXPECT_EQ(outside.at("place"), nullptr);
  EXPECT_EQ(outside["total"], 200);
}

TEST_F(Seasons, NewTermsStartOneAndALateScoreGoesToItsOwn) {
  rank(play());
  time.advance(hours(1));
  restart(richerArena());
  EXPECT_EQ(board(), Json::parse(R"({"scores": [], "total": 0, "saison": 2})"));
  EXPECT_EQ(rank(play(stronger))["saison"], 1);
  EXPECT_EQ(rank(play({.opening = {buildOn(3)}, .scenario = richerArena()}))["saison"], 2);
  EXPECT_EQ(board({{"saison", "1"}})["total"], 2);
  EXPECT_EQ(board({{"saison", "3"}})["status"], 404);
}

TEST_F(Seasons, ARestartOrNewSceneryStartsNone) {
  restart();
  restart(arenaWith([](Json& file) { file["niveau"].update({{"nom", "Autre"}, {"ambiance", "nuit"}}); }));
  EXPECT_EQ(rank(play())["saison"], 1);
  EXPECT_EQ(board()["saison"], 1);
}

TEST_F(Seasons, OneThatTheHostStartsTakesOnlyLaterGamesAndNoCopy) {
  const Played early = play();
  const std::string id = upload(early);
  time.advance(hours(1));
  server::Database database = openDatabase(folder.path());
  startSeason(database, arena, shippedArena(), time.clock()());
  EXPECT_EQ(rank(early, {{"partie", id}})["saison"], 1);
  EXPECT_EQ(rank(play(stronger))["saison"], 2);
  EXPECT_EQ(rank(early, {{"partie", upload(early, {{"pseudo", "Copie"}})}})["code"], "already-ranked");
}

TEST_F(Seasons, AVersion1DatabaseKeepsItsScoresAndGames) {
  restartFrom("games/gardiens/tests/fixtures/database_version_1");
  const Json score = board({{"saison", "1"}})["scores"].at(0);
  EXPECT_EQ(
      score,
      Json::parse(
          R"({"pseudo": "Zoé", "vagues": 18, "battus": 477, "date": "2026-12-25T06:41:08Z", "partie": "56773607e4ac3909"})"));
  // Only a replay on the stored season's terms can find that it is the same fight.
  EXPECT_EQ(rank({download(score["partie"]), 18, 477}, {{"pseudo", "Copie"}})["code"], "already-ranked");
}

}  // namespace
}  // namespace recre::gardiens::online
