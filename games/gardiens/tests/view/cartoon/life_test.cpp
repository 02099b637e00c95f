#include <numbers>

#include <gtest/gtest.h>

#include "games/gardiens/tests/view/scene/fixtures.hpp"
#include "games/gardiens/view/solid/life/breeze.hpp"
#include "games/gardiens/view/solid/life/wildlife.hpp"

namespace recre::gardiens::solid {
namespace {

class FlatLand final : public Land {
 public:
  [[nodiscard]] gfx::Angle angleOf(Viewpoint /*viewpoint*/) const override { return {}; }
  [[nodiscard]] double floorAt(Vec2 /*point*/) const override { return 0; }
  void repaint() override {}
  void put(const Take& /*take*/) override {}
  [[nodiscard]] gfx::Bounds reach() const override { return {}; }
  [[nodiscard]] Stone stone() override { std::abort(); }
};

class Life : public testing::Test {
 protected:
  Swarms swarmsAt(double seconds, const Sky& sky) {
    const Frame frame{.game = game, .previous = game, .viewSeconds = seconds};
    return wildlife.at({scene, frame, lens, sky});
  }

  float turnAt(double seconds, Daylight daylight) const {
    const Frame frame{.game = game, .previous = game, .viewSeconds = seconds, .daylight = daylight};
    return sailTurnAt({3, 4}, frame, fixtures::art()->cartoonSkies);
  }

  // Four sails look the same after a quarter turn.
  static double turnBetween(double from, double to) {
    return std::remainder(to - from, std::numbers::pi / 2);
  }

  Game game = startGame(fixtures::meadow(), 1);
  Landscape landscape{game.setup};
  std::vector<Prop> props = propsIn(landscape, {{0, 0}, {24, 14}});
  Wildlife wildlife{landscape, props, FlatLand()};
  gfx::Scene scene;
  gfx::Lens lens{{}, gfx::Bounds{{}, {24, 1, 14}}.corners(), {64, 64}, {0, 0, 64, 64}};
};

TEST_F(Life, IsAsAbundantAsTheSkySays) {
  const Swarms none = swarmsAt(5, {});
  const Swarms some = swarmsAt(5, {.birds = 0.4, .butterflies = 0.4, .leaves = 0.4, .fireflies = 0.4});
  const Swarms all = swarmsAt(5, {.birds = 1, .butterflies = 1, .leaves = 1, .fireflies = 1});
  for (const auto swarm : {&Swarms::birds, &Swarms::butterflies, &Swarms::leaves, &Swarms::fireflies}) {
    EXPECT_TRUE((none.*swarm).empty());
    EXPECT_LT((some.*swarm).size(), (all.*swarm).size());
  }
}

TEST_F(Life, AButterflyNeverJumpsAndRestsOnFlowers) {
  const Sky sky{.butterflies = 1};
  glm::vec3 before = swarmsAt(0, sky).butterflies.at(0).placing.at;
  int rests = 0;
  for (int step = 1; step < 400; ++step) {
    const glm::vec3 place = swarmsAt(step * 0.05, sky).butterflies.at(0).placing.at;
    EXPECT_LT(glm::distance(place, before), 0.2);
    if (std::exchange(before, place) != place) continue;
    ++rests;
    EXPECT_TRUE(std::any_of(props.begin(), props.end(), [&](const Prop& prop) {
      return prop.kind == PropKind::Flower && isWithin(prop.at, {place.x, place.z}, 0.01);
    }));
  }
  EXPECT_GT(rests, 50);
}

TEST_F(Life, SailsTurnFasterInAStrongerWind) {
  const auto speedUnder = [&](Ambiance ambiance) {
    return turnBetween(turnAt(10, {ambiance, ambiance}), turnAt(10.1, {ambiance, ambiance}));
  };
  EXPECT_GT(speedUnder(Ambiance::Night), 0);
  EXPECT_GT(speedUnder(Ambiance::Golden), 2 * speedUnder(Ambiance::Night));
}

TEST_F(Life, SailsDoNotWhirlWhileTheAmbianceGlidesLateInAGame) {
  constexpr int steps = 120;
  double turned = 0;
  for (int step = 0; step < steps; ++step) {
    const auto turnAfter = [&](int done) {
      return turnAt(3000 + done / 60.0, {Ambiance::Night, Ambiance::Golden, done / double{steps}});
    };
    turned += std::abs(turnBetween(turnAfter(step), turnAfter(step + 1)));
  }
  EXPECT_LT(turned, 4);
}

}  // namespace
}  // namespace recre::gardiens::solid
