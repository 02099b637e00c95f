// The three small animals that walk: rodent, turtle and mole.
#include "games/gardiens/view/voxel/cast/parts.hpp"

namespace recre::gardiens::voxel::cast {
namespace {

// The one on the +X side, from the front and then from that side, at half a texel.
constexpr Grid beastEye(R"(
### ##.
WEE EW.
WEE EW.
WWW WW.
)");

constexpr Grid earHollow(R"(
XX
XX
)");

constexpr Grid buckTeeth(R"(
W
)");

constexpr Grid turtleMouth(R"(
####
)");

constexpr Grid topScutes(R"(
LL.LL
LL.LL
.....
LL.LL
LL.LL
)");

constexpr Grid sideScutes(R"(
LL.LL.LL
LL.LL.LL
)");

// Each eye wraps round an edge of the head, so that it shows from the front and from the side.
void printBeastEyes(const Part& head, glm::vec3 edge, Color color) {
  const Inks inks{.eyes = {.tones = plain(color), .glow = 0.5, .grain = 0}};
  for (const Part& side : head.jointed(motion::blink, {.at = {0, edge.y, edge.z}}).sides()) {
    print(halved(front(side, {edge.x - 0.75F, 0, 0})), beastEye[0], inks);
    print(halved(flank(side, {edge.x, 0, -0.75})), beastEye[1], inks);
  }
}

// Diagonal legs go together. `first` is the place of a front paw.
void addFourPaws(const Part& feet, const Stuff& stuff, glm::vec3 first, float length, glm::vec3 size) {
  if (!feet.shows(Detail::Sketch)) return;
  for (const Part& side : feet.sides()) {
    box(side.jointed(motion::step, {.at = first}), stuff, {}, size);
    box(side.jointed(motion::step, {.at = first - glm::vec3{0, 0, length}}, 0.5), stuff, {}, size);
  }
}

}  // namespace

Anchors makeRodent(const Part& feet, const Look& look) {
  const Stuff fur{tonesOf(look)};
  const Stuff pink{tonesOf(look.snout.value_or(hue::pink))};
  const Part trunk = feet.jointed(motion::scurry).moved({.at = {0, 1, -2}});
  box(trunk, fur, {}, {5, 4.5, 7});
  const Part head = trunk.jointed(motion::nod, {.at = {0, 1.8, 4.5}, .pitch = -0.25});
  box(head, {{look.light, mix(look.skin, look.light, 0.3), look.skin}}, {}, {6, 5, 4});
  box(head, {tonesOf(look.light)}, {0, 0.3, 3}, {3, 2, 2});
  box(head, pink, {0, 1.4, 4.2}, {1.5, 1.3, 1.2});
  printBeastEyes(head, {3, 3.4, 2}, look.eyes.value_or(hue::ink));
  print(front(head, {0, 0.3, 4}), buckTeeth, {});
  for (const Part& side : head.sides()) {
    const Part ear = side.jointed(motion::twitch, {.at = {2.8, 4.2, -1}, .yaw = 0.35, .roll = -0.2});
    box(ear, fur, {}, {3.6, 3.8, 1});
    print(front(ear, {0, 2, 0.5}), earHollow, {.accent = pink});
  }
  const Part tail = trunk.jointed(motion::wag, {.at = {0, 1.5, -3.5}});
  box(tail, pink, {0, 0, -1.5}, {1, 1, 3});
  box(tail, pink, {0, 0, -3.5}, {1, 3.5, 1});
  trim(tail, pink, {0, 3.5, -4.2}, {1, 1, 2});
  if (feet.shows(Detail::Game)) addFourPaws(feet, pink, {2, 0, 0.8}, 4.8, {1.5, 1.4, 2});
  return {.crest = head.moved({.at = {0, 5, 0}, .size = glm::vec3{0.5}}),
          .eyes = head.moved({.at = {0, 3.4, 2}, .size = glm::vec3{0.58}}),
          .belt = trunk.moved({.at = {0, 2.3, 1.2}, .size = {0.44, 0.6, 0.58}, .pitch = quarterTurn}),
          .back = trunk.moved({.at = {0, 4.7, 1.5}, .size = glm::vec3{0.5}, .pitch = 1.35}),
          .saddle = trunk.moved({.at = {0, 4.5, -1}, .size = glm::vec3{0.5}}),
          .hand = trunk.moved({.at = {-3, 2, 0}, .size = glm::vec3{0.6}, .roll = 0.4}),
          .mouth = head.moved({.at = {0, 0.5, 4}})};
}

Anchors makeTurtle(const Part& feet, const Look& look) {
  const Stuff skin{tonesOf(look)};
  const Stuff shell{.tones = tonesOf(look.shell.value_or(hue::shell)), .grain = 0.5};
  const Inks inks{shell.tones};
  const Part trunk = feet.jointed(motion::plod).moved({.at = {0, 1.5, -1.2}});
  box(trunk, {tonesOf(shell.tones.light)}, {}, {10.5, 1, 10.5});
  box(trunk, shell, {0, 1, 0}, {9, 3, 9});
  box(trunk, shell, {0, 4, 0}, {6, 1.6, 6});
  print(roof(trunk, {0, 5.6, 0}), topScutes, inks);
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Part side = trunk.moved({.yaw = quarterTurn * quarter});
    print(front(side, {0, 2.5, 4.5}), sideScutes, inks);
    trim(side, {tonesOf(hue::ivory)}, {3.7, 4, 3.7}, {1, 1.4, 1});
  }
  box(trunk, {tonesOf(hue::ivory)}, {0, 5.6, 0}, {1.4, 1.6, 1.4});
  const Part head = trunk.jointed(motion::nod, {.at = {0, 1, 6.9}, .pitch = -0.22});
  box(head, skin, {}, {5.5, 4.5, 4.5});
  printBeastEyes(head, {2.75, 3, 2.25}, look.eyes.value_or(hue::ink));
  print(head.moved({.at = {0, 1, 2.25}, .size = {0.8, 0.5, 1}}), turtleMouth, inks);
  addFourPaws(feet, skin, {4, 0, 2.4}, 7, {2.8, 2.2, 2.8});
  if (feet.shows(Detail::Game))
    box(trunk.jointed(motion::wag, {.at = {0, -0.4, -5}}), skin, {0, 0, -1}, {1.5, 1.2, 2.5});
  return {.crest = head.moved({.at = {0, 4.5, 0}, .size = glm::vec3{0.46}}),
          .eyes = head.moved({.at = {0, 3, 2.25}, .size = glm::vec3{0.54}}),
          .belt = head.moved({.at = {0, 2.2, -1.2}, .size = {0.48, 0.6, 0.58}, .pitch = quarterTurn}),
          .back = trunk.moved({.at = {0, 6, 2}, .size = glm::vec3{0.7}, .pitch = 1.25}),
          .saddle = trunk.moved({.at = {0, 5.6, 0}, .size = glm::vec3{0.62}}),
          .hand = trunk.moved({.at = {-5.4, 1.5, 1}, .size = glm::vec3{0.65}, .roll = 0.3}),
          .mouth = head.moved({.at = {0, 1, 2.25}})};
}

