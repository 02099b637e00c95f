#include "games/gardiens/view/cartoon/buildings/buildings.hpp"
#include "games/gardiens/view/cartoon/kit/palette.hpp"
#include "games/gardiens/view/solid/land.hpp"

namespace recre::gardiens::cartoon {
namespace {

constexpr Coat castleWall{rgb(0xecdcb4), Stuff::Masonry};
constexpr Coat castleTrim{rgb(0xd0bc9c)};
constexpr Coat slates{rgb(0x4878d0), Stuff::Tiles};
constexpr Color livery = rgb(0xe04038);
constexpr float wallRadius = 1.28;
constexpr float wallHeight = 0.78;

void addFlagpole(Workbench& bench, glm::vec3 foot, float size) {
  const glm::vec3 top = foot + glm::vec3{0, 0.46F * size, 0};
  bench.rod({{foot, 0.018}, {top, 0.018}}, trim(coats::darkTimber, 0.4));
  bench.ball(foot, glm::vec3{0.13F}, trim(coats::gold));
  bench.pennant(top - glm::vec3{0, 0.13F * size, 0}, glm::vec2{0.55, 0.3} * size, livery);
}

// A round tower that swells into a gallery under its roof.
void addTower(Workbench& bench, glm::vec3 foot, float radius, float height) {
  bench.within({foot}, [&] {
    const float gallery = radius + 0.06F;
    bench.turned({{radius + 0.06F, 0}, {radius, 0.3}, {radius - 0.02F, height - 0.1F}}, {}, castleWall);
    bench.turned({{gallery, height - 0.22F}, {gallery, height - 0.08F}}, {}, trim(castleTrim, 0.7));
    const float roof = 2.1F * radius + 0.1F;
    addSpire(bench, {0, height, 0}, {radius + 0.11F, roof}, slates);
    if (height > 1.5F) addFlagpole(bench, {0, height + roof - 0.04F, 0}, 0.45F + radius);
    const gfx::Placing window = onRoundWall(radius, height - 0.62F, foot.x > 0 ? 0.2F : -0.2F);
    if (radius < 0.5F) return addWindow(bench, window);
    for (const float yaw : {-0.75F, 0.0F, 0.75F}) addWindow(bench, onRoundWall(radius, height - 0.66F, yaw));
  });
}

void addRampart(Workbench& bench) {
  constexpr int merlons = 18;
  bench.turned({{wallRadius + 0.08F, 0}, {wallRadius, 0.3}, {wallRadius, wallHeight}}, {}, castleWall);
  bench.turned({{wallRadius + 0.04F, wallHeight - 0.1F},
                {wallRadius + 0.04F, wallHeight},
                {wallRadius + 0.04F, wallHeight},
                {1.05, wallHeight}},
               {}, trim(castleTrim, 0.7));
  bench.turned({{1.06, wallHeight - 0.02F}, {0, wallHeight - 0.02F}}, {}, {rgb(0xb09c84), Stuff::Rock, 0});
  for (int merlon = 0; merlon < merlons; ++merlon) {
    gfx::Placing placing =
        onRoundWall(wallRadius - 0.05F, wallHeight, 2 * halfTurn * static_cast<float>(merlon) / merlons);
    placing.size = {0.25, 0.17, 0.16};
    bench.box(placing, trim({castleWall.color}, 0.7));
  }
}

void addBanner(Workbench& bench, const gfx::Placing& placing) {
  bench.within(placing, [&] {
    bench.panel({{0, -0.56}, {0.18, -0.42}, {0.18, 0}, {-0.18, 0}, {-0.18, -0.42}}, {}, trim({livery}));
    bench.panel(ovalOutline({0.1, 0.14}, 4), {{0, -0.25, 0.01}}, trim(coats::gold, 0));
  });
}

// It faces +Z.
void addGatehouse(Workbench& bench) {
  constexpr float height = 1.12;
  constexpr float front = 0.31;
  bench.box({{}, {1.1, height, 0.6}}, castleWall);
  bench.box({{0, height, 0}, {1.18, 0.08, 0.68}}, trim(castleTrim, 0.7));
  for (const float aside : {-0.16F, 0.16F})
    bench.box({{aside, height + 0.08F, 0.26}, {0.2, 0.15, 0.14}}, trim({castleWall.color}, 0.7));
  bench.panel(archOutline(0.86, 0.98), {{0, 0, front}}, trim({rgb(0xb8a490)}));
  bench.panel(archOutline(0.68, 0.88), {{0, 0, front + 0.01F}}, trim(coats::planks));
  bench.panel(archOutline(0.07, 0.86), {{0, 0, front + 0.02F}}, trim(coats::window, 0));
  for (const float band : {0.18F, 0.52F})
    bench.panel(boxOutline({-0.34, band}, {0.34, band + 0.06F}), {{0, 0, front + 0.03F}},
                trim(coats::iron, 0));
}

void addGate(Workbench& bench, const gfx::Placing& placing) {
  bench.within(placing, [&] { addGatehouse(bench); });
  for (const float side : {-0.68F, 0.68F})
    addTower(bench, gfx::matrixOf(placing) * glm::vec4{side, 0, 0.05, 1}, 0.23, 1.2);
}

// The west (-1) or the east (1) side.
void addFlank(Workbench& bench, float side, Side gate) {
  if (gate == (side < 0 ? Side::West : Side::East)) {
    // It is turned halfway to the camera, which would else see it edge on.
    addGate(bench, onRoundWall(1.16, 0, side * 0.95F));
  } else {
    addTower(bench, {side * 1.18F, 0, 0.35}, 0.36, gate == Side::North ? 1.8F : 1.3F);
    const glm::vec3 shrub = bench.placed({side * 1.2F, 0, 1.3}) + facingEye({0, 0.18}, 0.25);
    addCrown(bench, shrub, {{{0.08F * side, 0.04}, 0.22}, {{-0.12F * side, -0.04}, 0.18}}, coats::ivy, 1);
  }
  if (gate != Side::North) addTower(bench, {side * 0.88F, 0, -0.85}, 0.33, 1.75);
}

void addFront(Workbench& bench, Side gate) {
  if (gate == Side::South) return addGate(bench, {{0, 0, 1.2}});
  // By `Side`: away from the gate.
  constexpr std::array middles = {0.34F, -0.34F, 0.0F};
  for (const float aside : {-0.22F, 0.22F})
    addBanner(bench, onRoundWall(wallRadius + 0.07F, wallHeight - 0.1F, middles[indexOf(gate)] + aside));
}

}  // namespace

void buildCastle(Workbench& bench, const Level& level) {
  const Side gate = gateSideOf(level);
  // By `Side`. It steps back from a side gate, to leave it room.
  constexpr std::array<Vec2, 4> steps = {{{0.14, 0.08}, {-0.14, 0.08}, {0, 0.2}, {0, 0.2}}};
  bench.within({solid::above(level.castle + steps[indexOf(gate)]), storybook}, [&] {
    addRampart(bench);
    addFront(bench, gate);
    for (const float side : {-1.0F, 1.0F}) addFlank(bench, side, gate);
    // A keep would hide a north gate and its road.
    if (gate == Side::North) return addGate(bench, {{0, 0.55, -1.2}});
    addTower(bench, {0, 0, -0.15}, 0.56, 2);
  });
}

}  // namespace recre::gardiens::cartoon
