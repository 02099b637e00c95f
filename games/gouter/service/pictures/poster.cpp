#include "games/gouter/service/pictures/poster.hpp"

namespace recre::gouter {
namespace {

std::vector<Fighter> posedCast() {
  constexpr MaterialId floor = material::sponge;
  return {
      {.character = Character::Castor,
       .position = {905, 292},
       .radius = 26,
       .ground = floor,
       .action = Action::Special,
       .actionSeconds = 0.3,
       .belly = 0.4},
      {.character = Character::Mamie,
       .position = {1118, 200},
       .aim = 3.2,
       .facesLeft = true,
       .ground = floor,
       .action = Action::Attack,
       .actionSeconds = 0.1},
      {.character = Character::Pyromanchot,
       .position = {1340, 328},
       .aim = -2.6,
       .facesLeft = true,
       .ground = floor},
      {.character = Character::Gege, .position = {1076, 383}, .aim = -0.5, .ground = floor},
      {.character = Character::Bebe,
       .position = {1322, 165},
       .velocity = {280, -200},
       .facesLeft = true,
       .action = Action::Stunned,
       .actionSeconds = 0.1},
      {.character = Character::Prout,
       .position = {800, 160},
       .velocity = {200, -200},
       .action = Action::Special,
       .actionSeconds = 0.15},
      {.character = Character::Chat,
       .position = {1020, 200},
       .velocity = {-120, 0},
       .aim = 3.1,
       .facesLeft = true,
       .ground = floor},
      {.character = Character::Magicien,
       .position = {710, 328},
       .aim = -0.6,
       .ground = floor,
       .action = Action::Special,
       .actionSeconds = 0.2},
  };
}

}  // namespace

Sight posterOn(const Map& map, const Content& content) {
  Sight sight{.terrain = map.terrain, .untouched = map.terrain};
  for (const Stroke bite : {Stroke{780, 292, 34, 128, -6}, Stroke{1218, 262, 56}})
    apply(sight.terrain, content.materials, Carve{bite, 10});

  Snapshot& scene = sight.scene;
  scene.custardY = map.custard.startY;
  scene.fighters = posedCast();
  for (Seat seat = 0; seat < seatCount; ++seat) scene.fighters[seat].seat = seat;
  scene.things = {{.id = 1, .position = {1020, 145}, .seat = 6}};
  sight.news = {
      {.kind = EventKind::Blast,
       .place = {1218, 258},
       .radius = 56,
       .strength = 0.55,
       .material = material::sponge},
      {.kind = EventKind::Dig, .place = {935, 285}, .radius = 30, .material = material::sponge},
      {.kind = EventKind::Crumble, .place = {810, 300}, .radius = 40, .material = material::sponge}};
  return sight;
}

}  // namespace recre::gouter
