#include "games/gardiens/view/pixel/actors/actors.hpp"

#include <set>

#include <gtest/gtest.h>

#include "games/gardiens/rules/decisions.hpp"
#include "games/gardiens/rules/step.hpp"
#include "games/gardiens/tests/view/cast/every_event.hpp"
#include "games/gardiens/tests/view/cast/shipped.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr PedestalId firstPedestal{};

GuardianKind guardianNamed(std::string_view id) { return findGuardian(shippedContent().numbers, id).value(); }
MonsterKind monsterNamed(std::string_view id) { return findMonster(shippedContent().numbers, id).value(); }

std::shared_ptr<const Setup> arena() {
  return loadScenario(shippedContent(), shippedFolder()(levelPath("arene-pixel"))).value.value().setup;
}

// What a frame shows: for each quad, its corners, its colours and the texels it covers.
struct Sight {
  std::vector<std::vector<int>> quads;

  bool operator==(const Sight&) const = default;
};

Sight sightOf(Stage& stage) {
  Sight sight;
  for (const gfx::Quad& quad : stage.sortedQuads()) {
    std::vector<int>& seen = sight.quads.emplace_back();
    seen = {quad[0].x, quad[0].y, quad[3].x, quad[3].y, quad[0].u < quad[3].u ? 0 : 1};
    const auto add = [&seen](Color color) { seen.insert(seen.end(), {color.r, color.g, color.b, color.a}); };
    add(quad[0].tint);
    add(quad[0].overlay);
    seen.insert(seen.end(), quad[0].effects.begin(), quad[0].effects.end());
    for (int v = quad[0].v; v < quad[3].v; ++v) {
      for (int u = std::min(quad[0].u, quad[3].u); u < std::max(quad[0].u, quad[3].u); ++u) {
        add(stage.atlas().image().get(u, v));
      }
    }
  }
  return sight;
}

// The arena with nobody on it, ready for a test to fill.
struct Rehearsal {
  explicit Rehearsal(std::shared_ptr<const Setup> setup = arena()) : game(startGame(std::move(setup), 1)) {
    game.hero.reset();
  }

  Monster& addMonster(std::string_view id, double travelled) {
    const MonsterKind kind = monsterNamed(id);
    return game.monsters.emplace_back(Monster{.position = game.setup->path.pointAt(travelled),
                                              .travelled = travelled,
                                              .life = 100,
                                              .id = static_cast<MonsterId>(++game.monstersEntered),
                                              .kind = kind,
                                              .flies = game.setup->numbers[kind].flies,
                                              .fullLife = 100});
  }

  Guardian& addGuardian(std::string_view id) {
    return game.guardians.emplace_back(Guardian{game.setup->pedestals[0], firstPedestal, guardianNamed(id)});
  }

  Sight see(const std::vector<RecentEvent>& recent = {}) {
    stage.begin({-64, -64, 512, 352}, {0.5, 0.5});
    actors.put(stage, {.game = game,
                       .previous = previous ? *previous : game,
                       .blend = blend,
                       .recent = recent,
                       .overlay = overlay,
                       .hidden = hidden});
    return sightOf(stage);
  }

  Game game;
  std::optional<Game> previous;
  double blend = 1;
  Overlay overlay;
  Hidden hidden;
  Stage stage;
  Actors actors{shipped::looks(), *game.setup};
};

TEST(Effects, ShowEveryEventWithinATenthOfASecond) {
  Rehearsal rehearsal;
  ASSERT_TRUE(rehearsal.see().quads.empty());
  for (const Event& event : everyEvent()) {
    EXPECT_FALSE(rehearsal.see({{event, 0.1}}).quads.empty()) << "event " << event.index();
  }
}

