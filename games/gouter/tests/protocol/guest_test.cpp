#include "games/gouter/protocol/guest.hpp"

#include <deque>

#include <gmock/gmock.h>

#include "engine/core/random.hpp"
#include "engine/core/step_clock.hpp"
#include "games/gouter/protocol/notices.hpp"
#include "games/gouter/terrain/run_length.hpp"

namespace recre::gouter {
namespace {

constexpr double runningSpeed = 260;
constexpr int groundY = 100;

// A guest in seat 0, to whom the test plays the host.
class Guesting : public testing::Test {
 protected:
  Guesting() {
    cake.paint({0, groundY, 256, 28}, material::sponge);
    tell(notice::Own{{1}});
    tell(RoomState{.members = {{.id = 1, .seat = 0}, {.id = 2, .seat = 1}}});
    tell(notice::Cake{.width = 256, .height = 128, .untouchedRuns = packRuns(cake.pixels())});
    guest.takeOutbox();
  }

  void tell(Notice notice, double now = 0) { guest.receive(encodeNotice(std::move(notice)), now); }

  static notice::Frame bothAt(Tick tick, Vec2 place) {
    return {tick, {.fighters = {{.seat = 0, .position = place}, {.seat = 1, .position = place}}}};
  }

  // One frame for each tick of [from, to], on time, with a look at each.
  void runStill(Tick from, Tick to, Vec2 place) {
    for (Tick tick = from; tick <= to; ++tick) {
      tell(bothAt(tick, place), tick * stepSeconds);
      sight = guest.look(tick * stepSeconds);
    }
  }

  Content content;
  Guest guest{content, {.token = "token"}};
  Terrain cake{256, 128};
  const Sight* sight = nullptr;
};

class Jitter : public Guesting, public testing::WithParamInterface<Tick> {};

TEST_P(Jitter, OfThirtyPlusOrMinusFifteenMillisecondsLeavesARunEven) {
  constexpr double frameSeconds = 1.0 / 144;
  Random random(7);
  std::deque<std::pair<double, notice::Frame>> onTheirWay;
  for (Tick tick = 0; tick < 300; tick += GetParam()) {
    const double sent = tick * stepSeconds;
    onTheirWay.emplace_back(sent + random.between(0.015, 0.045), bothAt(tick, {runningSpeed * sent, 0}));
  }
  std::array<double, 2> lastX{};
  for (int frame = 0; frame * frameSeconds < 4.9; ++frame) {
    const double now = frame * frameSeconds;
    for (; onTheirWay.front().first <= now; onTheirWay.pop_front()) tell(onTheirWay.front().second, now);
    sight = guest.look(now);
    if (!sight) continue;
    for (const Fighter& fighter : sight->scene.fighters) {
      const double moved = fighter.position.x - std::exchange(lastX[fighter.seat], fighter.position.x);
      if (now < 1) continue;
      ASSERT_NEAR(moved, runningSpeed * frameSeconds, 0.5) << "seat " << fighter.seat << " at " << now;
      const double secondsBehind = now - fighter.position.x / runningSpeed;
      ASSERT_LT(secondsBehind, fighter.seat == 0 ? 0.045 : 0.1);
    }
  }
}
INSTANTIATE_TEST_SUITE_P(TicksBetweenFrames, Jitter, testing::Values(1, 2));

TEST_F(Guesting, OwnFighterShowsTheNewestFrameWhileOthersLag) {
  runStill(1, 10, {50, 50});
  notice::Frame frame = bothAt(11, {54, 50});
  for (Fighter& fighter : frame.scene.fighters) fighter.action = Action::Attack;
  frame.scene.things = {{.position = {54, 20}, .seat = 0}};
  tell(frame, 11 * stepSeconds);
  const std::vector<Fighter>& fighters = guest.look(11 * stepSeconds)->scene.fighters;
  EXPECT_EQ(fighters[0].action, Action::Attack);
  EXPECT_NEAR(fighters[0].position.x, 54, 0.01);
  EXPECT_EQ(fighters[1].action, Action::None);
  EXPECT_EQ(fighters[1].position.x, 50);
}

TEST_F(Guesting, OwnFighterIsNotGuessedIntoTheFloor) {
  runStill(1, 10, {50, groundY - 22 - 20});
  tell(bothAt(11, {50, groundY - 22 - 5}), 11 * stepSeconds);
  EXPECT_NEAR(guest.look(15 * stepSeconds)->scene.fighters[0].position.y, groundY - 22, 2);
}

TEST_F(Guesting, ASwapIsNotDrawnAsAFlight) {
  runStill(1, 10, {20, 50});
  for (Tick tick = 11; tick < 20; ++tick) {
    runStill(tick, tick, {230, 50});
    for (const Fighter& fighter : guest.look((tick + 0.2) * stepSeconds)->scene.fighters)
      EXPECT_THAT(fighter.position.x, testing::AnyOf(20, 230));
  }
}

TEST_F(Guesting, EachEventComesOnceAndOthersWaitForTheirPicture) {
  runStill(1, 10, {50, 50});
  tell(notice::News{.tick = 11, .events = {{.seat = 1}, {.seat = 0}}});
  std::vector<std::pair<Seat, Tick>> seen;
  for (Tick tick = 11; tick < 30; ++tick) {
    runStill(tick, tick, {50, 50});
    for (const Event& event : sight->news) seen.emplace_back(event.seat, tick);
  }
  EXPECT_THAT(seen, testing::ElementsAre(testing::Pair(0, 11), testing::Pair(1, 14)));
}

TEST_F(Guesting, ABlockIsDrawnFromTheMomentThatTheCakeLosesIt) {
  runStill(1, 10, {50, 50});
  const Patch piece = {{10, groundY, 2, 2}, {1, 1, 1, 1}};
  tell(notice::News{.tick = 11, .edits = {Detach{4, piece}}});
  runStill(11, 11, {50, 50});
  EXPECT_FALSE(sight->terrain.isSolid(10, groundY));
  EXPECT_TRUE(sight->untouched.isSolid(10, groundY));
  EXPECT_EQ(sight->scene.blocks.at(0).position, Vec2(11, groundY + 1));

  tell(notice::News{.tick = 12, .firstEdit = 1, .edits = {Merge{4, piece}}});
  runStill(12, 12, {50, 50});
  EXPECT_TRUE(sight->scene.blocks.empty() && sight->blocks.empty());
  EXPECT_EQ(sight->terrain.hash(), cake.hash());
}

TEST_F(Guesting, KeysGoAtOnceAndTheAimOnceAFrame) {
  for (int report = 1; report <= 20; ++report) guest.press(0, {.aim = report * 0.1});
  EXPECT_EQ(guest.takeOutbox().size(), 1U);
  guest.press(0, {.keys = 1, .aim = 2});
  guest.press(0, {.keys = 0, .aim = 2});
  guest.press(0, {.keys = 0, .aim = 3});
  EXPECT_EQ(guest.takeOutbox().size(), 2U);
  runStill(1, 3, {50, 50});
  EXPECT_THAT(guest.takeOutbox(), testing::ElementsAre(encodeRequest(request::Press{0, {.aim = 3}})));
}

TEST_F(Guesting, AMessageThatMakesNoSenseEndsTheVisit) {
  tell(notice::Cake{.width = 9, .height = 9, .untouchedRuns = packRuns(cake.pixels())});
  EXPECT_EQ(guest.farewell(), "bad-message");
}

}  // namespace
}  // namespace recre::gouter
