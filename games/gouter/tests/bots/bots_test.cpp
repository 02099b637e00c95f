#include <map>

#include <gtest/gtest.h>

#include "engine/platform/files.hpp"
#include "games/gouter/bots/bot.hpp"
#include "games/gouter/formats/content.hpp"
#include "games/gouter/service/balance/survey.hpp"

namespace recre::gouter {
namespace {

const Content& gameContent() {
  static const Loaded<Content> loaded = loadContent(platform::openFolder("games/gouter/data"));
  if (!loaded.value) throw std::runtime_error("the shipped data has a problem");
  return *loaded.value;
}

constexpr int groundY = 400;

// A slab of sponge from x = 64 to 960, with custard on both sides. Fighters start on the left.
Map slab() {
  Map map{.id = "slab",
          .terrain = Terrain(1024, 640),
          .spawns = {{160, groundY - 30}},
          .cherrySpawn = {860, groundY - 30},
          .custard = {.startY = 570, .speed = 0, .finalRushSpeed = 0},
          .items = {.minSeconds = 600, .maxSeconds = 600}};
  map.terrain.paint({64, groundY, 896, 180}, material::sponge);
  map.terrain.paint({64, 580, 896, 60}, material::plate);
  return map;
}

// Bots in every seat but the idle ones.
class Playground {
 public:
  Playground(const Map& map, const std::vector<Character>& characters, const RoundOptions& options = {},
             BotLevel level = BotLevel::Tough)
      : world(gameContent(), map, options), bots_(gameContent(), options.seed, level) {
    for (const Character character : characters) world.enter(players_++, character);
  }

  // False if it does not come about in time.
  bool playUntil(const std::function<bool()>& isDone, double seconds) {
    for (int step = 0; step < seconds * 60 && !isDone(); ++step) {
      for (Seat seat = 0; seat < players_; ++seat)
        inputs[seat] = seat == idle ? Input{} : bots_.play(seat, world.terrain(), world.snapshot());
      StepNews news;
      world.step(inputs, news);
      for (const Event& event : news.events) ++counts_[{event.kind, event.seat}];
    }
    return isDone();
  }
  bool playUntil(EventKind kind, Seat seat, double seconds) {
    return playUntil([&] { return count(kind, seat) > 0; }, seconds);
  }
  int count(EventKind kind, Seat seat = 0) { return counts_[{kind, seat}]; }
  [[nodiscard]] Vec2 placeOf(Seat seat) const { return world.snapshot().fighters[seat].position; }

  World world;
  Inputs inputs{};
  Seat idle = nobody;

