#include "engine/core/lists.hpp"
#include "games/gouter/tests/sim/table.hpp"

namespace recre::gouter {
namespace {

// Seat 0 at x = 400 attacks a beaver `gap` further right. Returns how far the beaver is thrown.
double throwOfAttack(Character character, double gap, double seconds = 0.02) {
  Table table;
  table.tuning.pyromanchot.oneIn = 50;
  table.seat(character, 400);
  table.seat(Character::Castor, 400 + gap);
  table.hold(0, {Key::Attack}, gap > 100 ? -0.08 : aimRight);
  table.play(seconds);
  table.hold(0, {});
  table.play(1.5);
  return table.count(EventKind::Hit) > 0 ? table.fighter(1).position.x - 400 - gap : 0;
}

double slowestSpeedBut(std::initializer_list<Character> leftOut) {
  double slowest = 1e9;
  for (const Character character : everyCharacter) {
    if (!isAmong(character, leftOut)) slowest = std::min(slowest, shippedContent().sheet(character).speed);
  }
  return slowest;
}

TEST(Attacks, OfTeethHeadCapeAndPawHitOnlyUpClose) {
  for (const Character character : {Character::Castor, Character::Gege, Character::Prout, Character::Chat}) {
    SCOPED_TRACE(characterIds[static_cast<size_t>(character)]);
    EXPECT_GT(throwOfAttack(character, 65), 30);
    EXPECT_EQ(throwOfAttack(character, 180), 0);
    EXPECT_EQ(throwOfAttack(character, -65), 0);
  }
}

TEST(Attacks, OfNeedlesCrackersAndWandHitFromAfar) {
  for (const Character character : {Character::Mamie, Character::Pyromanchot, Character::Magicien}) {
    SCOPED_TRACE(characterIds[static_cast<size_t>(character)]);
    EXPECT_GT(throwOfAttack(character, 180), 30);
    EXPECT_EQ(throwOfAttack(character, 680), 0);
  }
}

TEST(Attacks, ClickedJustBeforeTheReloadEndsAreKept) {
  for (const auto& [early, attacks] : {std::pair{0.08, 2}, std::pair{0.2, 1}}) {
    Table table;
    table.seat(Character::Castor, 400);
    table.tap(0, Key::Attack);
    table.play(shippedContent().sheet(Character::Castor).attackReloadSeconds - early);
    table.tap(0, Key::Attack);
    table.play(1);
    EXPECT_EQ(table.count(EventKind::Attack), attacks);
  }
}

TEST(Castor, EatsATunnelAsHeGoesEvenUpwards) {
  for (const double aim : {aimRight, aimUp}) {
    Table table;
    table.paint({300, 100, 600, 300}, material::sponge);
    table.paint({370, floorY - 50, 60, 50}, material::empty);
    table.seat(Character::Castor, 400);
    const Vec2 start = table.fighter().position;
    table.hold(0, {Key::Special}, aim);
    table.play(1.2);
    EXPECT_GT(dot(table.fighter().position - start, headingOf(aim)), 170);
    EXPECT_EQ(table.count(EventKind::Special), 1);
    EXPECT_GT(table.fighter().radius, 23);
  }
}

TEST(Castor, GrowsUntilHeGoesThroughTheFloor) {
  Table table;
  table.paint({300, 100, 800, 300}, material::sponge);
  table.paint({160, floorY, 960, 20}, material::chocolate);
  table.seat(Character::Castor, 270);
  table.hold(0, {Key::Special});
  ASSERT_TRUE(table.playUntil(EventKind::FallThrough, 5));
  EXPECT_GT(table.fighter().radius, 30);
  table.hold(0, {});
  table.play(1.5);
  EXPECT_GT(table.feetOf(), floorY + 150);
  EXPECT_EQ(table.fighter().radius, 22);
}

TEST(Mamie, KnitsABridgeThatSheCanWalkOn) {
  for (const double aim : {0.0, -0.5, 0.25}) {
    SCOPED_TRACE(aim);
    Table table;
    table.paint({400, floorY, 720, 200}, material::empty);
    table.seat(Character::Mamie, 385);
    table.tap(0, Key::Special, aim);
    table.play(0.7);
    table.hold(0, {Key::Right});
    table.play(1.2);
    EXPECT_EQ(table.fighter().ground, material::wool);
    EXPECT_NEAR(table.feetOf(), floorY + std::tan(aim) * (table.fighter().position.x - 385), 12);
    EXPECT_EQ(table.tally().pixelsBuilt, table.pixelsOf(material::wool));
  }
}

TEST(Mamie, InMidAirKnitsBackFromTheWallSheHits) {
  Table table;
  table.paint({650, 100, 50, 300}, material::sponge);
  table.seat(Character::Mamie, 400, 250);
  table.tap(0, Key::Special);
  table.play(2);
  EXPECT_EQ(table.world().terrain().at(500, 257), material::wool);
}

TEST(Mamie, NetsARivalWhoMustDigOut) {
  Table table;
  table.seat(Character::Mamie, 400);
  table.seat(Character::Castor, 600);
  table.tap(0, Key::Special);
  table.play(0.5);
  table.hold(1, {Key::Right});
  table.play(1.5);
  EXPECT_LT(table.fighter(1).position.x, 625);
  table.hold(1, {Key::Right, Key::Attack});
  table.play(1);
  EXPECT_GT(table.fighter(1).position.x, 700);
}

TEST(Mamie, IsSlowAndHerWorkBurns) {
  EXPECT_LT(shippedContent().sheet(Character::Mamie).speed,
            slowestSpeedBut({Character::Mamie, Character::Gege}));
  Table table;
  table.seat(Character::Mamie, 700);
  table.seat(Character::Pyromanchot, 290);
  table.tap(0, Key::Special, -0.5);
  table.play(1);
  const int knitted = table.pixelsOf(material::wool);
  table.tap(1, Key::Special);
  table.play(5);
  EXPECT_GT(table.count(EventKind::Burn), 5);
  EXPECT_LT(table.pixelsOf(material::wool), knitted / 4);
}

TEST(Pyromanchot, SlidesIntoAnExplosionThatSparesHim) {
  Table table;
  table.seat(Character::Pyromanchot, 300);
  table.seat(Character::Castor, 560);
  table.tap(0, Key::Special);
  ASSERT_TRUE(table.playUntil(EventKind::Blast, 0.45));
  EXPECT_EQ(table.count(EventKind::Hit), 1);
  EXPECT_EQ(table.last(EventKind::Hit).seat, 1);
}

TEST(Pyromanchot, GetsOneCrackerInThreeInTheFace) {
  Table table;
  table.paint({160, floorY, 960, 50}, material::chocolate);
  table.seat(Character::Pyromanchot, 900);
  table.hold(0, {Key::Attack}, -0.9);
  ASSERT_TRUE(table.playUntil([&] { return table.count(EventKind::Attack) == 9; }, 12));
  EXPECT_EQ(table.count(EventKind::Backfire), 3);
  EXPECT_EQ(table.count(EventKind::Hit), 3);
}

TEST(Gege, SwimsAcrossCracksWithoutATraceAndBurstsOutUnderfoot) {
  Table table;
  table.paint({450, floorY, 8, 150}, material::empty);
  table.seat(Character::Gege, 300);
  table.seat(Character::Castor, 600);
  table.hold(0, {Key::Special});
  ASSERT_TRUE(table.playUntil([&] { return table.fighter().position.x > 570; }, 1.5));
  EXPECT_GT(table.fighter().position.y, floorY);
  EXPECT_TRUE(table.edits.empty());
  table.hold(0, {});
  ASSERT_TRUE(table.playUntil(EventKind::BurstOut, 1));
  EXPECT_LT(table.fighter(1).velocity.y, -500);
}

TEST(Gege, MustComeUpForAirAndCannotTakeTheCherryDown) {
  Table table;
  table.serveCherryAt(300);
  table.seat(Character::Gege, 300);
  ASSERT_EQ(table.cherry().seat, 0);
  table.hold(0, {Key::Special}, aimDown);
  table.play(2);
  EXPECT_EQ(table.cherry().seat, nobody);
  EXPECT_LT(table.feetOf(), plateY + 6);
  EXPECT_TRUE(table.playUntil(EventKind::BurstOut, 2));
}

TEST(Gege, InTheOpenIsSlowestFliesFurthestAndStaysDazedLongest) {
  EXPECT_LT(shippedContent().sheet(Character::Gege).speed, slowestSpeedBut({Character::Gege}));
  Table table;
  table.seat(Character::Castor, 400);
  table.seat(Character::Gege, 450);
  table.tap(0, Key::Attack);
  table.play(table.tuning.castor.teeth.blow.stunSeconds * 1.3);
  EXPECT_EQ(table.fighter(1).action, Action::Stunned);
  table.play(1.2);
  EXPECT_GT(table.fighter(1).position.x - 450, 1.3 * throwOfAttack(Character::Castor, 50));
}

TEST(Bebe, PushesWithHisJetAndHitsOnceItHasDrenched) {
  EXPECT_EQ(throwOfAttack(Character::Bebe, 140, 0.02), 0);
  EXPECT_GT(throwOfAttack(Character::Bebe, 110, 0.6), 100);
}

TEST(Bebe, SoaksSpongeAndNothingElse) {
  Table table;
  table.paint({500, 250, 100, 150}, material::sponge);
  table.paint({500, 330, 100, 10}, material::chocolate);
  table.seat(Character::Bebe, 400);
  table.tap(0, Key::Special, -0.3);
  table.play(0.8);
  EXPECT_GT(table.pixelsOf(material::soggySponge), 2000);
  EXPECT_EQ(table.pixelsOf(material::chocolate), 1000);
  EXPECT_GT(table.count(EventKind::Soak), 0);
}

TEST(Bebe, IsThrownBackByHisHose) {
  for (const Key key : {Key::Attack, Key::Special}) {
    Table table;
    table.seat(Character::Bebe, 800);
    table.hold(0, {key});
    table.play(1);
    EXPECT_LT(table.fighter().position.x, 720);
  }
}

TEST(Bebe, PutsOutFuses) {
  Table table;
  table.tuning.pyromanchot.oneIn = 50;
  table.seat(Character::Bebe, 400);
  table.seat(Character::Pyromanchot, 760);
  table.hold(0, {Key::Attack}, -0.1);
  table.tap(1, Key::Attack, aimLeft + 0.3);
  table.play(1.5);
  EXPECT_EQ(table.count(EventKind::Fizzle), 1);
  EXPECT_EQ(table.count(EventKind::Blast), 0);
}

TEST(Prout, FliesHigherThanAJumpOnATankThatFillsOnTheGround) {
  Table table;
  table.seat(Character::Prout, 400);
  table.hold(0, {Key::Special});
  EXPECT_TRUE(table.playUntil([&] { return table.feetOf() < floorY - 230; }, 1.5));
  ASSERT_TRUE(table.playUntil(EventKind::Land, 2));
  EXPECT_LT(table.fighter().specialCharge, 0.05);
  table.hold(0, {});
  table.play(shippedContent().sheet(Character::Prout).specialReloadSeconds + 0.1);
  EXPECT_EQ(table.fighter().specialCharge, 1);
}

TEST(Prout, IsHeardAtEveryPuff) {
  Table table;
  table.seat(Character::Prout, 400);
  table.hold(0, {Key::Special});
  table.play(1.4);
  EXPECT_EQ(table.count(EventKind::Fart), table.tuning.prout.puffs);
  EXPECT_LT(distance(table.last(EventKind::Fart).place, {400, floorY - 200}), 60);
}

TEST(Prout, LeavesACloudThatMakesOnlyOthersCough) {
  Table table;
  table.seat(Character::Prout, 400);
  table.seat(Character::Castor, 450);
  table.tap(0, Key::Special);
  table.play(1);
  EXPECT_FALSE(table.fighter(0).isCoughing);
  EXPECT_TRUE(table.fighter(1).isCoughing);
  EXPECT_EQ(table.last(EventKind::Cough).seat, 1);
  table.play(4);
  EXPECT_FALSE(table.fighter(1).isCoughing);
}

TEST(Chat, ShovesTheStunnedOverTheEdgeAndOnlyNudgesTheRest) {
  for (const bool pawsFirst : {true, false}) {
    Table table;
    table.seat(Character::Chat, 850);
    table.seat(Character::Castor, 905);
    if (pawsFirst) table.tap(0, Key::Attack);
    table.play(0.3);
    table.tap(0, Key::Special);
    EXPECT_EQ(table.playUntil(EventKind::Splash, 2), pawsFirst);
  }
}

TEST(Chat, ShovesThingsOverTheEdge) {
  Table table;
  table.serveCherryAt(1000);
  table.seat(Character::Chat, 930);
  table.tap(0, Key::Special);
  EXPECT_TRUE(table.playUntil(EventKind::Splash, 2));
}

TEST(Chat, ShovesBlocksOverTheEdge) {
  for (const bool shoves : {true, false}) {
    Table table;
    table.paint({1058, floorY - 40, 3, 40}, material::sponge);
    table.paint({1058, floorY - 45, 40, 40}, material::chocolate);
    table.seat(Character::Chat, 1034);
    table.tap(0, Key::Attack, 0.3);
    ASSERT_EQ(table.world().blocks().size(), 1U);
    table.play(0.2);
    if (shoves) table.tap(0, Key::Special);
    EXPECT_EQ(table.playUntil(EventKind::Splash, 2), shoves);
  }
}

TEST(Chat, WithNothingToShoveScoopsOutALump) {
  Table table;
  table.seat(Character::Chat, 960);
  table.tap(0, Key::Special);
  EXPECT_EQ(table.count(EventKind::Detach), 1);
  EXPECT_TRUE(table.playUntil(EventKind::Splash, 3));
}

TEST(Chat, StopsForASecondToLickAPaw) {
  Table table;
  table.tuning.chat.lickEvery = {0.5, 1.5};
  table.seat(Character::Chat, 200);
  table.hold(0, {Key::Right});
  ASSERT_TRUE(table.playUntil(EventKind::Lick, 1.6));
  const double x = table.fighter().position.x;
  table.play(0.95);
  EXPECT_LT(table.fighter().position.x - x, 15);
  table.play(0.3);
  EXPECT_GT(table.fighter().position.x - x, 40);
}

void castOnly(Table& table, double MagicienKit::*spell) {
  MagicienKit& kit = table.tuning.magicien;
  kit.fizzleWhenLast = kit.jellyWeight = kit.swapWeight = kit.rabbitWeight = 0;
  kit.*spell = 1;
  table.seat(Character::Magicien, 300);
  table.seat(Character::Castor, 600);
  table.tap(0, Key::Special);
}

TEST(Magicien, TurnsTheCakeToJelly) {
  Table table;
  castOnly(table, &MagicienKit::jellyWeight);
  ASSERT_TRUE(table.playUntil(EventKind::JellySpell, 1));
  EXPECT_EQ(table.world().terrain().at(600, floorY + 5), material::jelly);
}

TEST(Magicien, SwapsPlacesAndTheCherryStaysBehind) {
  Table table;
  table.serveCherryAt(600);
  table.tuning.cherry.graceSeconds = 0;
  castOnly(table, &MagicienKit::swapWeight);
  table.play(0.5);
  EXPECT_EQ(table.count(EventKind::SwapSpell), 2);
  EXPECT_NEAR(table.fighter(0).position.x, 600, 1);
  EXPECT_NEAR(table.fighter(1).position.x, 300, 1);
  EXPECT_GT(table.cherry().position.x, 500);
}

TEST(Magicien, SummonsAGiantRabbitThatFlattensRivalsAndCake) {
  Table table;
  castOnly(table, &MagicienKit::rabbitWeight);
  ASSERT_TRUE(table.playUntil(EventKind::Hit, 3));
  EXPECT_EQ(table.last(EventKind::Hit).seat, 1);
  table.play(4);
  EXPECT_GT(table.tally().pixelsDug, 5000);
  EXPECT_EQ(table.thing(ThingKind::Rabbit), nullptr);
}

TEST(Magicien, FizzlesMoreWhenAhead) {
  std::array<int, 2> fizzles{};
  for (const Seat leader : {0, 1}) {
    Table table;
    table.options.tallies[leader].cherrySteps = 600;
    table.tuning.magicien.jellyWeight = table.tuning.magicien.rabbitWeight = 0;
    table.seat(Character::Magicien, 300);
    table.seat(Character::Castor, 600);
    for (int cast = 0; cast < 40; ++cast) {
      table.world().enter(0, Character::Magicien);  // A fresh one has reloaded.
      table.tap(0, Key::Special);
      table.play(0.4);
    }
    fizzles[leader] = table.count(EventKind::Fizzle);
  }
  EXPECT_GT(fizzles[0], 18);
  EXPECT_LT(fizzles[1], 10);
}

}  // namespace
}  // namespace recre::gouter
