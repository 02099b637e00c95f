#include <algorithm>
#include <array>

#include "games/gouter/tests/view/setting.hpp"
#include "games/gouter/view/show/markers.hpp"

namespace recre::gouter {
namespace {

constexpr Area largeCake{100, 200, 1850, 800};
constexpr std::array<Screen, 4> windows = {{{1280, 720}, {1688, 780, 2}, {390, 844}, {3440, 1440}}};

Sight sightOfPlayers(const std::vector<Vec2>& places, Vec2 cherry) {
  Sight sight;
  sight.scene.custardY = 1000;
  sight.scene.things = {{.position = cherry}};
  for (const Vec2 place : places) {
    sight.own.push_back(static_cast<Seat>(sight.own.size()));
    sight.scene.fighters.push_back({.seat = sight.own.back(), .position = place});
  }
  return sight;
}

Viewport framed(const Sight& sight, const Screen& screen) {
  return {framingOf(sight, screen, largeCake), screen.size()};
}

TEST(Camera, HoldsEveryPlayerOfTheScreenUnderTheScoresWhereverTheyAndTheCherryAre) {
  Random random(7);
  const auto anywhere = [&] { return Vec2{random.between(-200, 2250), random.between(-300, 1000)}; };
  for (int trial = 0; trial < 400; ++trial) {
    std::vector<Vec2> places(1 + trial % 3);
    std::generate(places.begin(), places.end(), anywhere);
    const Viewport viewport = framed(sightOfPlayers(places, anywhere()), windows[trial % windows.size()]);
    for (const Vec2 place : places) {
      ASSERT_TRUE(viewport.shows(place, -60)) << trial;
      ASSERT_GT(viewport.toScreen(place - Vec2{0, 60}).y, windows[trial % windows.size()].hiddenAtTop())
          << trial;
    }
  }
}

TEST(Camera, ShowsTheWholeCakeToAPlayerWhenAsked) {
  const Sight sight = sightOfPlayers({{200, 950}}, {1000, 180});
  EXPECT_FALSE(framed(sight, {}).shows({1900, 950}));
  const Viewport whole = framed(sight, {.showsWholeCake = true});
  for (const Vec2 place : {Vec2{200, 950}, Vec2{1900, 950}, Vec2{1000, 180}}) EXPECT_TRUE(whole.shows(place));
}

TEST(EdgeBubbles, StayClearOfTheThumbs) {
  const Screen phone{.width = 844, .height = 390, .thumbInset = 180};
  for (const Vec2 pixel : {Vec2{-300, 380}, Vec2{1200, 300}, Vec2{800, 900}, Vec2{760, 330}})
    EXPECT_LT(edgeTowards(pixel, phone).y, 390 - 180);
  EXPECT_GT(edgeTowards({422, 900}, phone).y, 330) << "between the thumbs, the bottom edge is free";
}

TEST(Camera, BacksAwayToHoldACherryThatIsNearEnough) {
  const Viewport close = framed(sightOfPlayers({{800, 500}}, {820, 500}), {});
  const Viewport wide = framed(sightOfPlayers({{800, 500}}, {1700, 500}), {});
  EXPECT_TRUE(wide.shows({1700, 500}, -30));
  EXPECT_LT(wide.camera.zoom, close.camera.zoom);
}

TEST(Camera, ShowsMoreCakeThanWallToAPlayerAtItsEdge) {
  Sight sight = sightOfPlayers({{largeCake.x, 700}}, {});
  sight.scene.things.clear();
  EXPECT_LT(framed(sight, {}).toScreen({largeCake.x, 700}).x, 1280 / 3.0);
}

TEST(Camera, KeepsAFighterLargeOnAPhoneHoweverFarTheCherryIs) {
  const Screen phone{844, 390};
  for (int x = 200; x < 2000; x += 50)
    EXPECT_GE(2 * Fighter{}.radius * framed(sightOfPlayers({{200, 700}}, {x, 600}), phone).camera.zoom, 29)
        << x;
}

TEST(Camera, ShowsAWatcherTheWholeCakeInAnyWindow) {
  for (const Screen& screen : windows) {
    const Viewport viewport = framed(sightOfPlayers({}, {}), screen);
    EXPECT_TRUE(viewport.shows({largeCake.x, largeCake.y - 100}));
    EXPECT_TRUE(viewport.shows({largeCake.right(), largeCake.bottom()}));
  }
}

TEST(Camera, GlidesToAPlayerWhoIsSwappedAcrossTheCake) {
  Follower follower;
  follower.advance(sightOfPlayers({{300, 500}}, {300, 500}), {}, largeCake, frameSeconds);
  const Sight swapped = sightOfPlayers({{1700, 500}}, {1700, 500});
  for (int frame = 0; frame < 30; ++frame) {
    const Vec2 before = follower.camera().centre;
    follower.advance(swapped, {}, largeCake, frameSeconds);
    EXPECT_LT(distance(follower.camera().centre, before), 1400 / 5.0);
  }
  EXPECT_TRUE(Viewport{follower.camera()}.shows({1700, 500}, -200));
}

TEST(Camera, KeepsUpWithALongFallOnAPhoneAtAnyFrameRate) {
  const Screen phone{844, 390};
  for (const double rate : {30.0, 144.0}) {
    Sight sight = sightOfPlayers({{800, -600}}, {800, -600});
    Fighter& player = sight.scene.fighters[0];
    Follower follower;
    while (player.position.y < 950) {
      player.velocity.y = std::min(1100.0, player.velocity.y + 2200 / rate);
      player.position += player.velocity / rate;
      follower.advance(sight, phone, largeCake, 1 / rate);
      ASSERT_TRUE((Viewport{follower.camera(), phone.size()}.shows(player.position))) << player.position.y;
    }
  }
}

TEST(Markers, PointFromTheEdgeToACherryThatIsOffScreen) {
  Theatre theatre;
  theatre.sight.scene.things = {{.position = {9000, onSlab.y}}};
  const auto isAtRightEdge = [&theatre](const Stamp& stamp) {
    const double x = theatre.show.viewport().toScreen(stamp.placement.origin).x;
    return x > 1200 && x < 1280;
  };
  theatre.wait(1);
  const Stamps marked = theatre.stamps();
  EXPECT_TRUE(std::any_of(marked.begin(), marked.end(), isAtRightEdge));

  theatre.sight.scene.things[0].position = onSlab;
  theatre.wait(1);
  const Stamps unmarked = theatre.stamps();
  EXPECT_TRUE(std::none_of(unmarked.begin(), unmarked.end(), isAtRightEdge));
}

}  // namespace
}  // namespace recre::gouter
