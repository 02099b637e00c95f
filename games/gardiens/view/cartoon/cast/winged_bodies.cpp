// The two that fly: bat and dragon.
#include <glm/common.hpp>

#include "games/gardiens/view/cartoon/cast/parts.hpp"

namespace recre::gardiens::cartoon::cast {
namespace {

// One unit long, along +X, with its leading edge towards +Y.
void addWing(const Part& root, const Coat& web, const Coat& bone) {
  constexpr glm::vec2 wrist{0.42, 0.4};
  constexpr std::array<glm::vec2, 4> tips = {{{0, -0.18}, {0.36, -0.36}, {0.74, -0.24}, {1.04, 0.2}}};
  const int steps = root.shows(Detail::Portrait) ? 6 : 2;
  std::vector<glm::vec2> outline;
  for (size_t tip = 1; tip < tips.size(); ++tip) {
    for (int step = 0; step < steps; ++step) {
      const float share = static_cast<float>(step) / steps;
      outline.push_back(
          glm::mix(glm::mix(tips[tip - 1], tips[tip], share), wrist, 0.95F * share * (1 - share)));
    }
  }
  outline.insert(outline.end(), {tips.back(), wrist, {0, 0.08}});
  plate(root, web, outline, 0.04);
  if (!root.shows(Detail::Game)) return;
  limb(root, bone,
       {{{0, 0.05, 0}, 0.06}, {{wrist, 0}, 0.055}, {{0.78, 0.37, 0}, 0.04}, {{tips.back(), 0}, 0}});
  Coat finger = bone;
  finger.ink = 0;
  for (const glm::vec2 tip : {tips[1], tips[2]}) limb(root, finger, {{{wrist, 0}, 0.05}, {{tip, 0}, 0.012}});
  if (root.shows(Detail::Portrait))
    limb(root, {.tones = tonesOf(hue::ivory), .ink = 0.7}, {{{wrist, 0}, 0.045}, {{0.4, 0.57, 0}, 0}});
}

void addSpike(const Part& part, const Look& look, glm::vec3 at, float height) {
  if (!part.shows(Detail::Game)) return;
  plate(part, {.tones = tonesOf(look.belly.value_or(hue::belly)), .ink = 0.7},
        {{-0.5, -0.3}, {0.5, -0.3}, {0.35, 1}}, 0.5,
        {.at = at, .size = glm::vec3{height}, .yaw = fullTurn / 4});
}

void addDragonHead(const Part& head, const Look& look) {
  constexpr glm::vec3 skull{0.32, 0.28, 0.3};
  constexpr glm::vec3 muzzle{0.23, 0.13, 0.27};
  const Coat scales{.tones = tonesOf(look), .gloss = 0.3};
  ball(head, scales, {.size = skull});
  const Part snout = head.moved({.at = {0, -0.035, 0.17}});
  ball(snout, scales, {.size = muzzle}, 0.75);
  const Part jaw = head.jointed(motion::gape, {.at = {0, -0.09, 0.03}, .pitch = 0.14});
  ball(jaw, {tonesOf(look.belly.value_or(hue::belly))}, {.at = {0, -0.01, 0.11}, .size = {0.19, 0.08, 0.27}});
  ball(jaw, {.tones = solid::fireOf(hue::ruby), .glow = 0.6, .ink = 0},
       {.at = {0, 0.02, 0.11}, .size = {0.13, 0.04, 0.2}});
  const Eye eye{.radii = {0.062, 0.068},
                .white = look.eyes.value_or(hue::amber),
                .pupil = 0.36,
                .lid = 0.5,
                .scowl = 0.5,
                .brow = 0.035,
                .glow = 0.7};
  for (const Easel& side : Easel(head, skull).sides()) paintEye(side.towards(0.66, 0.42), eye);
  if (!head.shows(Detail::Game)) return;
  for (const Easel& side : Easel(snout, muzzle, 0.75).sides())
    side.towards(0.4, 0.4).oval(flat(hue::ink), {}, {0.016, 0.02});
  for (const Part& side : snout.sides()) {
    for (const glm::vec3 root : {glm::vec3{0.075, -0.035, 0.08}, {0.095, -0.035, 0.01}})
      limb(side, {.tones = plain(hue::white), .ink = 0}, {{root, 0.02}, {root - glm::vec3{0, 0.065, 0}, 0}});
  }
  addSpike(head, look, {0, 0.13, -0.04}, 0.08);
}

void addDragonTail(const Part& trunk, const Look& look) {
  const Coat scales{tonesOf(look)};
  const Part base = trunk.jointed(motion::wag, {.at = {0, -0.04, -0.18}});
  limb(base, scales, {{{0, 0, 0}, 0.125}, {{0, -0.04, -0.23}, 0.07}});
  addSpike(base, look, {0, 0.08, -0.14}, 0.08);
  const Part end = base.jointed(motion::wag, {.at = {0, -0.04, -0.23}}, 0.2);
  limb(end, scales, {{{0, 0, 0}, 0.068}, {{0, 0.01, -0.14}, 0.046}, {{0, 0.08, -0.25}, 0.025}});
  addSpike(end, look, {0, 0.05, -0.07}, 0.06);
  plate(end, {tonesOf(look.belly.value_or(hue::belly))}, {{0, 0}, {0.09, -0.02}, {0, 0.19}, {-0.09, -0.02}},
        0.06, {.at = {0, 0.08, -0.25}, .pitch = -0.9});
}

}  // namespace

Anchors makeBat(const Part& feet, const Look& look) {
  constexpr glm::vec3 size{0.48, 0.45, 0.43};
  const Coat fur{tonesOf(look)};
  const Part trunk = feet.jointed(motion::flit).moved({.at = {0, 0.27, 0}, .pitch = -0.3});
  ball(trunk, fur, {.size = size});
  const Easel face(trunk, size);
  const Eye eye{.radii = {0.082, 0.095},
                .white = look.eyes.value_or(hue::white),
                .pupil = 0.52,
                .lid = 0.7,
                .scowl = 0.4,
                .glow = 0.7};
  for (const Easel& side : face.sides()) paintEye(side.towards(0.47, 0.24), eye);
  Easel mouth = face.towards(0, -0.3);
  paintOpenMouth(mouth, {}, {0.21, 0.07});
  for (const float across : {-0.06F, 0.06F}) paintFang(mouth, {across, 0.005}, 0.075);

  for (const Part& side : trunk.sides()) {
    const Part ear = side.moved({.at = {0.13, 0.16, 0}, .yaw = 0.3, .roll = -0.35});
    plate(ear, fur, {{-0.1, -0.02}, {0.1, -0.02}, {0, 0.27}}, 0.12);
    if (side.shows(Detail::Game)) {
      plate(ear, {.tones = tonesOf(look.light), .ink = 0}, {{-0.05, 0.03}, {0.05, 0.03}, {0, 0.18}}, 0.03,
            {.at = {0, 0, 0.045}});
      ball(side, {tonesOf(look.dark)}, {.at = {0.08, -0.23, 0}, .size = {0.07, 0.11, 0.08}});
    }
    const Part wing = side.jointed(motion::flap, {.at = {0.19, 0, -0.04}, .pitch = -0.8});
    addWing(wing.moved({.size = glm::vec3{0.44}, .roll = 0.1}),
            {{look.skin, mix(look.skin, look.dark, 0.6), look.dark}}, {.tones = tonesOf(look), .ink = 0.7});
  }
  const Part crest = trunk.moved({.at = {0, 0.21, 0}, .size = glm::vec3{0.52}});
  return {
      .crest = crest,
      .eyes = trunk.moved({.at = {0, 0.06, 0.21}, .size = glm::vec3{0.62}, .pitch = -0.2}),
      .belt = trunk.moved({.at = {0, -0.15, 0}, .size = {0.44, 0.55, 0.54}}),
      .back = trunk.moved({.at = {0, 0.1, -0.2}, .size = glm::vec3{0.5}, .pitch = 0.4}),
      .saddle = crest,
      .hand = trunk.moved({.at = {-0.16, -0.2, 0.12}, .size = glm::vec3{0.55}, .pitch = 0.5, .roll = 0.7}),
      .mouth = trunk.moved({.at = {0, -0.07, 0.22}})};
}

Anchors makeDragon(const Part& feet, const Look& look) {
  constexpr glm::vec3 size{0.38, 0.38, 0.5};
  const Coat scales{.tones = tonesOf(look), .gloss = 0.3};
  const Color belly = look.belly.value_or(hue::belly);
  const Part trunk = feet.jointed(motion::soar).moved({.at = {0, 0.27, -0.04}});
  ball(trunk, scales, {.size = size, .pitch = -0.35});
  ball(trunk, {.tones = tonesOf(belly), .ink = 0},
       {.at = {0, -0.015, 0.075}, .size = {0.3, 0.34, 0.39}, .pitch = -0.35});
  for (const glm::vec3 at : {glm::vec3{0, 0.19, 0.02}, {0, 0.15, -0.13}}) addSpike(trunk, look, at, 0.1);
  addDragonTail(trunk, look);

  const Part neck = trunk.jointed(motion::crane, {.at = {0, 0.09, 0.14}});
  limb(neck, scales, {{{0, 0, 0}, 0.115}, {{0, 0.14, 0.05}, 0.088}, {{0, 0.27, 0.07}, 0.08}});
  if (neck.shows(Detail::Game))
    limb(neck, {.tones = tonesOf(belly), .ink = 0},
         {{{0, -0.02, 0.05}, 0.088}, {{0, 0.12, 0.085}, 0.064}, {{0, 0.24, 0.1}, 0.056}});
  const Part head = neck.jointed(motion::nod, {.at = {0, 0.32, 0.11}, .pitch = -0.1});
  addDragonHead(head, look);

  Part claw = trunk;
  for (const Part& side : trunk.sides()) {
    const Part wing = side.jointed(motion::beat, {.at = {0.12, 0.12, -0.02}, .roll = 0.45});
    addWing(wing.moved({.size = {0.66, 0.8, 0.66}, .yaw = 0.42, .pitch = 1.3}),
            {{mix(look.light, belly, 0.5), mix(look.light, belly, 0.15), mix(look.light, look.skin, 0.5)}},
            {.tones = {look.skin, mix(look.skin, look.dark, 0.5), look.dark}, .ink = 0.8});
    const Part leg = side.jointed(motion::dangle, {.at = {0.15, -0.08, -0.08}});
    ball(leg, scales, {.at = {0, -0.02, 0}, .size = {0.14, 0.21, 0.2}});
    claw = side.moved({.at = {0.15, -0.04, 0.25}});
    if (!side.shows(Detail::Game)) continue;
    ball(leg, scales, {.at = {0.01, -0.14, 0.03}, .size = {0.1, 0.07, 0.16}, .pitch = 0.5});
    limb(side, scales, {{{0.15, 0.03, 0.13}, 0.045}, {{0.15, -0.04, 0.25}, 0.036}});
  }
  return {.crest = head.moved({.at = {0, 0.135, -0.03}, .size = {0.34, 0.46, 0.4}, .pitch = -0.45}),
          .eyes = head.moved({.at = {0, 0.07, 0.14}, .size = glm::vec3{0.48}, .pitch = -0.4}),
          .belt = neck.moved({.at = {0, 0.11, 0.05}, .size = {0.25, 0.4, 0.34}, .pitch = 0.3}),
          .back = trunk.moved({.at = {0, 0.23, 0.04}, .size = glm::vec3{0.48}, .pitch = 1.1}),
          .saddle = trunk.moved({.at = {0, 0.2, -0.06}, .size = glm::vec3{0.45}}),
          .hand = claw.moved({.size = glm::vec3{0.5}, .pitch = 0.4, .roll = -0.5}),
          .mouth = head.moved({.at = {0, -0.09, 0.3}})};
}

}  // namespace recre::gardiens::cartoon::cast
