// The mascot: a soft box with two arms and four legs, leaning back to look at the player.
#include <utility>

#include "games/gardiens/view/cartoon/cast/parts.hpp"
#include "games/gardiens/view/temper.hpp"

namespace recre::gardiens::cartoon::cast {
namespace {

Eye guardianEye(const Look& look) {
  // In the order of `Temper`.
  constexpr std::array<Eye, 5> eyes = {{{.pupil = 0.74, .scowl = 0.14},
                                        {.pupil = 0.8, .scowl = -0.22, .brow = 0.026},
                                        {.pupil = 0.66, .lid = 0.45, .scowl = 0.45, .brow = 0.075},
                                        {.pupil = 0.58, .scowl = -0.08},
                                        {.pupil = 0.72, .scowl = -0.34}}};
  Eye eye = eyes[indexOf(temperOf(look))];
  eye.radii = {0.112, 0.132};
  eye.iris = look.eyes.value_or(tonesOf(look.dark).dark);
  return eye;
}

void paintQuietMouth(Easel mouth, Temper temper) {
  switch (temper) {
    case Temper::Smiling: mouth.arc(flat(hue::ink), {{0, 0.01}, 0.22, 0.05, 0.036, 0.12}); break;
    case Temper::Gentle: mouth.arc(flat(hue::ink), {{0, 0.01}, 0.16, 0.045, 0.032}); break;
    case Temper::Gruff:
      mouth.arc(flat(hue::ink), {{0, -0.035}, 0.3, -0.03, 0.04});
      for (const float across : {-0.1F, 0.1F}) paintFang(mouth, {across, -0.02}, -0.07);
      break;
    case Temper::Grinning:
      paintOpenMouth(mouth, {0, 0.025}, {0.26, 0.115});
      mouth.arc(flat(hue::white), {{0, 0.008}, 0.21, 0.008, 0.034});
      break;
    case Temper::Whistling:
      mouth.oval(flat(hue::ink), {0.02, -0.015}, {0.045, 0.05});
      mouth.oval(flat(hue::tongue), {0.02, -0.024}, {0.024, 0.024});
      break;
  }
}

void paintGuardianFace(const Easel& face, const Look& look) {
  for (const Easel& side : face.sides()) {
    paintEye(side.towards(0.46, 0.2), guardianEye(look));
    if (side.shows(Detail::Game) && temperOf(look) != Temper::Gruff)
      side.towards(0.72, -0.24).oval({tonesOf(mix(look.skin, hue::tongue, 0.65))}, {}, {0.065, 0.04});
  }
  const Easel mouth = face.towards(0, -0.3);
  paintQuietMouth(mouth.jointed(motion::whileQuiet), temperOf(look));
  Easel shout = mouth.jointed(motion::whileShouting);
  paintOpenMouth(shout, {0, 0.04}, {0.24, 0.16});
}

}  // namespace

Anchors makeGuardian(const Part& feet, const Look& look) {
  constexpr glm::vec3 size{0.86, 0.76, 0.64};
  constexpr float roundness = 0.56;
  const Coat skin{.tones = tonesOf(look), .gloss = 0.35};
  const Part trunk = feet.jointed(motion::waddle).moved({.at = {0, 0.5, -0.02}, .pitch = -0.3});
  ball(trunk, skin, {.size = size}, roundness);
  paintGuardianFace({trunk, size, roundness}, look);

  Part hand = trunk;
  for (const Part& side : trunk.sides()) {
    const Part arm = side.jointed(motion::gesture, {.at = {0.39, -0.05, 0.08}});
    ball(arm, skin, {.at = {0.07, -0.05, 0}, .size = {0.29, 0.2, 0.21}, .roll = -0.65});
    hand = arm.moved({.at = {0.13, -0.08, 0.03}, .roll = -0.25});
  }
  std::vector<glm::vec2> leg{{0, 0}, {0.08, 0.015}, {0.108, 0.08}, {0.075, 0.3}};
  if (!feet.shows(Detail::Game)) leg = {{0, 0}, {0.108, 0.03}, {0.1, 0.3}};
  const Coat paw{.tones = {look.skin, mix(look.skin, look.dark, 0.6), look.dark}};
  for (const Part& side : feet.sides()) {
    for (const auto& [at, phase] : {std::pair{glm::vec3{0.125, 0, 0.21}, 0.0F}, {{0.31, 0, 0.04}, 0.5F}})
      turned(side.jointed(motion::step, {.at = at}, phase), paw, leg);
  }
  const Part crest = trunk.moved({.at = {0, 0.36, 0}, .pitch = 0.1});
  return {.crest = crest,
          .eyes = trunk.moved({.at = {0, 0.07, 0.33}}),
          .belt = trunk.moved({.at = {0, -0.27, 0}}),
          .back = trunk.moved({.at = {0, 0.16, -0.3}, .pitch = 0.3}),
          .saddle = crest,
          .hand = hand,
          .mouth = trunk.moved({.at = {0, 0, 0.4}})};
}

}  // namespace recre::gardiens::cartoon::cast
