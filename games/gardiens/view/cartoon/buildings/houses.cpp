#include "games/gardiens/view/cartoon/buildings/buildings.hpp"
#include "games/gardiens/view/cartoon/kit/foliage.hpp"
#include "games/gardiens/view/cartoon/kit/palette.hpp"

namespace recre::gardiens::cartoon {
namespace {

// Two thick slopes that meet along Z, `size.y` above their eaves.
void addGableRoof(Workbench& bench, glm::vec3 eaves, glm::vec3 size, const Coat& coat) {
  constexpr float thickness = 0.1;
  const float half = size.x / 2;
  bench.prism({{0, size.y + thickness},
               {-half, 0},
               {0.02F - half, -thickness},
               {0, size.y - 0.04F},
               {half - 0.02F, -thickness},
               {half, 0}},
              {eaves, {1, 1, size.z}}, coat);
}

void addDoor(Workbench& bench, const gfx::Placing& placing) {
  bench.within(placing, [&] {
    bench.panel(archOutline(0.42, 0.6), {}, trim(coats::darkTimber));
    bench.panel(archOutline(0.32, 0.54), {{0, 0, 0.01}}, trim(coats::planks, 0));
  });
}

}  // namespace

gfx::Placing onRoundWall(float radius, float height, float yaw) {
  return {.at = {radius * std::sin(yaw), height, radius * std::cos(yaw)}, .yaw = yaw};
}

void addSpire(Workbench& bench, glm::vec3 at, glm::vec2 radiusAndHeight, const Coat& coat) {
  std::vector<glm::vec2> profile{{1, 0}, {0.66, 0.24}, {0.3, 0.62}, {0, 1}};
  for (glm::vec2& point : profile) point *= radiusAndHeight;
  bench.turned(profile, {at}, coat);
}

void addWindow(Workbench& bench, const gfx::Placing& placing) {
  bench.within(placing, [&] { bench.panel(archOutline(0.15, 0.27), {{0, 0, 0.02}}, coats::window); });
}

void buildCottage(Workbench& bench, uint32_t shape) {
  const float side = shape % 2 == 0 ? 1 : -1;
  bench.within({{0, 0, -0.55}, storybook}, [&] {
    bench.within({.yaw = side * 0.55F}, [&] {
      constexpr float front = 0.71;
      bench.prism({{-0.62, 0}, {0.62, 0}, {0.62, 0.85}, {0, 1.42}, {-0.62, 0.85}}, {{}, {1, 1, 1.4}},
                  coats::plaster);
      addGableRoof(bench, {0, 0.78, 0}, {1.62, 0.72, 1.62}, shape == 1 ? coats::redTiles : coats::thatch);
      for (const float post : {-0.6F, 0.6F})
        bench.box({{post, 0, front - 0.03F}, {0.09, 0.8, 0.09}}, trim(coats::darkTimber, 0));
      bench.box({{0, 0.72, front}, {1.2, 0.07, 0.04}}, trim(coats::darkTimber, 0));
      addDoor(bench, {{-0.2F * side, 0, front}});
      addWindow(bench, {{0.3F * side, 0.28, front}, {1.4, 1.1, 1}});
      addWindow(bench, {{0, 0.86, front}});
      for (const float back : {-0.3F, 0.3F})
        addWindow(bench, {{-0.62F * side, 0.2, back}, {1.5, 1, 1}, -side * halfTurn / 2});
      bench.box({{-0.3F * side, 1.1, -0.3}, {0.26, 0.58, 0.26}}, coats::oldWall);
      bench.box({{-0.3F * side, 1.68, -0.3}, {0.16, 0.01, 0.16}}, coats::hollow);
      bench.model.chimneys.push_back(bench.placed({-0.3F * side, 1.72, -0.3}));
    });
    bench.turned({{0.14, 0}, {0.18, 0.17}, {0.14, 0.34}, {0.14, 0.34}, {0, 0.34}}, {{side * 1.08F, 0, 0.45}},
                 coats::planks);
  });
  bench.model.lamps.push_back({{0, 0.2}, 1.9, {0.7, 0.5, 0.25}});
}

void buildWindmill(Workbench& bench, uint32_t shape) {
  bench.within({{0, 0, -0.3}, storybook}, [&] {
    bench.turned({{0.62, 0}, {0.57, 0.32}, {0.57, 0.32}, {0.5, 0.34}}, {}, coats::oldWall);
    bench.turned({{0.54, 0.32}, {0.4, 1.3}}, {}, coats::plaster);
    bench.turned({{0.52, 1.24}, {0.45, 1.48}, {0.24, 1.76}, {0, 1.92}}, {},
                 shape % 2 == 0 ? coats::redTiles : coats::thatch);
    addDoor(bench, onRoundWall(0.63, 0, shape % 2 == 0 ? -0.3F : 0.3F));
    for (const float yaw : {-0.75F, 0.75F}) addWindow(bench, onRoundWall(0.5, 0.66, yaw));
    bench.model.sails.push_back({bench.placed({0, 1.4, 0.48}) + towardEye * 0.4F, glm::vec3{0.98F}});
    for (const float aside : {0.66F, 0.86F})
      bench.cushion({{aside, 0, 1.1F - aside}, {0.24, 0.27, 0.24}, aside * 9}, {rgb(0xd8c090)});
  });
  bench.model.lamps.push_back({{0, 0.3}, 1.5, {0.55, 0.4, 0.2}});
}

void buildSails(Workbench& bench) {
  constexpr int sails = 4;
  for (int sail = 0; sail < sails; ++sail) {
    bench.within(facingEyeAt({}, halfTurn / 2 * static_cast<float>(sail)), [&] {
      bench.panel({{0.24, -0.24}, {1, -0.34}, {1, 0}, {0.24, 0}}, {}, {rgb(0xe8dcc0)});
      for (const float rib : {0.42F, 0.61F, 0.8F})
        bench.panel(boxOutline({rib, -0.22F - 0.12F * rib}, {rib + 0.03F, 0}), {{0, 0, 0.01}},
                    trim({rgb(0xb88c58)}, 0));
      bench.panel(boxOutline({0, -0.025}, {1.04, 0.03}), {{0, 0, 0.06}},
                  {coats::timber.color, Stuff::Plain, 0.7});
    });
  }
  bench.panel(ovalOutline({0.09, 0.09}, 10), facingEyeAt(towardEye * 0.13F),
              trim({coats::redTiles.color}, 0.8));
}

void buildWell(Workbench& bench) {
  bench.within({{0, 0, -0.25}, storybook}, [&] {
    bench.turned({{0.46, 0}, {0.46, 0.36}, {0.46, 0.36}, {0.32, 0.36}}, {}, coats::oldWall);
    bench.turned({{0.33, 0.34}, {0, 0.34}}, {}, trim({rgb(0x285890)}));
    for (const float side : {-0.42F, 0.42F}) bench.box({{side, 0.3, 0}, {0.08, 0.8, 0.08}}, coats::timber);
    bench.rod({{{0, 0.62, 0}, 0.012}, {{0, 1, 0}, 0.012}}, trim(coats::darkTimber, 0.3));
    bench.turned({{0.07, 0.5}, {0.1, 0.64}, {0.1, 0.64}, {0, 0.62}}, {}, trim(coats::timber));
    bench.within({.yaw = halfTurn / 2}, [&] {
      addGableRoof(bench, {0, 1.08, 0}, {0.62, 0.22, 1.1}, coats::redTiles);
    });
  });
}

}  // namespace recre::gardiens::cartoon