TEST(Effects, AreOverBeforeTheirEventIsForgotten) {
  Rehearsal rehearsal;
  rehearsal.addGuardian("braise");
  const Sight quiet = rehearsal.see();
  for (Event event : everyEvent()) {
    if (auto* defeated = std::get_if<event::Defeated>(&event))
      defeated->monster.kind = monsterNamed("colosse");
    if (auto* fired = std::get_if<event::Fired>(&event))
      fired->toward = rehearsal.game.setup->path.pointAt(0);
    EXPECT_TRUE(rehearsal.see({{event, RecentEvents::lifetimeSeconds - 0.01}}) == quiet)
        << "event " << event.index();
  }
}

TEST(Effects, FollowFromAbilitiesAndNotFromIds) {
  const auto landingOf = [](const Numbers& numbers) {
    Rehearsal rehearsal(std::make_shared<const gardiens::Setup>(numbers, arena()->level));
    return rehearsal.see({{event::ShotLanded{guardianNamed("braise"), 1, {5, 5}}, 0.1}});
  };
  Numbers numbers = shippedContent().numbers;
  const Sight fiery = landingOf(numbers);
  GuardianStats& stats = numbers.guardians[indexOf(guardianNamed("braise"))].levels[0];
  stats.slow = Slow{0.5, 1, 1};
  EXPECT_EQ(shownPowerOf(stats), Power::Ice);
  EXPECT_FALSE(landingOf(numbers) == fiery);
}

TEST(Actors, RememberNothingOfEarlierFrames) {
  Rehearsal watched;
  watched.game = startGame(watched.game.setup, 1);
  Events events;
  RecentEvents recent;
  ASSERT_FALSE(decide(watched.game, Build{firstPedestal, guardianNamed("braise")}, events));
  ASSERT_FALSE(decide(watched.game, LaunchWave{}, events));
  while (watched.game.kills == 0) {
    ASSERT_EQ(watched.game.phase, Phase::Fighting);
    step(watched.game, events);
    recent.add(std::exchange(events, {}));
    recent.age(1.0 / 60);
    if (watched.game.steps % 20 == 0) watched.see(recent.list());
  }
  Rehearsal fresh(watched.game.setup);
  fresh.game = watched.game;
  EXPECT_TRUE(fresh.see(recent.list()) == watched.see(recent.list()));
}

TEST(Actors, LeaveOutWhatIsHidden) {
  Rehearsal rehearsal;
  rehearsal.game = startGame(rehearsal.game.setup, 1);
  rehearsal.game.phase = Phase::Fighting;
  const MonsterId dragon = rehearsal.addMonster("dragon", 5).id;
  rehearsal.addGuardian("prisme").beamTarget = dragon;
  ASSERT_FALSE(rehearsal.see().quads.empty());
  rehearsal.hidden = {{dragon}, {firstPedestal}, true};
  EXPECT_TRUE(rehearsal.see().quads.empty());
  EXPECT_TRUE(rehearsal.stage.shadows().empty());
}

TEST(Actors, DrawACharacterThatHasNoLook) {
  Numbers numbers = shippedContent().numbers;
  numbers.monsters[indexOf(monsterNamed("gluant"))].id = "from-an-old-recording";
  Rehearsal rehearsal(std::make_shared<const gardiens::Setup>(numbers, arena()->level));
  rehearsal.addMonster("gluant", 5);
  EXPECT_EQ(rehearsal.see().quads.size(), 1U);
}

TEST(Preview, ShowsOneSeeThroughGhostInPlaceOfTheGuardian) {
  Rehearsal rehearsal;
  rehearsal.addGuardian("braise");
  rehearsal.overlay = {.selected = firstPedestal, .preview = Overlay::Preview{guardianNamed("braise"), 2}};
  ASSERT_EQ(rehearsal.see().quads.size(), 1U);
  EXPECT_LT(rehearsal.stage.sortedQuads().front().front().tint.a, 255);
}