Anchors makeMole(const Part& feet, const Look& look) {
  const Stuff fur{.tones = tonesOf(look), .grain = 0.55};
  const Stuff pink{tonesOf(look.snout.value_or(hue::pink))};
  const Part trunk = feet.jointed(motion::plod).moved({.at = {0, 0.9, 0}, .pitch = -0.18});
  box(trunk, fur, {}, {8, 7, 8});
  trim(trunk, fur, {0, 7, -0.8}, {5, 1, 5});
  const Part snout = trunk.jointed(motion::nod, {.at = {0, 1.2, 4}});
  box(snout, {tonesOf(look.light)}, {0, 0, 1}, {3.5, 2.4, 2.4});
  box(snout, pink, {0, 0.8, 2.8}, {2.4, 2, 1.6});
  print(front(snout, {0, 0, 2.2}), buckTeeth, {});
  if (worn(look, Gear::Goggles) == nullptr) printBeastEyes(trunk, {4, 5, 4}, look.eyes.value_or(hue::ink));
  Part palm = trunk;
  for (const Part& side : trunk.sides()) {
    palm = side.jointed(motion::dig, {.at = {4, 0.6, 2.4}, .yaw = 0.45, .pitch = 0.18})
               .moved({.at = {0.4, 0, 1.4}});
    box(palm, pink, {}, {3.8, 1.8, 3});
    for (const float across : {-1.4F, 0.0F, 1.4F})
      trim(palm, {tonesOf(hue::ivory)}, {across, 0.2, 2.3}, {0.9, 1, 1.6});
    trim(side.jointed(motion::step, {.at = {3.6, 0, -2.4}}), pink, {}, {2, 1.4, 2.6});
  }
  box(trunk.jointed(motion::wag, {.at = {0, 2, -4}}), pink, {0, 0, -1}, {1.2, 1.2, 2.4});
  return {.crest = trunk.moved({.at = {0, 7, 0}, .size = {0.68, 0.7, 0.9}}),
          .eyes = trunk.moved({.at = {0, 5.4, 4}, .size = glm::vec3{0.76}}),
          .belt = trunk.moved({.at = {0, 0.8, 0}, .size = {0.68, 0.7, 1}}),
          .back = trunk.moved({.at = {0, 6, -4}, .size = {0.68, 0.6, 0.68}, .pitch = 0.35}),
          .saddle = trunk.moved({.at = {0, 7.4, -0.5}, .size = glm::vec3{0.66}}),
          .hand = palm.moved({.size = glm::vec3{0.65}}),
          .mouth = snout.moved({.at = {0, 0, 3}})};
}

}  // namespace recre::gardiens::voxel::cast
