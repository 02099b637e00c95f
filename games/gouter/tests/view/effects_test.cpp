#include <algorithm>

#include "games/gouter/tests/view/setting.hpp"
#include "games/gouter/view/show/sticker_queue.hpp"

namespace recre::gouter {
namespace {

constexpr Event bigBlast{.kind = EventKind::Blast, .place = onSlab, .radius = 80, .strength = 1};

// Of all the parts, above the feet.
double heightOf(const Stamps& stamps) {
  double sum = 0;
  for (const Stamp& stamp : stamps) sum += onSlab.y + Fighter{}.radius - stamp.placement.origin.y;
  return sum;
}

double shakeAfter(const Event& event, const Screen& screen = {}) {
  Theatre theatre(screen);
  const Vec2 still = theatre.show.viewport().camera.centre;
  theatre.frame({event});
  return distance(theatre.show.viewport().camera.centre, still);
}

TEST(Effects, EveryKindOfEventShowsSomethingThatThenClearsAway) {
  Theatre theatre({.showsMarkers = false});
  const size_t calm = theatre.stamps().size();
  for (size_t kind = 0; kind < eventIds.size(); ++kind) {
    // The cast acts an attack out, with the squash of the next test.
    if (static_cast<EventKind>(kind) == EventKind::Attack) continue;
    theatre.frame({{.kind = static_cast<EventKind>(kind), .place = onSlab, .radius = 30, .strength = 0}});
    EXPECT_GT(theatre.stamps().size(), calm) << eventIds[kind];
    theatre.wait(2);
    ASSERT_EQ(theatre.stamps().size(), calm) << eventIds[kind];
  }
}

TEST(Effects, AJumpStretchesAndAnAttackALandingOrAHitSquashes) {
  const auto heightAfter = [](const Events& news) {
    Troupe troupe;
    troupe.advance({.fighters = {{.position = onSlab, .ground = material::sponge}}}, {}, 1);
    for (const Event& event : news) troupe.react(event, shippedEffects().of(event.kind).stretch);
    static StickerBook book;
    Stamps stamps;
    troupe.stamp(0, book, stamps);
    return heightOf(stamps);
  };
  EXPECT_GT(heightAfter({{.kind = EventKind::Jump, .seat = 0}}), heightAfter({}));
  for (const EventKind kind : {EventKind::Attack, EventKind::Land, EventKind::Hit})
    EXPECT_LT(heightAfter({{.kind = kind, .seat = 0}}), heightAfter({}));
}

TEST(Effects, EachMaterialBreaksIntoDebrisThatHasADrawing) {
  for (const Material& material : shippedContent().materials) {
    if (material.exists) {
      EXPECT_EQ(std::count(speckIds.begin(), speckIds.end(), material.particles), 1) << material.particles;
    }
  }
}

TEST(Effects, CrumbsBounceOnTheCakeRatherThanFallThroughIt) {
  const Burst crumbs{.count = 30, .speed = 300, .seconds = 5, .weight = 1};
  const Sight sight = sightOfSlab();
  Specks specks(shippedContent().materials);
  specks.throwBurst(crumbs, {.place = {320, 150}}, sight.terrain);
  for (int frame = 0; frame < 90; ++frame) specks.advance(sight, frameSeconds);
  StickerBook book;
  Stamps stamps;
  specks.stamp(Specks::Layer::Behind, {}, book, stamps);
  ASSERT_EQ(stamps.size(), 30U);
  for (const Stamp& stamp : stamps) EXPECT_NEAR(stamp.placement.origin.y, slab.y - 3, 3);
}

TEST(Effects, AFloodOfEventsKeepsToABudgetOfSpecks) {
  Theatre theatre({.camera = Camera{onSlab, 0.05}});
  Events flood(300, bigBlast);
  for (size_t index = 0; index < flood.size(); ++index) flood[index].place.x += 80.0 * index - 12000;
  theatre.frame(flood);
  EXPECT_LT(theatre.stamps().size(), maxSpecks + flood.size());
}

TEST(Effects, WordsAreInThePlayersLanguage) {
  const Shout shout{.texts = {{"Patatras", "Pow"}}};
  Shouts shouts;
  shouts.add(shout, {}, {.custardY = 1000});
  StickerBook book;
  Stamps stamps;
  shouts.stamp({}, {.language = Language::French}, book, stamps);
  shouts.stamp({}, {.language = Language::English}, book, stamps);
  ASSERT_EQ(stamps.size(), 2U);
  EXPECT_GT(stamps[0].sticker.texels.width, 2 * stamps[1].sticker.texels.width);
}

TEST(Effects, AWordBurstsOnTheSideWhereNobodyStands) {
  const Shout shout{.texts = {{"Paf", "Pow"}}};
  StickerBook book;
  for (const double side : {-1.0, 1.0}) {
    Shouts shouts;
    shouts.add(shout, {}, {.custardY = 1000, .fighters = {{}, {.position = {70 * side, 0}}}});
    Stamps stamps;
    shouts.stamp({}, {}, book, stamps);
    ASSERT_EQ(stamps.size(), 1U);
    EXPECT_LT(stamps[0].placement.origin.x * side, -Fighter{}.radius);
  }
}

TEST(Effects, AFileThatLeavesAnEventOutIsRefusedByName) {
  DataFile file = platform::readFile("games/gouter/data/effects.json");
  std::string text = file.bytes.value_or("");
  file.bytes = text.replace(text.find("\"fizzle\""), 8, "\"sizzle\"");
  const Loaded<Effects> loaded = loadEffects([&file](const std::string& /*path*/) { return file; });
  EXPECT_FALSE(loaded.value);
  ASSERT_EQ(loaded.report.errors.size(), 1U);
  EXPECT_EQ(loaded.report.errors[0].path, "events.fizzle");
}

TEST(Stickers, AreAllPaintedWithinTheCountdownAndFitTheAtlas) {
  StickerQueue queue(shippedEffects());
  StickerBook book;
  for (int tenth = 0; tenth < 30; ++tenth) {
    queue.wait(0.1);
    queue.paint(Language::French, book);
  }
  EXPECT_TRUE(queue.isDone());
  EXPECT_FALSE(book.isFull());
}

TEST(Jolts, ShakeIsInProportionToStrength) {
  Event half = bigBlast;
  half.strength = 0.5;
  EXPECT_GT(shakeAfter(half), 1);
  EXPECT_NEAR(shakeAfter(bigBlast), 2 * shakeAfter(half), 0.01);
}

TEST(Jolts, ABigImpactFreezesThePictureForFiftyMillisecondsAndThenItCatchesUp) {
  Theatre theatre;
  theatre.frame({bigBlast});
  theatre.player().position.x += 40;
  const auto drawnX = [&theatre] { return theatre.show.troupe().find(0)->position.x; };
  for (int frame = 0; frame < 3; ++frame) {
    theatre.frame();
    EXPECT_NEAR(drawnX(), onSlab.x, 1e-6);
  }
  theatre.frame();
  EXPECT_GT(drawnX(), onSlab.x + 1);
  theatre.wait(0.2);
  EXPECT_EQ(drawnX(), onSlab.x + 40);
}

TEST(Jolts, ReducedMotionHasNoShakeFlashOrBlurButStillShowsTheFumes) {
  EXPECT_EQ(shakeAfter(bigBlast, {.reducedMotion = true}), 0);
  for (const bool isReduced : {false, true}) {
    Theatre theatre({.reducedMotion = isReduced});
    theatre.player().isCoughing = true;
    theatre.frame({bigBlast});
    EXPECT_EQ(theatre.show.veil().flash == 0, isReduced);
    EXPECT_EQ(theatre.show.veil().blur == 0, isReduced);
    EXPECT_GT(theatre.show.veil().fumes, 0);
  }
}

TEST(Jolts, SomeoneElsesCoughBlursNothing) {
  Theatre theatre;
  theatre.sight.scene.fighters.push_back({.seat = 1, .position = onSlab, .isCoughing = true});
  theatre.wait(0.5);
  EXPECT_EQ(theatre.show.veil().blur, 0);
}

TEST(OwnFighter, AttacksOnTheKeyAndGivesUpIfTheHostDisagrees) {
  Theatre theatre;
  Input input;
  input.hold(Key::Attack);
  theatre.show.press(0, input);
  theatre.frame();
  EXPECT_EQ(theatre.show.troupe().find(0)->action, Action::Attack);
  theatre.wait(0.2);
  EXPECT_EQ(theatre.show.troupe().find(0)->action, Action::None);
}

TEST(OwnFighter, DoesNotPretendToAttackWhileReloading) {
  Theatre theatre;
  theatre.player().attackCharge = 0.5;
  theatre.frame();
  Input input;
  input.hold(Key::Attack);
  theatre.show.press(0, input);
  theatre.frame();
  EXPECT_EQ(theatre.show.troupe().find(0)->action, Action::None);
}

TEST(Exits, AFighterAndAThingThatLeaveAreSeenGoing) {
  Theatre theatre({.camera = Camera{onSlab}, .showsMarkers = false});
  theatre.sight.scene.things = {{.kind = ThingKind::Yarn, .position = onSlab}};
  theatre.wait(0.3);
  const size_t both = theatre.stamps().size();
  theatre.sight.scene.things.clear();
  theatre.player().presence = Presence::Out;
  theatre.frame();
  EXPECT_EQ(theatre.stamps().size(), both);
  theatre.wait(1);
  EXPECT_TRUE(theatre.stamps().empty());
}

}  // namespace
}  // namespace recre::gouter
