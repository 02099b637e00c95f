#include <set>

#include <gmock/gmock.h>

#include "games/gouter/tests/party/party.hpp"

namespace recre::gouter {
namespace {

TEST(Seats, BotsMakeThreeAndGiveWayToPeople) {
  Party party;
  for (const auto& [name, bots] : {std::pair{"Ada", 2}, {"Ben", 1}, {"Cléo", 0}, {"Dan", 0}}) {
    party.arrive(name);
    EXPECT_EQ(party.bots(), bots);
    EXPECT_THAT(party.sight(name).own, testing::ElementsAre(party.member(name).seat));
  }
  EXPECT_EQ(party.world().snapshot().fighters.size(), 4U);
}

TEST(Seats, BotsMakeAsManyAsTheOwnerAsksEachWithItsOwnCharacter) {
  Party party;
  party.arrive("Ada", "key");
  party.ask("Ada", request::Adjust{.players = 8});
  std::set<Character> characters;
  for (const Fighter& fighter : party.sight("Ada").scene.fighters) characters.insert(fighter.character);
  EXPECT_EQ(characters.size(), 8U);
  party.ask("Ada", request::Adjust{.players = 4});
  EXPECT_EQ(party.bots(), 3);
}

TEST(Seats, ANinthWatchesUntilOneIsFree) {
  Party party;
  for (int person = 1; person <= 9; ++person) party.arrive(std::to_string(person));
  EXPECT_EQ(party.member("9").seat, nobody);
  EXPECT_EQ(party.sight("9").scene.fighters.size(), 8U);
  const Seat freed = party.member("3").seat;
  party.ask("3", request::Leave{});
  EXPECT_EQ(party.member("9").seat, freed);
}

TEST(Seats, AFullRoomRefusesANewcomerUnlessAWatcherIsAway) {
  Party party;
  for (size_t person = 0; person < Room::mostPeople; ++person) party.arrive(std::to_string(person));
  EXPECT_EQ(party.arrive("late").farewell(), "room-full");
  party.vanish("20");
  EXPECT_EQ(party.arrive("late").farewell(), "");
}

TEST(Seats, ALateArrivalWatchesThenTakesABotsSeatWithNoScore) {
  Party party;
  party.arrive("Ada");
  party.start();
  party.arrive("Ben");
  EXPECT_EQ(party.member("Ben").seat, nobody);
  party.playUntil(Phase::Countdown);
  EXPECT_NE(party.member("Ben").seat, nobody);
  EXPECT_EQ(party.world().tallies()[party.member("Ben").seat].cherrySteps, 0);
  EXPECT_EQ(party.bots(), 1);
}

TEST(Holding, StopsAMatchAgainstBotsUntilItIsLetGo) {
  Party party;
  party.arrive("Ada");
  party.start();
  party.ask("Ada", request::Hold{});
  const double secondsLeft = party.world().snapshot().secondsLeft;
  party.play(3);
  EXPECT_EQ(party.world().snapshot().secondsLeft, secondsLeft);
  party.ask("Ada", request::Hold{false});
  party.tick();
  EXPECT_LT(party.world().snapshot().secondsLeft, secondsLeft);
}

TEST(Holding, EndsWhenSomeoneElseComesOrThePageIsReloaded) {
  for (const char* name : {"Ben", "Ada"}) {
    Party party;
    party.arrive("Ada");
    party.start();
    party.ask("Ada", request::Hold{});
    const double secondsLeft = party.world().snapshot().secondsLeft;
    party.arrive(name);
    party.tick();
    EXPECT_LT(party.world().snapshot().secondsLeft, secondsLeft) << name;
  }
}

TEST(Seats, SeveralPlayersShareAScreenEachWithTheirOwnKeys) {
  Party party;
  party.arrive("Ada");
  party.ask("Ada", request::Join{Character::Chat});
  EXPECT_EQ(party.member("Ada", 1).character, Character::Chat);
  party.guest("Ada").press(1, {.aim = 2});
  party.tick(2);
  const std::vector<Fighter>& fighters = party.world().snapshot().fighters;
  EXPECT_EQ(fighters.at(party.member("Ada", 1).seat).aim, 2);
  EXPECT_EQ(fighters.at(party.member("Ada", 0).seat).aim, 0);
  party.ask("Ada", request::Leave{1});
  EXPECT_EQ(party.guest("Ada").own().size(), 1U);
  EXPECT_EQ(party.bots(), 2);
  party.ask("Ada", request::Leave{0});
  EXPECT_TRUE(party.room.isEmpty());
  EXPECT_EQ(party.arrive("Ada").farewell(), "");
}

TEST(Owner, AloneChangesSettingsAndRemovesPlayers) {
  Party party;
  party.arrive("Ada", "key");
  party.arrive("Ben", "guess");
  party.ask("Ben", request::Adjust{.rounds = 7});
  party.ask("Ben", request::Choose{.map = "c"});
  party.ask("Ben", request::Remove{party.member("Ada").id});
  party.play(1);
  EXPECT_EQ(party.state().settings.rounds, 2);
  EXPECT_EQ(party.state().map, "a");
  EXPECT_TRUE(party.member("Ada").isOwner);

  party.ask("Ada", request::Adjust{.rounds = 7});
  party.ask("Ada", request::Choose{.map = "c"});
  party.ask("Ada", request::Remove{party.member("Ben").id});
  EXPECT_EQ(party.guest("Ada").room().settings.rounds, 7);
  EXPECT_EQ(party.guest("Ada").room().map, "c");
  EXPECT_EQ(party.guest("Ben").farewell(), "removed");
  EXPECT_EQ(party.arrive("Ben").farewell(), "removed");
  EXPECT_EQ(party.bots(), 2);
}

TEST(Owner, IsNotSucceededAndGetsTheRoomBackWithItsKey) {
  Party party;
  party.arrive("Ada", "key");
  party.arrive("Ben");
  party.vanish("Ada");
  party.play(16);
  EXPECT_EQ(party.bots(), 2);
  EXPECT_FALSE(party.member("Ben").isOwner);
  party.arrive("Ada", "key");
  EXPECT_TRUE(party.member("Ada").isOwner);
}

TEST(Owner, ARoomWithoutOneStartsOnceAReadyHalfHasWaited) {
  Party party({}, "");
  for (const char* name : {"Ada", "Ben", "Cléo", "Dan"}) party.arrive(name);
  EXPECT_FALSE(party.member("Ada").isOwner);
  party.ask("Ada", request::Ready{});
  EXPECT_EQ(party.state().secondsLeft, 0);
  party.ask("Ben", request::Ready{});
  EXPECT_EQ(party.state().secondsLeft, Match::patienceSeconds);
  party.play(Match::patienceSeconds);
  EXPECT_EQ(party.state().phase, Phase::Countdown);
}

TEST(Door, TheSameTokenFromAnotherPageReplacesTheFirst) {
  Party party;
  const Guest& first = party.arrive("Ada");
  party.room.admit(99, {.token = "Ada"});
  party.tick();
  EXPECT_EQ(first.farewell(), "replaced");
  party.room.disconnect(party.linkOf("Ada"));
  EXPECT_FALSE(party.room.isEmpty());
  EXPECT_EQ(party.bots(), 2);
}

TEST(Door, ABadMessageDropsItsSenderAlone) {
  Party party;
  party.arrive("Ada");
  party.arrive("Ben");
  party.room.receive(party.linkOf("Ben"), "nonsense");
  party.tick();
  EXPECT_EQ(party.guest("Ben").farewell(), "bad-message");
  EXPECT_EQ(party.guest("Ada").farewell(), "");
  EXPECT_EQ(party.room.takeIncidents().at(0).player, "Ben");
}

TEST(Door, OnlyAGreetingOfThisVersionWithATokenOpensIt) {
  const auto refusalOf = [](const std::string& message) {
    return std::get<Dismissal>(readGreeting(message));
  };
  std::string later = encodeRequest(Greeting{.token = "token"});
  ++later[2];
  EXPECT_EQ(refusalOf(later), Dismissal::OtherVersion);
  EXPECT_EQ(refusalOf(encodeRequest(Greeting{})), Dismissal::BadMessage);
  EXPECT_EQ(refusalOf(encodeRequest(request::Ready{})), Dismissal::BadMessage);
}

}  // namespace
}  // namespace recre::gouter
