#include "games/gouter/rules/final_rush.hpp"
#include "games/gouter/tests/sim/table.hpp"

namespace recre::gouter {
namespace {

void walkIntoCustard(Table& table, Seat seat = 0) {
  table.hold(seat, {Key::Left});
  ASSERT_TRUE(table.playUntil([&] { return table.fighter(seat).presence == Presence::Out; }, 4));
  table.hold(seat, {});
}

TEST(WarmUp, HasNoClockCherryItemOrRisingCustard) {
  Table table;
  table.options.seconds = 1;
  table.map.custard.speed = 5;
  table.map.items = {.minSeconds = 0.1, .maxSeconds = 0.1};
  table.play(2);
  EXPECT_FALSE(table.world().isOver());
  EXPECT_TRUE(table.world().snapshot().things.empty());
  EXPECT_EQ(table.world().snapshot().custardY, 660);
}

TEST(Custard, RisesThenRushesAsFarInAShortRoundAsInALongOne) {
  Table table;
  table.options = {.seconds = 6};
  table.map.custard = {.startY = 660, .speed = 1, .finalRushSpeed = 3};
  ASSERT_TRUE(table.playUntil(EventKind::FinalRush, 6));
  EXPECT_NEAR(table.world().snapshot().secondsLeft, 1, 1e-6);
  EXPECT_NEAR(table.world().snapshot().custardY, 660 - 150, 1e-6);
  table.play(1);
  EXPECT_TRUE(table.world().isOver());
  EXPECT_NEAR(table.world().snapshot().custardY, 660 - 150 - 90, 1e-6);
  EXPECT_EQ(table.world().snapshot().urgency, 1);
}

TEST(Custard, TheClockAloneSaysThatItRushes) {
  Table table;
  table.options = {.seconds = 6};
  const auto isRush = [&] { return isFinalRush(table.world().snapshot().secondsLeft, 6); };
  table.play(4.9);
  EXPECT_FALSE(isRush());
  ASSERT_TRUE(table.playUntil(EventKind::FinalRush, 0.2));
  table.play(0.05);
  EXPECT_TRUE(isRush());
}

TEST(Spoon, FlingsYouBackAfterFiveSecondsShielded) {
  Table table;
  table.seat(Character::Castor, 200);
  walkIntoCustard(table);
  EXPECT_EQ(table.tally().ownFalls, 1);
  table.play(4.9);
  EXPECT_EQ(table.fighter().presence, Presence::OnSpoon);
  ASSERT_TRUE(table.playUntil(EventKind::Launch, 0.12));
  ASSERT_TRUE(table.playUntil(EventKind::Land, 3));
  EXPECT_NEAR(table.feetOf(), floorY, 0.1);
  EXPECT_TRUE(table.fighter().isShielded);
}

TEST(Spoon, FindsTheLastScrapAboveTheCustard) {
  Table table;
  table.paint({901, 250, 3, 150}, material::sponge);
  table.map.custard.startY = 300;
  table.seat(Character::Castor, 200, 280);
  ASSERT_TRUE(table.playUntil(EventKind::Launch, 6));
  table.play(3);
  EXPECT_EQ(table.fighter().ground, material::sponge);
  EXPECT_EQ(table.count(EventKind::Splash), 1);
}

TEST(Spoon, AimsForTheTopOfAMoundThatIsDrowning) {
  Table table;
  for (int x = -400; x < 400; ++x) table.paint({700 + x, 240 + std::abs(x) / 5, 1, 200}, material::sponge);
  table.map.custard.startY = 300;
  table.seat(Character::Castor, 200, 280);
  ASSERT_TRUE(table.playUntil(EventKind::Launch, 6));
  ASSERT_TRUE(table.playUntil(EventKind::Land, 3));
  EXPECT_NEAR(table.feetOf(), 240, 3);
}

TEST(Spoon, BringsInALateArrival) {
  Table table;
  table.serveCherryAt(1000);
  table.seat(Character::Castor, 300);
  table.play(0.5);
  table.world().enter(1, Character::Chat);
  EXPECT_TRUE(table.playUntil([&] { return table.fighter(1).ground == material::sponge; }, 4));
  EXPECT_EQ(table.last(EventKind::Launch).seat, 1);
  EXPECT_EQ(table.tally(1).ownFalls, 0);
}

TEST(Cherry, ScoresAPointASecondOnTopOfEarlierRounds) {
  Table table;
  table.serveCherryAt(300);
  table.options.tallies[0].cherrySteps = 600;
  table.seat(Character::Castor, 300);
  table.play(3);
  EXPECT_EQ(table.fighter().score, 13);
  EXPECT_EQ(table.count(EventKind::Point), 3);
  EXPECT_EQ(table.tally().pickUps, 1);
}

TEST(Cherry, ShieldsItsTakerForAMomentThenIsDroppedOnAHit) {
  Table table;
  table.serveCherryAt(460);
  table.seat(Character::Castor, 400);
  table.seat(Character::Mamie, 460);
  table.tap(0, Key::Attack);
  ASSERT_EQ(table.cherry().seat, 1);
  table.play(table.tuning.cherry.graceSeconds);
  table.tap(0, Key::Attack);
  EXPECT_EQ(table.cherry().seat, nobody);
  EXPECT_EQ(table.fighter(1).action, Action::Stunned);
  table.play(0.8);
  EXPECT_GT(table.fighter(1).position.x, 540);
  EXPECT_LT(std::abs(table.cherry().position.x - 440), 130);
}

TEST(Cherry, RollsDownhill) {
  Table table;
  for (int x = 0; x < 300; ++x) table.paint({400 + x, floorY - x / 3, 1, x / 3}, material::sponge);
  table.serveCherryAt(650, floorY - 90);
  table.play(2.5);
  EXPECT_LT(table.cherry().position.x, 420);
  EXPECT_GT(table.cherry().position.x, 200);
}

TEST(Cherry, ComesBackFromTheCustardEvenWithNothingUnderItsSpawn) {
  Table table;
  table.serveCherryAt(60);
  ASSERT_TRUE(table.playUntil(EventKind::CherryBack, 3));
  table.play(3);
  EXPECT_NEAR(table.cherry().position.y, floorY - table.cherry().radius, 0.5);
}

TEST(Cherry, ComesBackWhenBuried) {
  Table table;
  table.serveCherryAt(600, 520);
  table.play(2);
  EXPECT_LT(table.cherry().position.y, floorY);
}

TEST(Cherry, HoversWhenTheCustardCoversEverything) {
  Table table;
  table.map.custard.startY = 300;
  table.serveCherryAt(600, 280);
  table.seat(Character::Castor, 200, 280);
  EXPECT_TRUE(table.playUntil(EventKind::CherryTaken, 8));
}

TEST(Cherry, LeavesAHolderWhoHidesButNotOneWithCompany) {
  for (const auto& [roof, holder] : {std::pair{material::plate, nobody}, std::pair{material::empty, 0}}) {
    Table table;
    table.tuning.cherry.lonelySeconds = 2;
    table.paint({360, 300, 20, 100}, roof);
    table.serveCherryAt(300);
    table.seat(Character::Castor, 300);
    table.seat(Character::Mamie, 480);
    table.play(2.1);
    EXPECT_EQ(table.cherry().seat, holder);
  }
}

TEST(Cherry, StaysWhenItsHolderLeaves) {
  Table table;
  table.serveCherryAt(300);
  table.seat(Character::Castor, 300);
  table.world().leave(0);
  table.play(1);
  EXPECT_EQ(table.cherry().seat, nobody);
  EXPECT_NEAR(table.cherry().position.x, 300, 5);
}

TEST(Blows, CannotKeepSomeoneStunned) {
  Table table;
  table.paint({490, 100, 30, 300}, material::plate);
  table.seat(Character::Chat, 420);
  table.seat(Character::Castor, 467);
  table.hold(0, {Key::Attack, Key::Right});
  table.play(1.4);
  EXPECT_GT(table.count(EventKind::Hit), 1);
  EXPECT_EQ(table.count(EventKind::Stun), 1);
}

TEST(Blows, MakeAFallSomeoneElsesFault) {
  Table table;
  table.seat(Character::Castor, 240);
  table.seat(Character::Mamie, 190);
  table.tap(0, Key::Attack, aimLeft);
  ASSERT_TRUE(table.playUntil(EventKind::Splash, 2));
  EXPECT_EQ(table.tally(1).blamedFalls, 1);
  EXPECT_EQ(table.tally(1).ownFalls, 0);
}

TEST(Smarties, SpeedYouUpForFiveSeconds) {
  Table table;
  table.dropOnly(&ItemDrops::smarties);
  table.seat(Character::Castor, 640);
  table.fetch(ThingKind::Smarties);
  ASSERT_EQ(table.count(EventKind::Smarties), 1);
  table.hold(0, {table.fighter().position.x > 640 ? Key::Left : Key::Right});
  table.play(0.3);
  EXPECT_EQ(std::abs(table.fighter().velocity.x), shippedContent().sheet(Character::Castor).speed * 1.5);
  table.hold(0, {});
  table.play(4.6);
  EXPECT_TRUE(table.fighter().isSugared);
  table.play(0.2);
  EXPECT_FALSE(table.fighter().isSugared);
}

TEST(Candle, IsKeptUntilThrownAndHitsItsThrowerToo) {
  Table table;
  table.dropOnly(&ItemDrops::candle);
  table.seat(Character::Castor, 640);
  table.fetch(ThingKind::Candle);
  ASSERT_EQ(table.count(EventKind::Candle), 1);
  table.play(0.5);
  EXPECT_TRUE(table.fighter().hasCandle);
  table.tap(0, Key::Throw, aimDown);
  ASSERT_TRUE(table.playUntil(EventKind::Blast, 2));
  EXPECT_EQ(table.last(EventKind::Hit).seat, 0);
  EXPECT_FALSE(table.world().terrain().isSolid(pixelOf(table.last(EventKind::Blast).place.x), floorY + 70));
  EXPECT_EQ(table.tally().blasts, 1);
}

TEST(Whisk, ShakesRivalsAndBreaksWhatHangsByAThread) {
  Table table;
  table.dropOnly(&ItemDrops::whisk);
  table.paint({1120, 420, 80, 8}, material::sponge);
  table.paint({1200, 400, 70, 70}, material::chocolate);
  table.paint({0, 500, 160, 120}, material::plate);
  table.paint({20, 470, 60, 30}, material::jelly);
  table.seat(Character::Castor, 640);
  table.seat(Character::Mamie, 50, 470);
  table.fetch(ThingKind::Whisk);
  ASSERT_EQ(table.count(EventKind::Whisk), 1);
  EXPECT_LT(table.fighter(1).velocity.y, -450);
  EXPECT_GT(table.count(EventKind::Wobble), 0);
  EXPECT_TRUE(table.playUntil(EventKind::Detach, 1.5));
}

TEST(Modifiers, WindCarriesWhatIsInTheAirAndCracksComeWithIt) {
  Table table;
  table.serveCherryAt(1000);
  table.map.modifiers = {Modifier::Wind, Modifier::RandomCracks};
  table.paint({160, floorY + 120, 300, 80}, material::biscuit);
  table.seat(Character::Castor, 800);
  ASSERT_TRUE(table.playUntil(EventKind::Gust, 9));
  table.play(1);
  EXPECT_EQ(table.fighter().position.x, 800);
  table.hold(0, {Key::Jump});
  table.play(0.6);
  EXPECT_GT((table.fighter().position.x - 800) * table.world().snapshot().wind, 15);
  ASSERT_TRUE(table.playUntil(EventKind::Crack, 9));
  EXPECT_EQ(table.last(EventKind::Crack).material, material::biscuit);
  EXPECT_LT(table.pixelsOf(material::biscuit), 300 * 80);
}

TEST(Trophies, GoToAllWhoTieAndToNobodyForNothing) {
  Tallies tallies{};
  tallies[1] = {.pixelsDug = 50, .pixelsBuilt = 10, .pixelsBroughtDown = 15, .ownFalls = 2, .pickUps = 1};
  tallies[4] = {.pixelsDug = 50, .pixelsBuilt = 20, .blamedFalls = 3, .pickUps = 4};
  std::vector<std::pair<std::vector<Seat>, int>> winners;
  for (const Award& award : awardsOf(tallies)) winners.emplace_back(award.seats, award.figure);
  const decltype(winners) expected = {{{1, 4}, 50}, {{1}, 2}, {{1}, 25}, {{4}, 3}, {{}, 0}, {{4}, 4}};
  EXPECT_EQ(winners, expected);
}

}  // namespace
}  // namespace recre::gouter
