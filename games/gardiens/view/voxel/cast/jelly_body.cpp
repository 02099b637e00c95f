// The jelly, and the young that ride on any body.
#include "games/gardiens/view/voxel/cast/parts.hpp"

namespace recre::gardiens::voxel::cast {
namespace {

// The face is drawn at half a texel.
constexpr Grid jellyEyes(R"(
.WW##......WW##.
.WW##......WW##.
.####......####.
.####......####.
.EEEE......EEEE.
)");

constexpr Grid jellyMouth(R"(
rrrrWr
rttrWr
.ttrr.
)");

constexpr Grid jellyShine(R"(
WW.....
W......
.......
.......
.......
......L
)");

constexpr Grid jellyBubbles(R"(
.....L.
.LL....
.LL..d.
)");

constexpr Grid youngEyes(R"(
#..#
)");

Stuff jellyOf(const solid::Tones& tones) { return {.tones = tones, .glow = 0.42, .grain = 0.25}; }

}  // namespace

Anchors makeJelly(const Part& feet, const Look& look) {
  const Stuff jelly = jellyOf(tonesOf(look));
  const Part ground = feet.jointed(motion::hop);
  const Part trunk = ground.moved({.at = {0, 0.8, 0.5}, .pitch = -0.18});
  box(ground, jellyOf({look.skin, mix(look.skin, look.dark, 0.7), look.dark}), {}, {10, 1.6, 9.6});
  box(trunk, jelly, {}, {9, 7, 8});
  if (look.accessories.empty()) {
    box(trunk, jelly, {0, 7, -0.5}, {5, 1, 5});
    trim(trunk, jelly, {0, 8, -1}, {2, 1.5, 2});
  }
  const Inks inks{jelly.tones, {plain(look.eyes.value_or(mix(look.dark, hue::ink, 0.65)))}};
  print(halved(trunk.jointed(motion::blink, {.at = {0, 4.8, 4}})), jellyEyes, inks);
  print(halved(front(trunk, {0, 2.4, 4})), jellyMouth, inks);
  if (trunk.shows(Detail::Game)) {
    print(roof(trunk, {0, 7, 0}), jellyShine, inks);
    print(rear(trunk, {0, 3.5, -4}), jellyBubbles, inks);
    for (const Part& side : trunk.sides()) print(flank(side, {4.5, 3.5, 0.5}), jellyBubbles, inks);
  }
  const Part crest = trunk.moved({.at = {0, 7, 0}, .size = {0.75, 0.75, 0.9}});
  return {.crest = crest,
          .eyes = trunk.moved({.at = {0, 4.5, 4}, .size = glm::vec3{0.8}}),
          .belt = trunk.moved({.at = {0, 1, 0}, .size = {0.76, 0.7, 1}}),
          .back = trunk.moved({.at = {0, 6, -4}, .size = {0.75, 0.6, 0.75}, .pitch = 0.3}),
          .saddle = trunk.moved({.at = {0, 7, 0}, .size = glm::vec3{0.75}}),
          .hand = trunk.moved({.at = {-5, 3, 1}, .size = glm::vec3{0.7}, .roll = 0.3}),
          .mouth = trunk.moved({.at = {0, 2, 4}})};
}

Part makeYoung(Anchors& anchors, Color color) {
  const Stuff jelly = jellyOf(tonesOf(color));
  float phase = 0;
  for (const glm::vec3 seat : {glm::vec3{-4.2, 0, 1.5}, {0, 0, -2.4}, {4.2, 0, 1.5}}) {
    const Part young = anchors.saddle.jointed(motion::bounce, {.at = seat, .yaw = seat.x / 16}, phase);
    box(young, jelly, {}, {4.5, 4, 4});
    trim(young, jelly, {0, 4, 0}, {1.5, 1, 1.5});
    print(young.moved({.at = {0, 2.3, 2}, .size = {0.8, 1.5, 1}}), youngEyes, {});
    phase += 1.0F / 3;
  }
  return anchors.saddle;
}

}  // namespace recre::gardiens::voxel::cast