 private:
  Bots bots_;
  Seat players_ = 0;
  std::map<std::pair<EventKind, Seat>, int> counts_;
};

TEST(ABot, ClimbsStepsToTheCherryWithoutDigging) {
  Map map = slab();
  for (int stair = 1; stair <= 3; ++stair)
    map.terrain.paint({300 + 140 * stair, groundY - 80 * stair, 660 - 140 * stair, 80}, material::sponge);
  map.cherrySpawn.y -= 240;
  Playground game(map, {Character::Mamie});
  EXPECT_TRUE(game.playUntil(EventKind::CherryTaken, 0, 6));
  EXPECT_EQ(game.count(EventKind::Dig), 0);
}

TEST(ABot, JumpsOverAGapOfCustard) {
  Map map = slab();
  map.terrain.paint({450, groundY, 120, 180}, material::empty);
  Playground game(map, {Character::Magicien});
  EXPECT_TRUE(game.playUntil(EventKind::CherryTaken, 0, 5));
}

TEST(ABot, KeepsOutOfTheCustardWhenTheCherryIsBeyondReach) {
  Map map = slab();
  map.terrain.paint({350, groundY, 450, 180}, material::empty);
  Playground game(map, {Character::Chat});
  EXPECT_FALSE(game.playUntil(EventKind::Splash, 0, 8));
}

TEST(ABot, DigsThroughTheSoftPartOfAWall) {
  Map map = slab();
  map.terrain.paint({450, 0, 90, groundY}, material::plate);
  map.terrain.paint({450, groundY - 70, 90, 70}, material::sponge);
  Playground game(map, {Character::Bebe});
  EXPECT_TRUE(game.playUntil(EventKind::CherryTaken, 0, 8));
}

TEST(ABot, DigsUnderAWallThatCannotBeDug) {
  Map map = slab();
  map.terrain.paint({480, 0, 30, groundY + 20}, material::plate);
  Playground game(map, {Character::Chat});
  EXPECT_TRUE(game.playUntil(EventKind::CherryTaken, 0, 12));
}

TEST(ABot, GetsOutOfAPitTooDeepToJump) {
  Map map = slab();
  map.terrain.paint({130, groundY, 60, 140}, material::empty);
  map.spawns = {{160, groundY + 110}};
  Playground game(map, {Character::Magicien});
  EXPECT_TRUE(game.playUntil(EventKind::CherryTaken, 0, 12));
}

TEST(ABot, CutsANotchInAWallThatHasNoFootToDig) {
  Map map = slab();
  map.terrain.paint({450, groundY - 170, 510, 170}, material::sponge);
  map.terrain.paint({64, groundY, 896, 10}, material::plate);
  map.terrain.paint({450, groundY - 50, 510, 50}, material::plate);
  map.cherrySpawn = {700, groundY - 200};
  Playground game(map, {Character::Magicien});
  EXPECT_TRUE(game.playUntil(EventKind::CherryTaken, 0, 13));
}

TEST(ABot, RunsFromARivalWithTheCherry) {
  Map map = slab();
  map.spawns = {{300, groundY - 30}, {160, groundY - 30}};
  map.cherrySpawn.x = 340;
  Playground game(map, {Character::Chat, Character::Castor});
  game.idle = 1;
  EXPECT_TRUE(game.playUntil(
      [&] { return game.world.tallies()[0].score() > 0 && distance(game.placeOf(0), game.placeOf(1)) > 450; },
      5));
}

TEST(ABot, PottersAboutInTheWarmUpAndHurtsNobody) {
  const Map map = slab();
  Playground game(map, {Character::Pyromanchot, Character::Castor}, {.isWarmUp = true});
  EXPECT_TRUE(game.playUntil([&] { return std::abs(game.placeOf(0).x - 160) > 100; }, 15));
  EXPECT_FALSE(game.playUntil(EventKind::Hit, 1, 8));
  EXPECT_EQ(game.count(EventKind::Splash), 0);
}

TEST(ABot, FetchesACandleAndThrowsItAtTheHolder) {
  Map map = slab();
  map.spawns = {{160, groundY - 30}, {560, groundY - 230}};
  map.cherrySpawn = map.spawns[1];
  map.terrain.paint({540, groundY - 200, 40, 10}, material::plate);
  map.items = {.minSeconds = 1, .maxSeconds = 1, .smarties = 0, .whisk = 0};
  Playground game(map, {Character::Chat, Character::Castor});
  game.idle = 1;
  EXPECT_TRUE(game.playUntil(EventKind::Throw, 0, 13));
}

class EveryBot : public testing::TestWithParam<int> {
 protected:
  static Character character() { return static_cast<Character>(GetParam()); }
};

TEST_P(EveryBot, TakesTheCherryFromSomeoneWhoStandsStill) {
  Map map = slab();
  map.spawns.push_back(map.cherrySpawn = {620, groundY - 30});
  Playground game(map, {character(), Character::Castor});
  game.idle = 1;
  EXPECT_TRUE(game.playUntil(EventKind::CherryTaken, 0, 12));
  EXPECT_GT(game.count(EventKind::CherryDropped, 1), 0);
}

TEST_P(EveryBot, ThatIsGentleStillGoesForTheCherryAndItsHolder) {
  Map map = slab();
  map.spawns.push_back(map.cherrySpawn = {620, groundY - 30});
  Playground game(map, {character(), Character::Castor}, {}, BotLevel::Gentle);
  game.idle = 1;
  EXPECT_TRUE(game.playUntil([&] { return game.count(EventKind::Hit, 1) > 0; }, 30));
}

TEST_P(EveryBot, UsesItsAttackAndItsSpecialInADuel) {
  Map map = slab();
  map.terrain.paint({300, groundY - 200, 660, 200}, material::sponge);
  map.spawns.push_back(map.cherrySpawn = {620, groundY - 230});
  Playground game(map, {character(), Character::Mamie});
  EXPECT_TRUE(game.playUntil(
      [&] { return game.count(EventKind::Attack) > 0 && game.count(EventKind::Special) > 0; }, 30));
}

INSTANTIATE_TEST_SUITE_P(Characters, EveryBot, testing::Range(0, static_cast<int>(characterIds.size())));

TEST(ASurvey, GivesTheSameFiguresOnAnyNumberOfThreads) {
  const Survey alone = runSurvey(gameContent(), {slab()}, {.matches = 2, .roundSeconds = 6, .jobs = 1});
  const Survey shared = runSurvey(gameContent(), {slab()}, {.matches = 2, .roundSeconds = 6, .jobs = 2});
  double wins = 0;
  for (size_t index = 0; index < characterIds.size(); ++index) {
    EXPECT_EQ(alone.characters[index].attacks, shared.characters[index].attacks);
    wins += alone.characters[index].wins;
  }
  EXPECT_NEAR(wins, 2, 1e-9);
}

TEST(ASurvey, FailsAMapWhereFightersAreWalledIn) {
  Map map = slab();
  map.terrain.paint({120, groundY - 70, 80, 90}, material::plate);
  map.terrain.paint({134, groundY - 56, 52, 56}, material::empty);
  const Survey survey =
      runSurvey(gameContent(), {map}, {.matches = 1, .roundSeconds = 10, .players = 3, .jobs = 1});
  EXPECT_GT(survey.maps[0].longestStall.seconds, longestStallSeconds);
  EXPECT_FALSE(survey.isMet());
}

}  // namespace
}  // namespace recre::gouter
