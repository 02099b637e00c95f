#include "games/gardiens/view/cartoon/buildings/buildings.hpp"
#include "games/gardiens/view/cartoon/kit/foliage.hpp"
#include "games/gardiens/view/cartoon/kit/palette.hpp"

namespace recre::gardiens::cartoon {
namespace {

void buildFence(Workbench& bench, uint32_t shape) {
  const float sag = 0.07F * (static_cast<float>(shape) - 1);
  bench.box({{0, 0.24, -0.05}, {1, 0.13, 0.04}}, {rgb(0xc08c54), Stuff::Plain, 0.6});
  for (const float aside : {-0.25F, 0.25F}) {
    bench.prism({{-0.06, 0}, {0.06, 0}, {0.065, 0.5}, {0, 0.6}, {-0.065, 0.5}},
                {.at = {aside, 0, 0}, .size = {1, 1, 0.05}, .roll = sag + aside / 5},
                {rgb(0xdcac6c), Stuff::Plain, 0.6});
  }
}

void addColumn(Workbench& bench, glm::vec3 foot, float height) {
  const Coat marble{rgb(0xc8c4bc), Stuff::Planks};
  bench.box({foot, {0.46, 0.12, 0.46}}, coats::granite);
  bench.turned({{0.18, 0.12}, {0.16, height}, {0.16, height}, {0, height}}, {foot}, marble);
}

void buildRuin(Workbench& bench, uint32_t shape) {
  const float side = shape % 2 == 0 ? 1 : -1;
  bench.within({{0, 0, -0.4}, storybook}, [&] {
    addColumn(bench, {-0.8F * side, 0, 0}, 1.05);
    addColumn(bench, {0, 0, -0.1}, 1.05);
    bench.box({{-0.36F * side, 1.05, -0.05}, {1.36, 0.22, 0.4}, 0.12F * side}, coats::oldWall);
    addColumn(bench, {0.8F * side, 0, 0.1}, 0.5);
    bench.cushion({{0.4F * side, 0, 0.55}, {0.42, 0.2, 0.3}, 0.5}, coats::granite);
    bench.rock({{-0.3F * side, 0, 0.55}, {0.26, 0.16, 0.26}}, shape, coats::granite);
    addCrown(bench, bench.placed({-0.85F * side, 1.25, 0.3}), {{{0.1, 0.04}, 0.2}, {{-0.08, -0.1}, 0.17}},
             coats::ivy, shape);
    addCrown(bench, bench.placed({1.02F * side, 0.2, 0.5}), {{{}, 0.2}}, coats::ivy, shape + 3);
  });
}

void buildCamp(Workbench& bench) {
  bench.within({{-0.4, 0, -0.45}, storybook}, [&] {
    bench.within({.yaw = 0.55}, [&] {
      bench.prism({{-0.62, 0}, {0.62, 0}, {0.22, 0.45}, {0, 0.88}, {-0.22, 0.45}}, {{}, {1, 1, 1.1}},
                  {rgb(0xe0c898), Stuff::Planks});
      bench.panel({{-0.24, 0}, {0.24, 0}, {0, 0.62}}, {{0, 0, 0.56}}, coats::hollow);
      bench.rod({{{0, 0.7, 0.56}, 0.025}, {{0, 1.1, 0.56}, 0.025}}, trim(coats::darkTimber));
      bench.pennant({0, 1.03, 0.56}, {0.3, 0.18}, rgb(0x4878d0));
    });
  });
  constexpr glm::vec3 hearth{0.8, 0, -0.15};
  constexpr uint32_t stones = 7;
  for (uint32_t stone = 0; stone < stones; ++stone) {
    const glm::vec3 ring = onRoundWall(0.25, 0, 2 * halfTurn * static_cast<float>(stone) / stones).at;
    bench.rock({hearth + ring * storybook, {0.17, 0.13, 0.15}}, stone, trim(coats::granite, 0.7));
  }
  bench.model.fires.push_back(hearth);
  bench.model.chimneys.push_back(hearth + glm::vec3{0, 0.55, 0});
  bench.model.lamps.push_back({{hearth.x, hearth.z}, 2.5, {1, 0.58, 0.25}});
}

void addScarecrow(Workbench& bench) {
  bench.rod({{{}, 0.03}, {{0, 0.8, 0}, 0.03}}, coats::darkTimber);
  bench.box({{0, 0.72, 0}, {0.7, 0.11, 0.08}}, {rgb(0x5880c0)});
  bench.prism({{-0.17, 0.4}, {0.17, 0.4}, {0.11, 0.82}, {-0.11, 0.82}}, {{0, 0, 0.03}, {1, 1, 0.12}},
              {rgb(0x5880c0)});
  bench.ball({0, 0.98, 0.06}, glm::vec3{0.24F}, coats::freshWood);
  addSpire(bench, {0, 1.1, 0}, {0.19, 0.24}, {coats::thatch.color});
}

void buildGarden(Workbench& bench) {
  for (int row = 0; row < 3; ++row) {
    const float back = -0.2F - 0.44F * static_cast<float>(row);
    bench.cushion({{0, 0, back}, {2.2, 0.16, 0.4}}, trim({rgb(0x886040)}, 0.7));
    for (int plant = 0; plant < 5; ++plant) {
      const glm::vec3 foot{0.4F * static_cast<float>(plant - 2), 0.24, back};
      if (row == 1 && plant % 2 == 0) {
        bench.ball(foot, {0.34, 0.28, 0.3}, {rgb(0xe08830)});
        bench.box({foot + glm::vec3{0, 0.13, 0}, {0.04, 0.08, 0.04}}, trim({coats::ivy.low}, 0.4));
      } else if (row != 1) {
        addCrown(bench, foot + towardEye * 0.1F, {{{}, 0.14}}, {rgb(0x58a058), rgb(0xb8dc80)}, plant);
      }
    }
  }
  bench.within({{0.42, 0, -0.66}}, [&] { addScarecrow(bench); });
}

void buildShrine(Workbench& bench, uint32_t shape) {
  const Coat rune = trim({.color = rgb(0x60dce0), .glow = 0.8}, 0);
  bench.within({{0, 0, -0.45}, storybook}, [&] {
    bench.turned({{0.62, 0}, {0.58, 0.1}, {0.58, 0.1}, {0, 0.1}}, {}, {coats::granite.color});
    bench.rock({{0, 0.1, -0.1}, {0.6, 1.15, 0.42}}, shape, coats::granite);
    bench.panel(ovalOutline({0.12, 0.18}, 4), {{0, 0.66, 0.17}}, rune);
    bench.panel(ovalOutline({0.05, 0.06}, 6), {{0, 0.36, 0.17}}, rune);
    for (const float side : {-1.0F, 1.0F}) {
      bench.rock({{0.82F * side, 0, -0.25}, {0.4, 0.7, 0.34}}, ++shape, coats::granite);
      bench.rock({{0.7F * side, 0, 0.5}, {0.3, 0.34, 0.28}}, ++shape, coats::granite);
    }
  });
  bench.model.lamps.push_back({{0, -0.2}, 2, {0.2, 0.55, 0.6}});
}

}  // namespace

void buildLandmark(Workbench& bench, PropKind kind, uint32_t shape) {
  switch (kind) {
    case PropKind::Cottage: return buildCottage(bench, shape);
    case PropKind::Windmill: return buildWindmill(bench, shape);
    case PropKind::Well: return buildWell(bench);
    case PropKind::Ruin: return buildRuin(bench, shape);
    case PropKind::Camp: return buildCamp(bench);
    case PropKind::Garden: return buildGarden(bench);
    case PropKind::Shrine: return buildShrine(bench, shape);
    default: return buildFence(bench, shape);
  }
}

}  // namespace recre::gardiens::cartoon