TEST(Monsters, LookDifferentInEachCondition) {
  const std::vector<void (*)(Monster&)> conditions = {[](Monster&) {},
                                                      [](Monster& monster) { monster.life = 80; },
                                                      [](Monster& monster) { monster.life = 20; },
                                                      [](Monster& monster) { monster.slowSeconds = 1; },
                                                      [](Monster& monster) { monster.frozenSeconds = 1; },
                                                      [](Monster& monster) { monster.stunSeconds = 1; },
                                                      [](Monster& monster) { monster.underground = true; },
                                                      [](Monster& monster) { monster.strength = 2; },
                                                      [](Monster& monster) { monster.strength = 30; }};
  std::set<std::vector<std::vector<int>>> sights;
  Rehearsal rehearsal;
  for (const auto condition : conditions) {
    rehearsal.game.monsters.clear();
    rehearsal.game.monstersEntered = 0;
    condition(rehearsal.addMonster("taupe", 5));
    sights.insert(rehearsal.see().quads);
  }
  EXPECT_EQ(sights.size(), conditions.size());
}

TEST(Monsters, AreDrawnBetweenTwoSteps) {
  Rehearsal rehearsal;
  rehearsal.addMonster("dragon", 4);
  rehearsal.previous = rehearsal.game;
  rehearsal.game.monsters[0].travelled = 5;
  const auto placeAt = [&](double blend) {
    rehearsal.blend = blend;
    const auto quad = rehearsal.see().quads.at(0);
    return Vec2{quad[0], quad[1]};
  };
  const Vec2 start = placeAt(0);
  EXPECT_EQ(distance(start, placeAt(0.5)), cellPixels / 2);
  EXPECT_EQ(distance(start, placeAt(1)), cellPixels);
}

TEST(Monsters, FadeInOnceAndStayWholeWhenBlownBackToTheStart) {
  Rehearsal rehearsal;
  const event::Entered entered = {seen(rehearsal.addMonster("gluant", 0))};
  const auto fadeAt = [&](double age) {
    rehearsal.see({{entered, age}});
    return rehearsal.stage.shadows().at(0).front().effects[0];
  };
  EXPECT_GT(fadeAt(0.1), 0);
  EXPECT_EQ(fadeAt(1), 0);
}

TEST(Monsters, FlashLessWhenTheyAreBosses) {
  const auto flashOf = [](std::string_view id) {
    Rehearsal rehearsal;
    rehearsal.see({{event::Hurt{seen(rehearsal.addMonster(id, 5))}, 0}});
    return rehearsal.stage.sortedQuads().front().front().overlay.a;
  };
  EXPECT_GT(flashOf("colosse"), 0);
  EXPECT_GT(flashOf("cuirasse"), 2 * flashOf("colosse"));
}

TEST(Route, NeverJumpsAtACornerAndStaysNearTheRulesPlace) {
  constexpr double stride = 0.01;
  const auto setup = arena();
  const Route route(*setup);
  for (const double offset : {-0.25, 0.0, 0.25}) {
    for (int index = 1; index * stride < setup->path.length(); ++index) {
      const Vec2 point = route.pointAt(index * stride, offset);
      ASSERT_LT(distance(point, route.pointAt((index - 1) * stride, offset)), 2 * stride) << index;
      ASSERT_LT(distance(point, setup->path.pointAt(index * stride, offset)), 0.3) << index;
    }
  }
}

TEST(Route, TurnsWalkersTheWayTheyGo) {
  Level level = arena()->level;
  level.path = {{5, -1}, {5, 3}, {1, 3}, {1, 8}, {9, 8}};
  const gardiens::Setup setup(shippedContent().numbers, level);
  const Route route(setup);
  EXPECT_TRUE(route.facesLeft(2));
  EXPECT_TRUE(route.facesLeft(6));
  EXPECT_TRUE(route.facesLeft(10));
  EXPECT_FALSE(route.facesLeft(16));
}

}  // namespace
}  // namespace recre::gardiens::pixel
