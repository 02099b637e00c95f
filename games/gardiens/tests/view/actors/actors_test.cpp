#ifdef RECRE_HAS_EGL

#include "games/gardiens/view/solid/actors/actors.hpp"

#include <set>

#include <gtest/gtest.h>

#include "engine/core/step_clock.hpp"
#include "engine/gfx/offscreen.hpp"
#include "engine/gfx/scene/renderer.hpp"
#include "games/gardiens/bots/player.hpp"
#include "games/gardiens/tests/view/cast/every_event.hpp"
#include "games/gardiens/tests/view/scene/fixtures.hpp"
#include "games/gardiens/view/cartoon/cartoon.hpp"
#include "games/gardiens/view/solid/framing.hpp"
#include "games/gardiens/view/voxel/voxel.hpp"

namespace recre::gardiens::solid {
namespace {

constexpr PedestalId taken{0};
constexpr PedestalId vacant{1};

// The instances of a scene, each as its bytes, less the place of its bones.
using Pieces = std::multiset<std::string>;

// Actors on their era's land, which is left undrawn.
struct Rehearsal {
  Rehearsal(Era era, const std::shared_ptr<const Setup>& setup, Quality quality = Quality::Full)
      : commission{era, quality, fixtures::art(), setup},
        land(era == Era::Voxel ? voxel::makeLand(commission) : cartoon::makeLand(commission)),
        game(startGame(setup, 1)) {}

  Monster& addMonster(std::string_view id, double travelled) {
    const MonsterKind kind = findMonster(game.setup->numbers, id).value();
    return game.monsters.emplace_back(Monster{.position = game.setup->path.pointAt(travelled),
                                              .travelled = travelled,
                                              .life = 100,
                                              .id = static_cast<MonsterId>(++game.monstersEntered),
                                              .kind = kind,
                                              .flies = game.setup->numbers[kind].flies,
                                              .fullLife = 100});
  }

  Guardian& addGuardian(std::string_view id) {
    return game.guardians.emplace_back(
        Guardian{game.setup->pedestals[0], taken, findGuardian(game.setup->numbers, id).value()});
  }

  [[nodiscard]] gfx::Lens lens() const { return lensOf({.width = 844, .height = 390}, *land, *game.setup); }

  Pieces see(const std::vector<RecentEvent>& recent = {}, const Hidden& hidden = {}) {
    const Frame frame{.game = game,
                      .previous = game,
                      .recent = recent,
                      .viewSeconds = 7.3,
                      .hidden = hidden,
                      .reducedMotion = reducedMotion};
    scene.clear();
    jolt = actors.put({scene, frame, lens(), {}});
    Pieces pieces;
    for (const gfx::Scene::Batch& batch : scene.batches()) {
      for (const auto* list : {&batch.casting, &batch.shadowless}) {
        for (const gfx::PackedInstance& piece : *list)
          pieces.emplace(reinterpret_cast<const char*>(&piece), offsetof(gfx::PackedInstance, firstBone));
      }
    }
    return pieces;
  }

  [[nodiscard]] bool castsShadows() const {
    const auto batches = scene.batches();
    return std::any_of(batches.begin(), batches.end(),
                       [](const auto& batch) { return !batch.casting.empty(); });
  }

  Commission commission;
  std::unique_ptr<Land> land;
  Game game;
  Actors actors{commission, *land};
  gfx::Scene scene;
  Jolt jolt;
  bool reducedMotion = false;
};

struct Battle {
  Game game;
  RecentEvents recent;
};

// The moment of the good player's game with the most monsters and events.
Battle thickestOf(const std::string& level) {
  const auto setup = shippedLevel(level).setup;
  Battle thickest;
  RecentEvents recent;
  size_t most = 0;
  playGame(PlayerKind::Good, setup, 1, [&](const Game& game, const Events& events) {
    recent.age(stepSeconds);
    recent.add(events);
    const size_t bustle = 4 * game.monsters.size() + recent.list().size();
    if (bustle <= most + most / 20) return;
    most = bustle;
    thickest = {game, recent};
  });
  return thickest;
}

// Its own monsters, repeated along the path until there are `heads`.
Battle swollen(Battle battle, size_t heads) {
  Game& game = battle.game;
  for (size_t index = 0; game.monsters.size() < heads; ++index) {
    Monster twin = game.monsters[index];
    twin.id = static_cast<MonsterId>(++game.monstersEntered);
    twin.travelled = game.setup->path.length() * static_cast<double>(index) / static_cast<double>(heads);
    game.monsters.push_back(twin);
  }
  return battle;
}

const Battle& lateBattle() {
  static const Battle battle = swollen(thickestOf("monde3-4"), 200);
  return battle;
}

class SolidActors : public testing::TestWithParam<Era> {
 protected:
  void SetUp() override { ASSERT_TRUE(context.isReady()); }

