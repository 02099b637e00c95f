#include "engine/core/random.hpp"
#include "games/gardiens/view/cartoon/kit/foliage.hpp"
#include "games/gardiens/view/cartoon/kit/palette.hpp"
#include "games/gardiens/view/cartoon/scenery/nature.hpp"

namespace recre::gardiens::cartoon {
namespace {

constexpr Hues grassHues{rgb(0x3c8040), rgb(0x98c850)};

void addStones(Workbench& bench, float size, uint32_t shape) {
  const float side = shape % 2 == 0 ? 1 : -1;
  bench.rock({{0, 0, -0.1F * size}, glm::vec3{1.1, 0.8, 0.8} * size}, shape, coats::granite);
  if (bench.finesse() == Finesse::Rough) return;
  bench.rock({glm::vec3{0.48F * side, 0, 0.16} * size, glm::vec3{0.46, 0.34, 0.38} * size}, shape + 9,
             trim(coats::granite, 1));
  for (const float lean : {-0.12F, 0.0F, 0.1F})
    addBlade(bench, glm::vec3{-0.36F * side, 0, 0.3} * size, {lean, 0.24F - std::abs(lean) / 2}, 0.08,
             grassHues);
}

void addCrystals(Workbench& bench, uint32_t shape) {
  const Coat gem{.color = rgb(shape % 2 == 0 ? 0xa880e0 : 0x8890e8), .glow = 0.35};
  const gfx::Geometry shard = gfx::lathe({{0.11, 0}, {0.17, 0.62}, {0.17, 0.62}, {0, 0.95}}, 5);
  bench.add(shard, {.at = {0, 0, -0.1}, .roll = 0.08}, gem);
  bench.add(shard, {.at = {-0.14, 0, 0}, .size = glm::vec3{0.68F}, .roll = 0.5}, gem);
  bench.add(shard, {.at = {0.14, 0, 0.04}, .size = glm::vec3{0.55F}, .roll = -0.55}, gem);
  bench.model.lamps.push_back({{}, 1.3, {0.35, 0.25, 0.55}});
}

void addRings(Workbench& bench, const gfx::Placing& placing) {
  bench.within(placing, [&] {
    bench.panel(ovalOutline({0.86, 0.86}, 10), {}, trim(coats::freshWood, 0));
    bench.panel(ovalOutline({0.5, 0.5}, 8), {{0, 0, 0.02}}, trim({rgb(0xc89c60)}, 0));
    bench.panel(ovalOutline({0.3, 0.3}, 6), {{0, 0, 0.04}}, trim(coats::freshWood, 0));
  });
}

void addLog(Workbench& bench, uint32_t shape) {
  bench.within({.at = {0, 0.17, -0.26}, .yaw = shape % 2 == 0 ? 1.25F : -1.25F}, [&] {
    bench.turned({{0, -0.6}, {0.19, -0.6}, {0.19, -0.6}, {0.19, 0.6}, {0.19, 0.6}, {0, 0.6}},
                 {.pitch = halfTurn / 2}, {coats::bark.color, Stuff::Planks});
    addRings(bench, {{0, 0, 0.605}, glm::vec3{0.19F}});
    bench.rod({{{0, 0.1, -0.1}, 0.07}, {{0.05, 0.36, -0.2}, 0.05}, {{0.05, 0.37, -0.2}, 0}},
              trim(coats::bark, 1));
  });
}

// Blades that spread from one foot.
void addSpray(Workbench& bench, int blades, glm::vec2 reach, float width, Hues hues, Random& random) {
  for (int blade = 0; blade < blades; ++blade) {
    const float aside = 2 * static_cast<float>(blade) / static_cast<float>(blades - 1) - 1;
    const glm::vec2 tip = glm::vec2{aside, (1 - 0.45 * aside * aside) * random.between(0.75, 1)} * reach;
    addBlade(bench, {0.25F * tip.x, 0, -0.01F * std::abs(aside)}, tip * glm::vec2{0.75, 1}, width, hues);
  }
}

std::vector<glm::vec2> petalOutline(float radius, Finesse finesse) {
  if (finesse != Finesse::Fine) return ovalOutline(glm::vec2{0.85F * radius}, 5);
  constexpr int points = 15;
  std::vector<glm::vec2> outline{{0, 0}};
  for (int point = 0; point <= points; ++point)
    outline.push_back(wayOf(2 * halfTurn * static_cast<float>(point) / points) * radius *
                      (point % 3 == 0 ? 0.5F : 1));
  return outline;
}

void addFlower(Workbench& bench, uint8_t hue, Random& random) {
  constexpr std::array petals = {0xece4d0U, 0xf0d050U, 0xe86858U, 0xe898c0U,
                                 0xece4d0U, 0x90a8f0U, 0xb890e0U, 0xf0a048U};
  addSpray(bench, 3, {0.17, 0.2}, 0.08, grassHues, random);
  const glm::vec3 head{random.between(-0.05, 0.05), random.between(0.26, 0.36), 0.06};
  bench.panel(petalOutline(0.095, bench.finesse()), facingEyeAt(head, head.y * 40),
              trim({rgb(petals[hue % petals.size()])}, 0));
  bench.panel(ovalOutline({0.034, 0.034}, 5), facingEyeAt(head + towardEye * 0.01F),
              trim({rgb(hue == 1 ? 0xc07830 : 0xf0c040)}, 0));
}

void addMushroom(Workbench& bench, uint32_t shape) {
  const Coat cap = trim({rgb(shape % 3 == 0 ? 0xc89058 : 0xd04c40)}, 0.7);
  bench.add(gfx::lathe({{0.06, 0}, {0.045, 0.24}}, 5), {}, trim(coats::plaster, 0.7));
  bench.add(gfx::lathe({{0.15, 0.24}, {0.11, 0.36}, {0, 0.41}}, 8), {.size = {1, 1, 0.7}}, cap);
  for (const glm::vec2 spot : {glm::vec2{-0.06, 0.02}, {0.05, 0.045}, {0.03, -0.035}})
    bench.panel(ovalOutline({0.025, 0.02}, 5), facingEyeAt(glm::vec3{0, 0.29, 0} + facingEye(spot, 0.16)),
                trim(coats::plaster, 0));
}

void addReeds(Workbench& bench, Random& random) {
  addSpray(bench, 4, {0.2, 0.55}, 0.07, {rgb(0x2c6c48), rgb(0x88b850)}, random);
  const glm::vec2 tip{random.between(-0.1, 0.1), 0.68};
  addBlade(bench, {}, tip, 0.04, grassHues);
  bench.panel(ovalOutline({0.032, 0.09}, 6), facingEyeAt({0.8F * tip.x, 0.85, 0.05}, -tip.x),
              trim(coats::darkTimber, 0.4));
}

void addLily(Workbench& bench, uint32_t shape) {
  constexpr int points = 9;
  std::vector<glm::vec2> pad{{0, 0}};
  for (int point = 0; point <= points; ++point)
    pad.push_back(wayOf(5.6F * static_cast<float>(point) / points) * 0.2F);
  bench.panel(pad, {.at = {0, 0.02, 0}, .yaw = static_cast<float>(2 * shape), .pitch = -halfTurn / 2},
              trim({rgb(0x68b450)}));
  if (shape % 3 != 0) return;
  bench.panel(petalOutline(0.1, bench.finesse()), facingEyeAt({0.03, 0.13, 0.04}), trim({rgb(0xf0b0c8)}, 0));
  bench.panel(ovalOutline({0.035, 0.035}, 5), facingEyeAt({0.03, 0.14, 0.05}), trim(coats::gold, 0));
}

}  // namespace

void buildLitter(Workbench& bench, PropKind kind, uint32_t shape) {
  if (kind == PropKind::Crystal) return addCrystals(bench, shape);
  if (kind == PropKind::Log) return addLog(bench, shape);
  if (kind != PropKind::Stump) return addStones(bench, kind == PropKind::Boulder ? 1 : 0.58F, shape);
  bench.turned({{0.34, 0}, {0.25, 0.12}, {0.23, 0.36}, {0.23, 0.36}, {0, 0.36}}, {.size = {1, 1, 0.8}},
               coats::bark);
  addRings(bench, {.at = {0, 0.365, 0}, .size = {0.23, 0.185, 0.1}, .pitch = -halfTurn / 2});
}

void buildSmallPlant(Workbench& bench, PropKind kind, uint32_t shape, uint8_t hue) {
  Random random(shape, static_cast<uint32_t>(kind));
  switch (kind) {
    case PropKind::Mushroom: return addMushroom(bench, shape);
    case PropKind::Lily: addLily(bench, shape); break;
    case PropKind::Reed: addReeds(bench, random); break;
    case PropKind::Flower: addFlower(bench, hue, random); break;
    case PropKind::Fern:
      addSpray(bench, 7, {0.42, 0.48}, 0.13, {rgb(0x245c44), rgb(0x68b058)}, random);
      break;
    default: addSpray(bench, 5, {0.2, 0.33}, 0.075, grassHues, random);
  }
  makeSupple(bench.model, static_cast<float>(bulkOf(kind).height) * towardEye.y,
             kind == PropKind::Lily ? 0.3F : 0.65F);
}

}  // namespace recre::gardiens::cartoon
