#include "games/gardiens/view/cartoon/bustle.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "games/gardiens/view/cartoon/buildings/buildings.hpp"
#include "games/gardiens/view/cartoon/scenery/nature.hpp"
#include "games/gardiens/view/solid/life/breeze.hpp"

namespace recre::gardiens::cartoon {
namespace {

constexpr Color creatureInk = rgb(0x383050);
constexpr Color feathers = rgb(0xe4e4e8);
constexpr Color beak = rgb(0xf09030);

void addPart(gfx::Geometry& whole, const gfx::Geometry& shape, const gfx::Placing& placing, Color color) {
  gfx::append(whole, gfx::painted(shape, {color}), gfx::matrixOf(placing));
}

// Lying flat, with the outline's y along Z.
gfx::Geometry flatPiece(const std::vector<glm::vec2>& outline, Color color) {
  gfx::Geometry piece;
  addPart(piece, gfx::slab(outline, 0.012), {.pitch = halfTurn / 2}, color);
  return piece;
}

gfx::Geometry birdModel() {
  gfx::Geometry bird = flatPiece({{0, -0.08}, {-0.07, -0.27}, {0.07, -0.27}}, feathers);
  addPart(bird, gfx::sphere(6), {.size = {0.14, 0.14, 0.36}}, feathers);
  addPart(bird, gfx::cone(4), {.at = {0, 0, 0.21}, .size = {0.06, 0.1, 0.06}, .pitch = halfTurn / 2}, beak);
  return gfx::outlined(bird, creatureInk, 0.6);
}

gfx::Geometry duckModel() {
  gfx::Geometry duck;
  addPart(duck, gfx::sphere(8), {.at = {0, 0.07, 0}, .size = {0.26, 0.2, 0.38}, .pitch = 0.2}, feathers);
  addPart(duck, gfx::sphere(8), {{0, 0.26, 0.13}, glm::vec3{0.18F}}, feathers);
  addPart(duck, gfx::sphere(4), {{0, 0.24, 0.25}, {0.11, 0.05, 0.14}}, beak);
  duck = gfx::outlined(duck, creatureInk, 0.7);
  for (const float side : {-0.07F, 0.07F})
    addPart(duck, gfx::sphere(4), {{side, 0.3, 0.17}, glm::vec3{0.045F}}, creatureInk);
  return duck;
}

gfx::Geometry sailsModel() {
  Workbench bench(Finesse::Fine);
  // Well above the ground, which would darken them.
  constexpr glm::vec3 aloft{0, 2, 0};
  bench.within({aloft}, [&] { buildSails(bench); });
  Model centred;
  stamp(centred, bench.model, -aloft);
  return std::move(centred.geometry);
}

}  // namespace

Bustle::Bustle(gfx::Material& material)
    : material_(material),
      bird_(birdModel()),
      birdWing_(gfx::outlined(
          flatPiece({{0, 0.08}, {0, -0.07}, {0.2, -0.03}, {0.42, -0.1}, {0.22, 0.12}}, feathers), creatureInk,
          0.6)),
      butterflyWing_(gfx::outlined(
          flatPiece(
              {{0, 0}, {0.04, -0.1}, {0.11, -0.08}, {0.09, -0.01}, {0.15, 0.05}, {0.13, 0.11}, {0.05, 0.09}},
              feathers),
          creatureInk, 0.4)),
      duck_(duckModel()),
      leaf_(flatPiece({{0, -0.11}, {0.06, -0.03}, {0.045, 0.05}, {0, 0.11}, {-0.045, 0.05}, {-0.06, -0.03}},
                      rgb(0xffffff))),
      ball_(gfx::sphere(8)),
      flame_(gfx::lathe({{0, 0}, {0.42, 0.14}, {0.46, 0.34}, {0.18, 0.7}, {0, 1}}, 8)),
      sails_(sailsModel()) {}

// A wing is the same on both faces, so the left one is the right one rolled over.
void Bustle::putWings(gfx::Scene& scene, const gfx::Mesh& wing, const solid::Creature& creature,
                      gfx::Instance instance) {
  const glm::mat4 body = gfx::matrixOf(creature.placing);
  for (const float roll : {creature.beat, halfTurn - creature.beat}) {
    instance.place = body * gfx::matrixOf({.roll = roll});
    scene.add(wing, material_, instance);
  }
}

void Bustle::putWildlife(const solid::Take& take, const solid::Swarms& swarms) {
  constexpr std::array wingColors = {rgb(0xffffff), rgb(0xffe050), rgb(0x88c8ff), rgb(0xffa050)};
  gfx::Scene& scene = take.scene;
  for (const solid::Creature& bird : swarms.birds) {
    scene.add(bird_, material_, {gfx::matrixOf(bird.placing)});
    putWings(scene, birdWing_, bird, {});
  }
  for (const solid::Creature& butterfly : swarms.butterflies) {
    putWings(scene, butterflyWing_, butterfly,
             {.tint = wingColors[butterfly.variety % wingColors.size()], .glow = 0.5, .castsShadow = false});
  }
  for (const solid::Creature& duck : swarms.ducks) {
    scene.add(duck_, material_,
              {.place = gfx::matrixOf(duck.placing),
               .tint = rgb(duck.variety == 0 ? 0xffffff : 0xffe868),
               .castsShadow = false});
  }
  for (const solid::Creature& leaf : swarms.leaves) {
    scene.add(leaf_, material_,
              {.place = gfx::matrixOf(leaf.placing),
               .tint = leafColorOf(static_cast<Foliage>(leaf.variety)),
               .castsShadow = false});
  }
  for (const solid::Creature& firefly : swarms.fireflies) {
    const gfx::Placing& placing = firefly.placing;
    scene.add(ball_, material_,
              {.place = gfx::matrixOf({placing.at, placing.size * 0.09F}),
               .tint = rgb(0xdcf470),
               .glow = 1,
               .castsShadow = false});
    scene.add(gfx::Lamp{{placing.at.x, placing.at.z - placing.at.y * hiddenPerHeight},
                        0.42,
                        glm::vec3{0.14, 0.2, 0.05} * placing.size.x});
  }
}

void Bustle::putWorks(const solid::Take& take, const Model& scenery, const Skies<solid::Sky>& skies) {
  gfx::Scene& scene = take.scene;
  for (const gfx::Lamp& lamp : scenery.lamps) scene.add(lamp);
  for (const glm::vec3 chimney : scenery.chimneys) {
    for (const gfx::Placing& puff : solid::smokeFrom(chimney, take))
      scene.add(ball_, material_,
                {.place = gfx::matrixOf(puff), .tint = rgb(0xdcd8e0), .glow = 0.2, .castsShadow = false});
  }
  const double seconds = take.frame.viewSeconds;
  const auto flicker = static_cast<float>(std::sin(seconds * 11) + std::sin(seconds * 17));
  for (const glm::vec3 fire : scenery.fires) {
    const auto putFlame = [&](glm::vec3 foot, float size, Color color) {
      const gfx::Placing placing{
          .at = foot, .size = glm::vec3{0.55, 1 + 0.08F * flicker, 0.3} * size, .roll = 0.06F * flicker};
      scene.add(flame_, material_,
                {.place = gfx::matrixOf(placing), .tint = color, .glow = 1, .castsShadow = false});
    };
    putFlame(fire, 0.66, rgb(0xf07028));
    putFlame(fire + towardEye * 0.15F, 0.4, rgb(0xf8d050));
  }
  for (const gfx::Placing& hub : scenery.sails) {
    const float turn = solid::sailTurnAt({hub.at.x, hub.at.z}, take.frame, skies);
    scene.add(sails_, material_,
              {glm::rotate(gfx::matrixOf({.at = hub.at, .size = hub.size, .pitch = 0.2}), -turn, towardEye)});
  }
}

}  // namespace recre::gardiens::cartoon
