// The two that fly: bat and dragon.
#include "games/gardiens/view/voxel/cast/parts.hpp"

namespace recre::gardiens::voxel::cast {
namespace {

constexpr Grid batEyes(R"(
EE...EE
E#...#E
E#...#E
)");

constexpr Grid batMouth(R"(
rrr
W.W
)");

constexpr Grid batWing(R"(
..LLLL
LLoooo
oooooo
dddd.d
d..d..
)");

constexpr Grid dragonWing(R"(
YYYYYYdYYYYYYYY
YYYYYYddYYYYYYY
YYYYYdYYdYYYY..
YYYYYdYYYdYYY..
YYYYYdYYYYdY...
YYYYdYYYYYYd...
XXXXdXXXXXXXd..
XXXXdXXXXX...d.
XXXdXXXX.......
XX.dXX.........
...dX..........
...d...........
)");

// From the front, then from the side.
constexpr Grid dragonEye(R"(
### ###
E#E EE#
E#E EE.
)");

constexpr Grid dragonNostrils(R"(
#..#
)");

constexpr Grid dragonPlates(R"(
dddddd
......
......
dddddd
......
......
dddddd
)");

void addDragonHead(const Part& head, const Look& look, const Stuff& belly) {
  const Stuff scales{.tones = tonesOf(look), .grain = 0.55};
  const Inks inks{scales.tones, glowing(look.eyes.value_or(hue::amber))};
  box(head, scales, {}, {4.5, 3.6, 4});
  box(head, scales, {0, 0.3, 3.4}, {3.2, 1.5, 3});
  print(halved(roof(head, {0, 1.8, 4.2})), dragonNostrils, inks);
  const Part jaw = head.jointed(motion::gape, {.at = {0, 0.1, 1}, .pitch = 0.12});
  box(jaw, belly, {0, -0.9, 1.6}, {2.8, 0.9, 4});
  trim(jaw, glowing(hue::ruby), {0, 0, 1.6}, {1.8, 0.15, 3});
  for (const Part& side : head.jointed(motion::blink, {.at = {0, 2.5, 2}}).sides()) {
    print(halved(front(side, {1.5, 0, 0})), dragonEye[0], inks);
    print(halved(flank(side, {2.25, 0, -0.75})), dragonEye[1], inks);
  }
  for (const Part& side : head.sides()) {
    trim(side, {plain(look.dark)}, {1.5, 3.2, 1.3}, {1.8, 0.6, 1.8});
    for (const float along : {3.2F, 4.5F})
      trim(side, {plain(hue::white)}, {1.3, -0.4, along}, {0.5, 0.7, 0.5});
  }
  trim(head, belly, {0, 3.6, -0.6}, {0.6, 0.9, 1.6});
}

}  // namespace

Anchors makeBat(const Part& feet, const Look& look) {
  const Stuff fur{tonesOf(look)};
  const Inks inks{fur.tones, glowing(look.eyes.value_or(hue::white))};
  const Part trunk = feet.jointed(motion::flit).moved({.at = {0, 1.4, 0.6}, .pitch = -0.3});
  box(trunk, fur, {}, {7.4, 6, 5});
  print(trunk.jointed(motion::blink, {.at = {0, 3.8, 2.5}, .size = glm::vec3{0.85}}), batEyes, inks);
  print(trunk.moved({.at = {0, 1.2, 2.5}, .size = glm::vec3{0.9}}), batMouth, inks);
  for (const Part& side : trunk.sides()) {
    box(side, fur, {2.5, 6, 0.5}, {2.2, 1.6, 1.6});
    box(side, {tonesOf(look.light)}, {3, 7.6, 0.5}, {1.2, 1.3, 1.2});
    trim(side, {tonesOf(look.dark)}, {1.4, -1.2, 0}, {1, 1.2, 1});
    sheet(side.jointed(motion::flap, {.at = {3.2, 3.6, -0.5}, .size = glm::vec3{1.1}, .pitch = -0.65}),
          batWing, inks);
  }
  const Part crest = trunk.moved({.at = {0, 6, 0}, .size = glm::vec3{0.6}});
  return {.crest = crest,
          .eyes = trunk.moved({.at = {0, 3.8, 2.5}, .size = glm::vec3{0.66}}),
          .belt = trunk.moved({.at = {0, 0.1, 0}, .size = {0.62, 0.55, 0.64}}),
          .back = trunk.moved({.at = {0, 5, -2.5}, .size = glm::vec3{0.55}, .pitch = 0.4}),
          .saddle = crest,
          .hand = trunk.moved({.at = {-3, 0.4, 2.6}, .size = glm::vec3{0.55}, .pitch = 0.5, .roll = 0.7}),
          .mouth = trunk.moved({.at = {0, 1.2, 2.5}})};
}

Anchors makeDragon(const Part& feet, const Look& look) {
  const Stuff scales{.tones = tonesOf(look), .grain = 0.55};
  const Stuff belly{tonesOf(look.belly.value_or(hue::belly))};
  const Part trunk = feet.jointed(motion::soar).moved({.at = {0, 1.9, -0.5}, .pitch = -0.15});
  box(trunk, scales, {}, {5, 4.2, 6.5});
  box(trunk, belly, {0, -0.3, 0.8}, {3.5, 3.8, 5.5});
  print(halved(front(trunk, {0, 1.6, 3.55})), dragonPlates, {belly.tones});
  for (const float along : {-2.2F, -0.2F}) trim(trunk, belly, {0, 4.2, along}, {0.6, 1.2, 1.2});

  const Part base = trunk.jointed(motion::wag, {.at = {0, 0.6, -3}, .pitch = 0.15});
  box(base, scales, {0, 0, -1.6}, {2.8, 2.4, 3.6});
  trim(base, belly, {0, 2.4, -1.8}, {0.6, 1, 1.2});
  const Part end = base.jointed(motion::wag, {.at = {0, 0.3, -3.2}, .pitch = 0.2}, 0.2);
  box(end, scales, {0, 0, -1.6}, {1.5, 1.4, 3.6});
  box(end.moved({.at = {0, 0.3, -3.9}, .yaw = quarterTurn / 2}), belly, {}, {2, 0.8, 2});

  const Part neck = trunk.jointed(motion::crane, {.at = {0, 3.2, 2}, .pitch = 0.4});
  box(neck, scales, {}, {2.6, 4, 2.4});
  trim(neck, belly, {0, 0, 1.1}, {1.6, 3.4, 0.6});
  const Part head = neck.jointed(motion::nod, {.at = {0, 3.2, 0.4}, .pitch = -0.38});
  addDragonHead(head, look, belly);

  // Daylight shows through the membrane.
  const Inks web{.tones = scales.tones,
                 .accent = {{mix(look.light, belly.tones.skin, 0.25), look.light, look.dark}, 0.45}};
  Part claw = trunk;
  for (const Part& side : trunk.sides()) {
    const Part wing =
        side.jointed(motion::beat, {.at = {2.2, 3.8, 1.6}, .yaw = 0.3, .pitch = -0.15, .roll = 0.5});
    box(wing, scales, {4.75, -0.4, 0.2}, {9.5, 0.8, 0.8});
    trim(wing, {tonesOf(hue::ivory)}, {4.25, -0.25, 1}, {0.5, 0.5, 1});
    sheet(wing.moved({.at = {0, 0, -3.9}, .size = glm::vec3{0.65}, .pitch = quarterTurn}), dragonWing, web);
    const Part leg = side.jointed(motion::dangle, {.at = {2.4, 1.4, -1.6}});
    box(leg, scales, {0, -2.2, 0}, {1.6, 3, 2.4});
    trim(leg, {tonesOf(look.dark)}, {0, -2.8, 0.6}, {1.5, 0.8, 2.8});
    trim(side, scales, {2.3, 0.6, 3.3}, {1, 1, 2.2});
    claw = side.moved({.at = {2.3, 1, 4}});
  }
  return {.crest = head.moved({.at = {0, 3.6, -0.4}, .size = {0.38, 0.6, 0.44}, .pitch = -0.3}),
          .eyes = head.moved({.at = {0, 2.6, 2}, .size = glm::vec3{0.42}}),
          .belt = neck.moved({.at = {0, 1.8, 0}, .size = {0.26, 0.4, 0.36}}),
          .back = trunk.moved({.at = {0, 4.6, 1}, .size = glm::vec3{0.45}, .pitch = 1.35}),
          .saddle = trunk.moved({.at = {0, 4.2, -1.2}, .size = glm::vec3{0.42}}),
          .hand = claw.moved({.size = glm::vec3{0.5}, .pitch = 0.4, .roll = -0.5}),
          .mouth = head.moved({.at = {0, 0, 4.9}})};
}

}  // namespace recre::gardiens::voxel::cast
