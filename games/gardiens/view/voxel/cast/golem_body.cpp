// The walking boulder. A small one is all face; a giant has a head on its shoulders.
#include "games/gardiens/view/voxel/cast/parts.hpp"

namespace recre::gardiens::voxel::cast {
namespace {

constexpr Grid golemEyes(R"(
.EE...EE.
.EE...EE.
)");

constexpr Grid golemMouths(R"(
W...W WXXXW
##### XYYYX
)");

// On the chest of a giant, and on any back. They are drawn at half a texel.
constexpr Grid golemCracks(R"(
XX..............XX .....X............
.XXX..........XXX. .....XX......XX...
...XXX.XXXX.XXX... ......X.....XX....
.....XXXYYXXX..... ......XXXXXXX.....
.......XYYX....... ...XXXX..X........
.......XXXX....... ..XX.....XX.......
......XX..XX...... ..........X.......
....XXX....X...... ..........XXX.....
....X......XX..... ............X.....
)");

// Returns its fist.
Part addGolemArm(const Part& side, const Look& look, const Stuff& stone) {
  const Part arm = side.jointed(motion::lumber, {.at = {5.5, 6, 0}, .pitch = 0.1});
  box(arm, stone, {0.2, -1.5, 0}, {3.5, 3.5, 4});
  box(arm, stone, {0.8, -6.5, 0.5}, {4, 4, 4.5});
  trim(arm, look.lava ? glowing(*look.lava) : Stuff{plain(look.dark)}, {0.5, -2.5, 0.2}, {2.5, 1, 3});
  if (look.lava) {
    box(arm, glowing(*look.lava), {0.4, 2, 0}, {2.2, 0.7, 2.6});
    box(arm.jointed(motion::flicker, {.at = {0.6, 2.7, 0}}), glowing(solid::fireOf(*look.lava).light), {},
        {1, 1.2, 1});
  } else {
    trim(arm, {tonesOf(*solid::mossOf(look))}, {0, 1.6, -0.6}, {2.5, 0.8, 3});
  }
  return arm.moved({.at = {0.8, -4.5, 1}});
}

void growMoss(const Part& trunk, Color color) {
  const Stuff moss{.tones = tonesOf(color), .grain = 0.8};
  box(trunk, moss, {-1.4, 7.2, -1.2}, {6.6, 1.6, 5});
  trim(trunk, moss, {-2.5, 7.5, 2.2}, {3, 1, 1.8});
  trim(trunk, moss, {-1, 4.5, -3.4}, {3, 2.7, 0.6});
  trim(trunk, moss, {-0.5, 8.8, -1.4}, {3, 0.8, 3});
  if (!trunk.shows(Detail::Portrait)) return;
  box(trunk, {tonesOf(hue::ivory)}, {-2.8, 8.8, 0}, {0.6, 1, 0.6});
  box(trunk, {tonesOf(hue::ruby)}, {-2.8, 9.8, 0}, {1.6, 0.8, 1.6});
}

}  // namespace

Anchors makeGolem(const Part& feet, const Look& look) {
  const Stuff stone{.tones = tonesOf(look), .grain = 0.8};
  const Stuff lava = look.lava ? Stuff{solid::fireOf(*look.lava), 1, 0.4} : Stuff{plain(look.dark)};
  const Inks inks{stone.tones, glowing(look.eyes.value_or(hue::amber)), lava};
  const Part trunk = feet.jointed(motion::stomp).moved({.at = {0, 2.8, 0.6}, .pitch = -0.16});
  box(trunk, stone, {}, {9, 8, 7});
  Part head = trunk;
  if (solid::isGiant(look)) {
    head = trunk.jointed(motion::nod, {.at = {0, 7, 2}, .size = glm::vec3{0.6}, .pitch = -0.1});
    box(head, {.tones = {look.light, mix(look.skin, look.light, 0.5), look.skin}, .grain = 0.8}, {},
        {9, 8, 7});
    if (look.lava) print(halved(roof(trunk, {0, 8, -1.2})), golemCracks[1], inks);
    print(halved(front(trunk, {0, 3.4, 3.5})), golemCracks[0], inks);
  }
  for (const Part& side : head.sides())
    box(side.moved({.at = {2.3, 5.6, 3.6}, .roll = 0.22}), {plain(mix(look.dark, hue::ink, 0.4))}, {},
        {4, 1.1, 0.8});
  print(head.jointed(motion::blink, {.at = {0, 4.8, 3.5}}), golemEyes, inks);
  print(front(head, {0, 2, 3.5}), golemMouths[look.lava ? 1 : 0], inks);
  if (look.lava || trunk.shows(Detail::Game)) print(halved(rear(trunk, {0, 4, -3.5})), golemCracks[1], inks);
  if (const auto moss = solid::mossOf(look)) growMoss(trunk, *moss);

  Part fist = trunk;
  for (const Part& side : trunk.sides()) fist = addGolemArm(side, look, stone);
  for (const Part& side : feet.sides()) {
    box(side.jointed(motion::step, {.at = {2.4, 2, 0.8}}),
        {.tones = {look.skin, look.dark, look.dark}, .grain = 0.8}, {0, -2, 0}, {3.5, 3.6, 4.5});
  }
  return {.crest = head.moved({.at = {0, 8, 0}, .size = glm::vec3{0.8}}),
          .eyes = head.moved({.at = {0, 4.6, 3.6}, .size = glm::vec3{0.8}}),
          .belt = trunk.moved({.at = {0, 0.3, 0}, .size = {0.76, 0.7, 0.88}}),
          .back = trunk.moved({.at = {0, 7, -3.5}, .size = glm::vec3{0.85}, .pitch = 0.2}),
          .saddle = trunk.moved({.at = {0, 8.5, -0.5}, .size = glm::vec3{0.7}}),
          .hand = fist.moved({.size = glm::vec3{0.8}, .pitch = 0.5, .roll = -0.5}),
          .mouth = head.moved({.at = {0, 2, 3.5}})};
}

}  // namespace recre::gardiens::voxel::cast
