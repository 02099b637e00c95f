// The mascot: a box with bar eyes, two arms and four legs, leaning back to look at the player.
#include "games/gardiens/view/temper.hpp"
#include "games/gardiens/view/voxel/cast/parts.hpp"

namespace recre::gardiens::voxel::cast {
namespace {

// Faces are drawn at half a texel, in the order of `Temper`.
constexpr Grid guardianEyes(R"(
.##. .##. .... #### ....
WW## WW## .... WWWW .##.
WW## WW## WW## W##W WW##
#### #### WW## W##W WW##
#### EEEE #### W##W ####
EEEE EEEE EEEE W##W EEEE
.EE. .EE. .... WWWW .EE.
)");

// The one on the +X side.
constexpr Grid guardianBrow(R"(
...... ...... ...... .dddd. dd....
..ddd. .dd... ....## ...... ..ddd.
...... ...... ..#### ...... ......
...... .....# ####.. ...... ......
)");

constexpr Grid guardianShutEye(R"(
......
.####.
##..##
##..##
......
)");

constexpr Grid guardianCheek(R"(
XXX
XXX
)");

// In the order of `Temper`, then a shout.
constexpr Grid guardianMouths(R"(
.......... .......... .W......W. .########. ....###... ..######..
..#....#.. ...#..#... .WW....WW. .#WWWWWW#. ....#r#... .#rrrrrr#.
...####... ....##.... ########## ..#rttr#.. ....###... .#rttttr#.
.......... .......... .......... ...####... .......... ..######..
)");
constexpr int shoutingMouth = 5;

}  // namespace

Anchors makeGuardian(const Part& feet, const Look& look) {
  const Stuff skin{tonesOf(look)};
  const Part trunk = feet.jointed(motion::waddle).moved({.at = {0, 2, 0.5}, .pitch = -0.24});
  box(trunk, skin, {}, {12, 10, 8});

  const Inks inks{skin.tones,
                  {.tones = plain(look.eyes.value_or(mix(look.dark, hue::ink, 0.5))), .grain = 0},
                  {.tones = plain(mix(look.skin, hue::tongue, 0.65)), .grain = 0}};
  const auto temper = static_cast<int>(temperOf(look));
  for (const Part& side : trunk.sides()) {
    const Part eye = halved(front(trunk, {side.isMirrored() ? -2.9F : 2.9F, 6.6, 4}));
    print(eye.jointed(motion::whileAwake), guardianEyes[temper], inks);
    print(eye.jointed(motion::whileShut), guardianShutEye, inks);
    print(halved(front(side, {2.9, 8.6, 4})), guardianBrow[temper], inks);
    if (temperOf(look) != Temper::Gruff) print(halved(front(side, {4.5, 4.1, 4})), guardianCheek, inks);
  }
  const Part mouth = front(trunk, {0, 3.4, 4}).moved({.size = glm::vec3{0.6}});
  print(mouth.jointed(motion::whileQuiet), guardianMouths[temper], inks);
  print(mouth.jointed(motion::whileShouting), guardianMouths[shoutingMouth], inks);

  Part hand = trunk;
  for (const Part& side : trunk.sides()) {
    const Part arm = side.jointed(motion::gesture, {.at = {5.5, 5, 1}}).moved({.roll = -0.5});
    box(arm, skin, {1.2, -1.5, 0}, {3.5, 3, 3});
    hand = arm.moved({.at = {2, 0, 0.5}, .roll = 0.25});
  }
  const Stuff paw{{look.skin, mix(look.skin, look.dark, 0.7), look.dark}};
  for (const Part& side : feet.sides()) {
    box(side.jointed(motion::step, {.at = {1.7, 2, 3}}), paw, {0, -2, 0}, {2, 3, 2.4});
    box(side.jointed(motion::step, {.at = {4.7, 2, 2.2}}, 0.5), paw, {0, -2, 0}, {2, 3, 2.4});
  }
  const Part crest = trunk.moved({.at = {0, 10, 0}});
  return {.crest = crest,
          .eyes = trunk.moved({.at = {0, 6.5, 4}}),
          .belt = trunk.moved({.at = {0, 0.8, 0}}),
          .back = trunk.moved({.at = {0, 8, -4}, .pitch = 0.24}),
          .saddle = crest,
          .hand = hand,
          .mouth = mouth};
}

}  // namespace recre::gardiens::voxel::cast
