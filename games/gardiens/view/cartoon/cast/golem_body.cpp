// The walking boulder. A small one is all face; a giant has a head on its shoulders.
#include "games/gardiens/view/cartoon/cast/parts.hpp"

namespace recre::gardiens::cartoon::cast {
namespace {

constexpr glm::vec3 boulderSize{0.68, 0.62, 0.56};
constexpr float boulderRoundness = 0.7;

// The face is modelled on the boulder, which a giant's head is a small copy of.
void paintGolemFace(const Part& head, const Look& look) {
  const Easel face(head, boulderSize, boulderRoundness);
  const Eye eye{.radii = {0.092, 0.085},
                .white = look.eyes.value_or(hue::amber),
                .pupil = 0,
                .lid = 0.4,
                .scowl = 0.42,
                .brow = 0.07,
                .glow = 1};
  for (const Easel& side : face.sides()) paintEye(side.towards(0.46, 0.16), eye);
  Easel mouth = face.towards(0, -0.42);
  mouth.arc(look.lava ? flat(*look.lava, 1) : flat(hue::ink),
            {{0, -0.02}, 0.32, -0.035, look.lava ? 0.11F : 0.05F});
  if (!mouth.shows(Detail::Game)) return;
  for (const float across : {-0.1F, 0.1F}) paintFang(mouth, {across, -0.04}, -0.08);
}

void paintCracks(const Part& trunk, const Look& look) {
  const Coat crack = look.lava ? flat(*look.lava, 1) : flat(look.dark);
  const float thickness = look.lava ? 0.06 : 0.03;
  for (const Easel& side : Easel(trunk, boulderSize, boulderRoundness).sides()) {
    side.towards(2.9, 0.35).crack(
        crack, {{0.06, 0.16}, {-0.02, 0.06}, {0.03, -0.03}, {-0.1, -0.12}, {-0.08, -0.24}}, thickness);
    if (!solid::isGiant(look)) continue;
    side.towards(0, -0.15).crack(crack, {{0, 0}, {0.1, 0.05}, {0.16, 0.03}, {0.28, 0.15}}, thickness);
    side.towards(0, -0.15).crack(crack, {{0, 0}, {0.03, -0.1}, {0.11, -0.13}, {0.14, -0.24}}, thickness);
  }
  if (look.lava && solid::isGiant(look)) {
    Easel heart = Easel(trunk, boulderSize + 0.01F, boulderRoundness).towards(0, -0.15);
    heart.fill(crack, {{0, -0.12}, {0.1, 0.01}, {0, 0.09}, {-0.1, 0.01}});
    heart.fill(flat(solid::fireOf(*look.lava).light, 1),
               {{0, -0.065}, {0.05, 0.005}, {0, 0.05}, {-0.05, 0.005}});
  }
}

void growMoss(const Part& head, Color color) {
  const Coat moss{.tones = tonesOf(color), .ink = head.shows(Detail::Game) ? 0.7F : 0};
  ball(head, moss, {.at = {-0.03, 0.25, -0.05}, .size = {0.52, 0.22, 0.44}});
  if (!head.shows(Detail::Portrait)) return;
  ball(head, moss, {.at = {0.17, 0.23, 0.06}, .size = {0.22, 0.15, 0.22}});
  ball(head, moss, {.at = {-0.08, 0.14, -0.22}, .size = {0.3, 0.26, 0.18}});
  ball(head, moss, {.at = {-0.2, 0.21, 0.1}, .size = {0.17, 0.13, 0.17}});
  const Part mushroom = head.moved({.at = {-0.12, 0.33, -0.02}, .roll = 0.3});
  limb(mushroom, {.tones = tonesOf(hue::ivory), .ink = 0.6}, {{{0, 0, 0}, 0.02}, {{0, 0.06, 0}, 0.017}});
  ball(mushroom, {.tones = tonesOf(hue::ruby), .ink = 0.6}, {.at = {0, 0.08, 0}, .size = {0.11, 0.06, 0.11}});
}

// Returns its fist.
Part addGolemArm(const Part& side, const Look& look) {
  const Coat stone{tonesOf(look)};
  const Part arm = side.jointed(motion::lumber, {.at = {0.35, 0.08, 0}, .pitch = 0.1});
  if (arm.shows(solid::isGiant(look) ? Detail::Speck : Detail::Game))
    rock(arm, stone, {.at = {0.02, 0.02, 0}, .size = {0.27, 0.25, 0.28}, .roll = -0.4});
  const Part fist = arm.moved({.at = {0.07, -0.21, 0.05}, .yaw = 0.3, .roll = 0.15});
  rock(fist, stone, {.size = {0.26, 0.31, 0.29}});
  if (!look.lava) return fist;
  gem(arm, fiery(*look.lava), {.at = {0.06, 0.16, 0}, .size = {0.13, 0.22, 0.13}, .roll = -0.35});
  gem(arm, fiery(*look.lava), {.at = {0.13, 0.1, -0.03}, .size = {0.09, 0.16, 0.09}, .roll = -0.9});
  if (arm.shows(Detail::Game))
    ball(fist, fiery(*look.lava), {.at = {0, 0.12, -0.02}, .size = {0.22, 0.1, 0.24}});
  return fist;
}

}  // namespace

Anchors makeGolem(const Part& feet, const Look& look) {
  const Coat stone{tonesOf(look)};
  const Part trunk = feet.jointed(motion::stomp).moved({.at = {0, 0.47, 0}, .pitch = -0.22});
  rock(trunk, stone, {.size = boulderSize}, boulderRoundness);
  Part head = trunk;
  if (solid::isGiant(look)) {
    head = trunk.jointed(motion::nod, {.at = {0, 0.32, 0.17}, .size = glm::vec3{0.6}});
    rock(head, stone, {.size = boulderSize}, boulderRoundness);
  }
  paintGolemFace(head, look);
  if (look.lava || trunk.shows(Detail::Game)) paintCracks(trunk, look);
  if (const auto moss = solid::mossOf(look)) growMoss(trunk, *moss);

  Part fist = trunk;
  for (const Part& side : trunk.sides()) fist = addGolemArm(side, look);
  for (const Part& side : feet.sides()) {
    if (!side.shows(Detail::Sketch) && !solid::isGiant(look)) break;
    rock(side.jointed(motion::step, {.at = {0.17, 0.11, 0.05}}), {{look.skin, look.dark, look.dark}},
         {.size = {0.24, 0.24, 0.3}});
  }
  return {.crest = head.moved({.at = {0, 0.31, 0}, .size = glm::vec3{0.82}}),
          .eyes = head.moved({.at = {0, 0.05, 0.29}, .size = glm::vec3{0.8}}),
          .belt = trunk.moved({.at = {0, -0.2, 0}, .size = {0.76, 0.8, 0.84}}),
          .back = trunk.moved({.at = {0, 0.17, -0.26}, .size = glm::vec3{0.85}, .pitch = 0.22}),
          .saddle = trunk.moved({.at = {0, 0.31, -0.12}, .size = glm::vec3{0.75}}),
          .hand = fist.moved({.size = glm::vec3{0.8}, .pitch = 0.5, .roll = -0.5}),
          .mouth = head.moved({.at = {0, -0.1, 0.3}})};
}

}  // namespace recre::gardiens::cartoon::cast