  gfx::OffscreenContext context;
};

TEST_P(SolidActors, ShowEveryEventAtOnceAndAreDoneBeforeItIsForgotten) {
  Rehearsal rehearsal(GetParam(), fixtures::meadow());
  rehearsal.game.hero.reset();
  const Pieces quiet = rehearsal.see();
  for (Event event : everyEvent()) {
    if (auto* defeated = std::get_if<event::Defeated>(&event))
      *defeated = {{.kind = findMonster(shippedContent().numbers, "colosse").value()}, 0, 150};
    EXPECT_GT(rehearsal.see({{event, 0.1}}).size(), quiet.size()) << "event " << event.index();
    EXPECT_TRUE(rehearsal.see({{event, RecentEvents::lifetimeSeconds - 0.01}}) == quiet)
        << "event " << event.index();
  }
}

TEST_P(SolidActors, ShakeAndFlashThePictureUnlessMotionIsReduced) {
  Rehearsal rehearsal(GetParam(), fixtures::meadow());
  rehearsal.see({{event::MeteorLanded{.radius = 1.6}, 0.05}});
  EXPECT_NE(rehearsal.jolt.shake.y, 0);
  EXPECT_GT(rehearsal.jolt.veil.a, 0);
  rehearsal.reducedMotion = true;
  for (const Event& event : everyEvent()) {
    for (const double age : {0.05, 0.25}) {
      rehearsal.see({{event, age}});
      EXPECT_TRUE(rehearsal.jolt.shake == glm::vec2{} && rehearsal.jolt.veil.a == 0)
          << "event " << event.index();
    }
  }
}

TEST_P(SolidActors, ShowEachConditionOfAMonsterDifferently) {
  const std::vector<void (*)(Monster&)> conditions = {[](Monster&) {},
                                                      [](Monster& monster) { monster.life = 80; },
                                                      [](Monster& monster) { monster.life = 20; },
                                                      [](Monster& monster) { monster.slowSeconds = 1; },
                                                      [](Monster& monster) { monster.frozenSeconds = 1; },
                                                      [](Monster& monster) { monster.stunSeconds = 1; },
                                                      [](Monster& monster) { monster.pushLeft = 1; },
                                                      [](Monster& monster) { monster.underground = true; },
                                                      [](Monster& monster) { monster.strength = 2; },
                                                      [](Monster& monster) { monster.strength = 30; }};
  Rehearsal rehearsal(GetParam(), fixtures::meadow());
  const Monster plain = rehearsal.addMonster("taupe", 5);
  std::set<Pieces> sights;
  for (const auto condition : conditions) {
    condition(rehearsal.game.monsters[0] = plain);
    sights.insert(rehearsal.see());
  }
  EXPECT_EQ(sights.size(), conditions.size());
}

TEST_P(SolidActors, LeaveOutWhatIsHiddenWithAllThatGoesWithIt) {
  Rehearsal rehearsal(GetParam(), fixtures::meadow());
  const std::optional<Hero> hero = std::exchange(rehearsal.game.hero, std::nullopt);
  rehearsal.game.phase = Phase::Fighting;
  const Pieces bare = rehearsal.see({}, {.pedestals = {taken, vacant}});
  EXPECT_EQ(bare.size(), 1U) << "the sleeping stone";

  rehearsal.game.hero = hero;
  rehearsal.game.hero->life /= 2;
  Monster& dragon = rehearsal.addMonster("dragon", 5);
  dragon.stunSeconds = 1;
  dragon.strength = 10;
  rehearsal.addGuardian("prisme").beamTarget = dragon.id;
  EXPECT_EQ(rehearsal.see({}, {{dragon.id}, {taken, vacant}, true}).size(), 2U) << "and the guardian's";
}

TEST_P(SolidActors, LoseCastAndRoundShadowsWhenAsked) {
  Rehearsal rehearsal(GetParam(), fixtures::meadow());
  rehearsal.addMonster("voltigeur", 5);
  const size_t pieces = rehearsal.see().size();
  EXPECT_TRUE(rehearsal.castsShadows());
  EXPECT_EQ(rehearsal.see({}, {.shadows = true}).size(), pieces - 3) << "a flyer's and two markers'";
  EXPECT_FALSE(rehearsal.castsShadows());
}

TEST_P(SolidActors, DependOnTheFrameAloneAndHideOneOfACrowdWithoutChangingTheRest) {
  const Battle& battle = lateBattle();
  Rehearsal rehearsal(GetParam(), battle.game.setup, Quality::Economy);
  rehearsal.game = battle.game;
  const Pieces all = rehearsal.see(battle.recent.list());
  Hidden half{.pedestals = {battle.game.guardians[0].pedestal}};
  for (size_t index = 0; index < battle.game.monsters.size(); index += 2)
    half.monsters.push_back(battle.game.monsters[index].id);
  const Pieces rest = rehearsal.see(battle.recent.list(), half);
  EXPECT_LT(rest.size(), all.size());
  EXPECT_TRUE(std::includes(all.begin(), all.end(), rest.begin(), rest.end()));
  EXPECT_TRUE(rehearsal.see(battle.recent.list()) == all);
}

TEST_P(SolidActors, KeepWithinTheirBudgetInALateWaveOfTwoHundred) {
  const Battle& battle = lateBattle();
  gfx::SceneRenderer renderer({.isEconomy = true, .shadowSide = 64});
  const gfx::RenderTarget target(16, 16);
  const gfx::Lens tiny({}, std::array{glm::vec3{-90}, glm::vec3{-89}}, {16, 16}, {0, 0, 16, 16});
  const DrawStats overhead = renderer.draw({}, tiny, {}, {}, target.framebuffer());
  for (const auto& [quality, triangles] : {std::pair{Quality::Full, 140000}, {Quality::Economy, 48000}}) {
    Rehearsal rehearsal(GetParam(), battle.game.setup, quality);
    rehearsal.game = battle.game;
    rehearsal.see(battle.recent.list());
    const DrawStats stats = renderer.draw(rehearsal.scene, tiny, {}, {}, target.framebuffer());
    EXPECT_LE(stats.triangles - overhead.triangles, triangles);
    EXPECT_LE(stats.drawCalls - overhead.drawCalls, 58);
  }
}

// Of the pixels that change when an actor is hidden, and of the others, how many `picks`.
struct Tally {
  int covered = 0;
  int coveredAndPicked = 0;
  int pickedBeside = 0;
};

template <typename Picks>
Tally tallyOf(const Image& with, const Image& without, Picks picks) {
  Tally tally;
  for (int y = 0; y < with.height; y += 6) {
    for (int x = 0; x < with.width; x += 6) {
      const Color shown = with.get(x, y);
      const Color behind = without.get(x, y);
      // Less than this is the spill of a bloom.
      const bool isCovered =
          std::abs(shown.r - behind.r) + std::abs(shown.g - behind.g) + std::abs(shown.b - behind.b) > 40;
      const bool isPicked = picks(Vec2{x + 0.5, y + 0.5});
      tally.covered += static_cast<int>(isCovered);
      tally.coveredAndPicked += static_cast<int>(isCovered && isPicked);
      tally.pickedBeside += static_cast<int>(!isCovered && isPicked);
    }
  }
  return tally;
}

TEST_P(SolidActors, ArePickedWhereTheyAreDrawn) {
  Game game = startGame(fixtures::meadow(), 1);
  game.guardians.push_back(
      {game.setup->pedestals[0], taken, findGuardian(game.setup->numbers, "givrine").value(), 3});
  game.hero->position = {6, 3.5};
  // In the middle of a jump for joy, far from where they stand at rest.
  const auto& blessings = game.setup->numbers.blessings;
  const auto atTheGate = std::find_if(blessings.begin(), blessings.end(), [](const Blessing& blessing) {
    return blessing.family == BlessingFamily::Gold;
  });
  const std::vector<RecentEvent> recent = {
      {event::Blessed{static_cast<BlessingKind>(atTheGate - blessings.begin())}, 0.3}};
  const auto style = makeStyle(GetParam(), fixtures::art(), game.setup, Quality::Economy);
  const gfx::RenderTarget target(150, 180);
  for (const Viewpoint viewpoint : {Viewpoint::Game, Viewpoint::Cinema}) {
    const Camera camera{.width = 150, .height = 180, .viewpoint = viewpoint, .closeUp = CloseUp{{6, 4}, 4.5}};
    const auto draw = [&](Hidden hidden) {
      hidden.shadows = true;
      style->draw({.game = game, .previous = game, .recent = recent, .camera = camera, .hidden = hidden},
                  target.framebuffer());
      return target.read();
    };
    const Image all = draw({});
    const Tally guardian = tallyOf(all, draw({.pedestals = {taken}}), [&](Vec2 pixel) {
      return style->pedestalAt(game, camera, pixel, 0) == taken;
    });
    const Tally hero = tallyOf(all, draw({.hero = true}),
                               [&](Vec2 pixel) { return style->isHeroAt(game, camera, pixel, 0); });
    for (const Tally& tally : {guardian, hero}) {
      EXPECT_GT(tally.covered, 15);
      // An outline is swollen in the picture only.
      EXPECT_GT(tally.coveredAndPicked, 0.85 * tally.covered);
    }
    EXPECT_LT(hero.pickedBeside, 0.1 * hero.covered);
    EXPECT_GT(guardian.pickedBeside, 2) << "its stone";
    EXPECT_LT(guardian.pickedBeside, guardian.covered);
  }
}

INSTANTIATE_TEST_SUITE_P(InBothEras, SolidActors, testing::Values(Era::Cartoon, Era::Voxel),
                         [](const auto& era) { return era.param == Era::Voxel ? "Voxel" : "Cartoon"; });

}  // namespace
}  // namespace recre::gardiens::solid

#endif
