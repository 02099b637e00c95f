#include <set>

#include <gmock/gmock.h>

#include "games/gouter/tests/party/party.hpp"

namespace recre::gouter {
namespace {

using testing::ElementsAre;

constexpr std::array threePeople = {"Ada", "Ben", "Cléo"};

// Every spawn is on the cherry, so one of three idle people takes it and scores.
struct IdleMatch {
  explicit IdleMatch(int rounds = 2) : party({.rounds = rounds, .roundSeconds = 3, .pauseSeconds = 1}) {
    MapList maps;
    for (const char* id : {"a", "b", "c"}) {
      Map map = unpackMap(*smallCake(id));
      map.spawns = {map.cherrySpawn};
      maps.push_back(packMap(std::move(map)));
    }
    party.room.offerMaps(maps);
    party.arrive("Ada", "key");
    party.arrive("Ben");
    party.arrive("Cléo");
    party.start();
    party.playUntil(Phase::Pause);
    for (const char* name : threePeople) {
      if (party.member(name).seat == party.state().catchUp.leader) leader = name;
      if (party.member(name).seat == party.state().catchUp.chooser) last = name;
    }
  }

  Party party;
  std::string leader;
  std::string last;
};

std::vector<std::string> rotationOf(const RoomState& state) {
  std::vector<std::string> ids;
  for (const MapCard& card : state.maps) {
    if (card.isInRotation) ids.push_back(card.id);
  }
  return ids;
}

TEST(Match, WaitsForEveryoneThenRunsItsPhasesForTheirStatedTimes) {
  Party party;
  party.arrive("Ada", "key");
  const Guest& ben = party.arrive("Ben");
  party.ask("Ada", request::Ready{});
  EXPECT_EQ(ben.room().phase, Phase::WarmUp);
  party.guest("Ben").ask(request::Ready{});

  std::vector<std::pair<Phase, int>> ticks;
  for (party.tick(); ben.room().phase != Phase::Trophies && ticks.size() < 9; party.tick()) {
    if (ticks.empty() || ticks.back().first != ben.room().phase) ticks.emplace_back(ben.room().phase, 0);
    ++ticks.back().second;
  }
  const std::pair countdown = {Phase::Countdown, 180};
  const std::pair round = {Phase::Round, 60};
  EXPECT_THAT(ticks, ElementsAre(countdown, round, std::pair{Phase::Pause, 60}, countdown, round));
  EXPECT_EQ(ben.room().awards.size(), trophyIds.size());
}

TEST(Match, AddsUpTheRoundsAndARematchIsOneClickFromZero) {
  IdleMatch match;
  Party& party = match.party;
  const int firstRound = party.member(match.leader).score;
  ASSERT_GT(firstRound, 0);
  party.ask("Ben", request::Rematch{});
  party.playUntil(Phase::Trophies);
  EXPECT_EQ(party.member(match.leader).score, firstRound + party.member(match.leader).roundScore);

  party.ask("Ben", request::Rematch{});
  EXPECT_EQ(party.state().phase, Phase::Countdown);
  EXPECT_EQ(party.state().round, 1);
  EXPECT_EQ(party.member(match.leader).score, 0);
  EXPECT_TRUE(party.guest("Ada").room().awards.empty());
}

TEST(Match, MayGoBackToTheWarmUpWhereNobodyIsReady) {
  Party party;
  party.arrive("Ada");
  party.start();
  party.playUntil(Phase::Trophies);
  party.ask("Ada", request::Rematch{.viaWarmUp = true});
  EXPECT_EQ(party.state().phase, Phase::WarmUp);
  EXPECT_FALSE(party.member("Ada").isReady);
}

TEST(Match, KeepsItsSettingsAndCharactersUntilTheRoundEnds) {
  Party party;
  for (const char* name : threePeople) party.arrive(name, "key");
  party.start();
  party.ask("Ada", request::Adjust{.rounds = 1});
  party.ask("Ada", request::Become{0, Character::Gege});
  EXPECT_EQ(party.member("Ada").character, Character::Castor);
  party.playUntil(Phase::Pause);
  party.playUntil(Phase::Countdown);
  EXPECT_EQ(party.member("Ada").character, Character::Gege);
}

TEST(Match, IsPlayedByBotsOfTheLevelThatItsOwnerChose) {
  const auto cherryStepsAfter = [](const request::Adjust& change) {
    Party party({.rounds = 1, .roundSeconds = 4});
    Map map = unpackMap(*smallCake("a"));
    map.spawns = {{400, 100}};
    party.room.offerMaps({packMap(std::move(map))});
    party.arrive("Ada", "key");
    party.ask("Ada", change);
    party.start();
    party.playUntil(Phase::Trophies);
    int steps = 0;
    for (const Tally& tally : party.world().tallies()) steps += tally.cherrySteps;
    return steps;
  };
  const int tough = cherryStepsAfter({.botLevel = BotLevel::Tough});
  EXPECT_LT(cherryStepsAfter({.botLevel = BotLevel::Gentle}), tough);
  EXPECT_EQ(cherryStepsAfter({}), tough);
}

TEST(Match, ThatEveryPlayerHasLeftGivesWayToThoseWhoWatch) {
  Party party({.roundSeconds = 60});
  party.arrive("Ada");
  party.start();
  party.arrive("Ben");
  party.vanish("Ada");
  party.playUntil(Phase::WarmUp);
  EXPECT_NE(party.member("Ben").seat, nobody);
}

TEST(Rejoining, AfterAReloadKeepsTheSeatAndTheScore) {
  IdleMatch match;
  Party& party = match.party;
  party.playUntil(Phase::Countdown);
  const Member before = party.member(match.leader);
  party.vanish(match.leader);
  EXPECT_THAT(party.state().members, testing::Contains(testing::Field(&Member::isAway, true)));
  party.arrive(match.leader);
  EXPECT_GT(before.score, 0);
  EXPECT_EQ(party.member(match.leader), before);
}

TEST(Rejoining, LongAfterFindsABotInTheSeatAndTheScoreKept) {
  IdleMatch match(6);
  Party& party = match.party;
  const int score = party.member(match.leader).score;
  party.vanish(match.leader);
  for (int round = 2; round <= 5; ++round) {
    party.playUntil(Phase::Round);
    party.playUntil(Phase::Pause);
  }
  EXPECT_EQ(party.bots(), 1);
  party.arrive(match.leader);
  EXPECT_EQ(party.member(match.leader).seat, nobody);
  party.playUntil(Phase::Round);
  EXPECT_GE(party.world().tallies().at(party.member(match.leader).seat).score(), score);
  EXPECT_EQ(party.bots(), 0);
}

TEST(CatchUp, TheLastPicksTheMapAndTheLeadersCharacterForOneRound) {
  IdleMatch match(3);
  Party& party = match.party;
  EXPECT_GT(party.member(match.leader).score, party.member(match.last).score);
  party.ask(match.last, request::Choose{"c", Character::Mamie});
  party.ask(match.leader, request::Choose{"b", Character::Prout});
  party.playUntil(Phase::Round);
  EXPECT_EQ(party.state().map, "c");
  EXPECT_EQ(party.world().snapshot().fighters.at(party.member(match.leader).seat).character,
            Character::Mamie);

  party.playUntil(Phase::Pause);
  party.playUntil(Phase::Round);
  EXPECT_EQ(party.state().map, "a") << "With no choice, the rotation goes on.";
  EXPECT_EQ(party.member(match.leader).character, Character::Castor);
}

TEST(CatchUp, TheLeaderTakesOffTheDisguiseForThePodium) {
  IdleMatch match(2);
  Party& party = match.party;
  party.ask(match.last, request::Choose{"c", Character::Mamie});
  party.playUntil(Phase::Round);
  EXPECT_EQ(party.member(match.leader).character, Character::Mamie);
  party.playUntil(Phase::Trophies);
  EXPECT_EQ(party.member(match.leader).character, Character::Castor);
}

TEST(CatchUp, PassesOverALastPlayerWhoIsLongGone) {
  Party party({.rounds = 2, .roundSeconds = 16});
  for (const char* name : threePeople) party.arrive(name);
  party.start();
  ASSERT_EQ(party.member("Ben").seat, 2);
  party.vanish("Ben");
  party.playUntil(Phase::Pause);
  EXPECT_THAT(party.state().catchUp.chooser, testing::AnyOf(0, 1));
}

TEST(CatchUp, ABotChoosesAtOnce) {
  Party party;
  party.arrive("Ada");
  party.start();
  party.playUntil(Phase::Pause);
  const CatchUp catchUp = party.guest("Ada").room().catchUp;
  ASSERT_NE(catchUp.chooser, party.member("Ada").seat);
  EXPECT_TRUE(catchUp.hasImposed);
  party.playUntil(Phase::Countdown);
  EXPECT_EQ(party.state().map, catchUp.map);
}

TEST(Rotation, ASelectionBoundsWhatIsPlayedAndChosen) {
  Party party;
  party.arrive("Ada", "key");
  party.ask("Ada", request::Adjust{.rotation = Rotation::Some, .maps = {{"d", "b", "unknown"}}});
  party.ask("Ada", request::Choose{.map = "e"});
  party.play(1);
  EXPECT_THAT(rotationOf(party.guest("Ada").room()), ElementsAre("b", "d"));
  EXPECT_EQ(party.state().map, "b");
  party.ask("Ada", request::Adjust{.maps = std::vector<std::string>()});
  EXPECT_EQ(rotationOf(party.state()).size(), 5U);
}

TEST(Rotation, AtRandomDrawsThreeMapsBeforeEachRound) {
  Party party({.rounds = 5, .roundSeconds = 1, .pauseSeconds = 1, .rotation = Rotation::Random});
  party.arrive("Ada");
  party.start();
  std::set<std::vector<std::string>> draws;
  for (int round = 2; round <= 5; ++round) {
    party.playUntil(Phase::Pause);
    const std::vector<std::string> drawn = *draws.insert(rotationOf(party.state())).first;
    party.playUntil(Phase::Countdown);
    EXPECT_THAT(drawn, testing::AllOf(testing::SizeIs(3), testing::Contains(party.state().map)));
  }
  EXPECT_GT(draws.size(), 1U);
}

TEST(Rotation, TakesInNewMapsAndLetsARoundFinishOnOneThatIsGone) {
  Party party;
  party.arrive("Ada");
  party.start();
  party.room.offerMaps({smallCake("new")});
  party.playUntil(Phase::Pause);
  EXPECT_EQ(party.state().map, "a");
  party.playUntil(Phase::Countdown);
  EXPECT_EQ(party.guest("Ada").room().map, "new");
}

}  // namespace
}  // namespace recre::gouter
