#include <algorithm>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <gtest/gtest.h>

#include "games/gardiens/tests/view/cast/shipped.hpp"
#include "games/gardiens/tests/view/figures/fixtures.hpp"

namespace recre::gardiens::solid {
namespace {

using fixtures::lookOf;

std::vector<glm::vec3> posed(const Figure& figure, const Posture& posture) {
  std::vector<glm::mat4> bones;
  pose(figure, posture, bones);
  std::vector<glm::vec3> places;
  places.reserve(figure.geometry.vertices.size());
  for (const gfx::Vertex& vertex : figure.geometry.vertices) places.push_back(posedPlace(vertex, bones));
  return places;
}

// How far the vertex that moves most goes.
float travel(const Figure& figure, const Posture& from, const Posture& to) {
  const auto before = posed(figure, from);
  const auto after = posed(figure, to);
  float furthest = 0;
  for (size_t index = 0; index < before.size(); ++index)
    furthest = std::max(furthest, glm::distance(before[index], after[index]));
  return furthest;
}

void expectSound(const Figure& figure, double size) {
  const gfx::Geometry& geometry = figure.geometry;
  const Posture wild{.seconds = 1e7, .strides = -3.3, .walk = 1, .strike = 2, .heat = -1, .cheer = 1};
  std::vector<glm::mat4> bones;
  pose(figure, wild, bones);
  EXPECT_TRUE(std::all_of(geometry.vertices.begin(), geometry.vertices.end(), [&](const gfx::Vertex& vertex) {
    return vertex.bone < bones.size() && glm::length(posedPlace(vertex, bones)) < 3.2 * size;
  }));
  for (const auto* corners : {&geometry.casting, &geometry.shadowless}) {
    EXPECT_TRUE(std::all_of(corners->begin(), corners->end(),
                            [&](uint32_t corner) { return corner < geometry.vertices.size(); }));
  }
  EXPECT_GT(figure.crest, 0.35 * size);
  EXPECT_GE(figure.height, figure.crest);
  EXPECT_GT(figure.muzzle.y, 0);
  EXPECT_LE(figure.muzzle.y, figure.height);
}

TEST(SolidFigure, StaysSoundAtAnySizeUnderEightAccessories) {
  const std::vector hats = {Gear::Helmet,   Gear::Helmet, Gear::Crown, Gear::Flame,
                            Gear::Antennas, Gear::Prism,  Gear::Young, Gear::Horns};
  const std::vector others = {Gear::Cape,    Gear::Cape,   Gear::Scarf,    Gear::Goggles,
                              Gear::Pickaxe, Gear::Mortar, Gear::Windmill, Gear::Crystals};
  for (const auto& [era, body, name] : fixtures::everyBody()) {
    for (const Detail detail : fixtures::details) {
      SCOPED_TRACE(name);
      const bool isEven = indexOf(detail) % 2 == 0;
      Look tiny = lookOf(body, isEven ? hats : others);
      Look huge = lookOf(body, isEven ? others : hats);
      tiny.size = 0.5;
      huge.size = 3;
      expectSound(sculpt(era, tiny, detail), tiny.size);
      if (detail != Detail::Portrait) expectSound(sculpt(era, huge, detail), huge.size);
    }
  }
}

TEST(SolidFigure, KeepsWithinItsTriangles) {
  constexpr std::array<size_t, 3> forSmall = {140, 260, 1000};
  constexpr std::array<size_t, 3> forLarge = {500, 700, 2200};
  const Looks& looks = shipped::looks();
  std::vector<std::pair<std::string, Look>> cast{looks.monsters.begin(), looks.monsters.end()};
  cast.emplace_back("heros", looks.hero);
  for (const auto& [id, levels] : looks.guardians) cast.emplace_back(id, levels.back());
  for (const Era era : fixtures::eras) {
    for (const auto& [id, look] : cast) {
      const auto& budgets = look.body == Body::Guardian || look.size > 1.4 ? forLarge : forSmall;
      for (size_t detail = 0; detail < budgets.size(); ++detail)
        EXPECT_LE(sculpt(era, look, fixtures::details[detail]).geometry.triangles(), budgets[detail]) << id;
    }
  }
}

TEST(Emblems, AreLightEnoughToFloatOverEveryGuardian) {
  for (const Era era : fixtures::eras) {
    for (const Blessing& blessing : shippedContent().numbers.blessings) {
      const size_t triangles = sculptEmblem(era, blessing.id, Detail::Sketch).triangles();
      EXPECT_GT(triangles, 20) << blessing.id;
      EXPECT_LE(triangles, 600) << blessing.id;
    }
  }
}

TEST(SolidFigure, CastsAShadowAtEveryDetail) {
  for (const auto& [era, body, name] : fixtures::everyBody())
    EXPECT_FALSE(sculpt(era, lookOf(body), Detail::Speck).geometry.casting.empty()) << name;
}

TEST(SolidFigure, WearsWhatFollowsAHelmetOnTopOfIt) {
  for (const auto& [era, body, name] : fixtures::everyBody()) {
    const Figure above = sculpt(era, lookOf(body, {Gear::Helmet, Gear::Flame}), Detail::Sketch);
    const Figure under = sculpt(era, lookOf(body, {Gear::Flame, Gear::Helmet}), Detail::Sketch);
    EXPECT_GT(above.muzzle.y, under.muzzle.y + 0.03) << name;
  }
}

TEST(SolidFigure, ShootsFromItsFirstWeapon) {
  for (const Era era : fixtures::eras) {
    const auto muzzleWith = [era](const std::vector<Gear>& gear) {
      return sculpt(era, lookOf(Body::Guardian, gear), Detail::Sketch).muzzle;
    };
    EXPECT_EQ(muzzleWith({Gear::Cape, Gear::Mortar, Gear::Pickaxe}), muzzleWith({Gear::Mortar}));
    EXPECT_NE(muzzleWith({Gear::Pickaxe, Gear::Mortar}), muzzleWith({Gear::Mortar}));
    EXPECT_EQ(muzzleWith({Gear::Crown}), muzzleWith({}));
  }
}

TEST(SolidFigure, GrowsWithEachPromotion) {
  for (const Era era : fixtures::eras) {
    for (const auto& [id, levels] : shipped::looks().guardians) {
      for (size_t level = 1; level < levels.size(); ++level)
        EXPECT_GT(sculpt(era, levels[level], Detail::Speck).height,
                  sculpt(era, levels[level - 1], Detail::Speck).height)
            << id;
    }
  }
}

TEST(Posing, MovesEveryBodyAtRestAndMoreOnTheMarch) {
  for (const auto& [era, body, name] : fixtures::everyBody()) {
    const Figure figure = sculpt(era, lookOf(body), Detail::Game);
    EXPECT_GT(travel(figure, {.seconds = 0}, {.seconds = 0.35}), 0.005) << name;
    EXPECT_GT(travel(figure, {.walk = 1}, {.strides = 0.25, .walk = 1}), 0.04) << name;
    EXPECT_GT(travel(figure, {}, {.strike = 1}), 0.05) << name;
    EXPECT_GT(travel(figure, {}, {.eyesShut = true}), 0.02) << name;
  }
}

TEST(Posing, LoopsAGaitOnceAStrideAndIgnoresItAtAStand) {
  for (const auto& [era, body, name] : fixtures::everyBody()) {
    const Figure figure = sculpt(era, lookOf(body), Detail::Sketch);
    EXPECT_LT(travel(figure, {.strides = 0.9999, .walk = 1}, {.strides = 5000, .walk = 1}), 0.002) << name;
    EXPECT_EQ(travel(figure, {}, {.strides = 0.3}), 0) << name;
  }
}

TEST(Posing, NeverMakesThePinwheelJumpAsAStrikeBegins) {
  for (const Era era : fixtures::eras) {
    // The trunk lunges, so the wheel is followed from the trunk.
    const Figure figure = sculpt(era, lookOf(Body::Guardian, {Gear::Windmill}), Detail::Sketch);
    const auto wheelOf = [&figure](double strike) {
      std::vector<glm::mat4> bones;
      pose(figure, {.seconds = 7.3, .strike = strike}, bones);
      return glm::vec3{(glm::inverse(bones[1]) * bones.back())[0]};
    };
    EXPECT_LT(glm::distance(wheelOf(0), wheelOf(1)), 0.001);
    EXPECT_GT(glm::distance(wheelOf(0), wheelOf(0.6)), 0.5);
  }
}

TEST(Posing, RaisesAGuardiansHandInACheer) {
  for (const Era era : fixtures::eras) {
    const Figure figure = sculpt(era, lookOf(Body::Guardian), Detail::Game);
    const auto& vertices = figure.geometry.vertices;
    const auto hand = std::max_element(vertices.begin(), vertices.end(),
                                       [](const auto& left, const auto& right) {
                                         return left.position.x < right.position.x;
                                       }) -
                      vertices.begin();
    EXPECT_GT(posed(figure, {.cheer = 1})[hand].y, posed(figure, {})[hand].y + 0.25);
  }
}

}  // namespace
}  // namespace recre::gardiens::solid
