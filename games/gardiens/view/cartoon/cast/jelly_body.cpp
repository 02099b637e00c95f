// The jelly, and the young that ride on any body.
#include <algorithm>

#include "games/gardiens/view/cartoon/cast/parts.hpp"

namespace recre::gardiens::cartoon::cast {
namespace {

Coat jellyOf(const solid::Tones& tones) { return {.tones = tones, .gloss = 1, .glow = 0.25}; }

// A ball that has slumped on the ground, with its top drawn up into a curl.
void mouldDrop(const Part& middle, const solid::Tones& tones, glm::vec3 size, float curl) {
  gfx::Geometry drop = ballShape(middle, size);
  for (gfx::Vertex& vertex : drop.vertices) {
    glm::vec3& point = vertex.position;
    const float peak = std::max(0.0F, (point.y - 0.43F) / 0.07F);
    const float slump = std::max(0.0F, -point.y - 0.12F);
    point *= glm::vec3{1 + 1.5F * slump * slump + 0.4F * slump, 1, 1 + 1.5F * slump * slump + 0.4F * slump};
    point += glm::vec3{0, curl * peak * peak * peak + 0.5F * slump, -0.4F * curl * peak * peak * peak};
  }
  gfx::smoothNormals(drop);
  mould(middle, jellyOf(tones), drop, {.size = size});
}

}  // namespace

Anchors makeJelly(const Part& feet, const Look& look) {
  constexpr glm::vec3 size{0.74, 0.72, 0.68};
  const Part trunk = feet.jointed(motion::hop).moved({.at = {0, 0.23, 0}});
  mouldDrop(trunk, tonesOf(look), size, 0);
  if (look.accessories.empty() && trunk.shows(Detail::Sketch)) {
    coatWith(trunk.jointed(motion::twitch, {.at = {0, 0.3, 0}}), jellyOf(tonesOf(look)),
             limbShape(trunk, {{{0, -0.03, 0}, 0.18},
                               {{0, 0.06, 0}, 0.115},
                               {{0.04, 0.13, -0.01}, 0.07},
                               {{0.13, 0.15, -0.03}, 0.035}}));
  }

  const Easel face(trunk, size);
  for (const Easel& side : face.sides()) {
    paintEye(side.towards(0.44, 0.5),
             {.radii = {0.1, 0.115}, .iris = look.eyes.value_or(look.dark), .lid = 0.85, .scowl = 0.2});
  }
  Easel mouth = face.towards(0, 0.1);
  paintOpenMouth(mouth, {}, {0.2, 0.09});
  paintFang(mouth, {0.04, 0}, 0.05);
  if (face.shows(Detail::Game)) {
    for (const glm::vec3 bubble :
         {glm::vec3{1.4, 0.15, 0.045}, {-1.6, 0.3, 0.035}, {2.6, 0.5, 0.06}, {-2.6, 0.2, 0.05}})
      face.towards(bubble.x, bubble.y).oval({tonesOf(look.light)}, {}, glm::vec2{bubble.z});
  }
  return {.crest = trunk.moved({.at = {0, 0.34, -0.03}, .size = glm::vec3{0.68}, .pitch = -0.2}),
          .eyes = trunk.moved({.at = {0, 0.165, 0.29}, .size = glm::vec3{0.82}, .pitch = -0.5}),
          .belt = trunk.moved({.at = {0, -0.12, 0}, .size = {0.85, 0.8, 1.02}}),
          .back = trunk.moved({.at = {0, 0.2, -0.27}, .size = {0.8, 0.6, 0.8}, .pitch = 0.2}),
          .saddle = trunk.moved({.at = {0, 0.33, -0.06}, .size = glm::vec3{0.78}, .pitch = -0.15}),
          .hand = trunk.moved({.at = {-0.38, 0, 0.05}, .size = glm::vec3{0.7}, .roll = 0.3}),
          .mouth = trunk.moved({.at = {0, 0, 0.35}})};
}

Part makeYoung(Anchors& anchors, Color color) {
  constexpr glm::vec3 size{0.34, 0.34, 0.32};
  float phase = 0;
  for (const float across : {-0.33F, 0.0F, 0.33F}) {
    const gfx::Placing seat{.at = {across, -1.1F * across * across, -0.04}, .yaw = across, .roll = -across};
    const Part young = anchors.saddle.jointed(motion::bounce, seat, phase).moved({.at = {0, 0.11, 0}});
    mouldDrop(young, tonesOf(color), size, 0.14);
    for (const Easel& side : Easel(young, size).sides()) {
      Easel eye = side.towards(0.42, 0.42);
      eye.oval(flat(hue::ink), {}, {0.034, 0.046});
      if (eye.shows(Detail::Portrait)) eye.oval(flat(hue::white), {0.008, 0.016}, {0.014, 0.014});
    }
    if (young.shows(Detail::Portrait)) Easel(young, size).arc(flat(hue::ink), {{0, 0.01}, 0.07, 0.02, 0.016});
    phase += 1.0F / 3;
  }
  return anchors.saddle;
}

}  // namespace recre::gardiens::cartoon::cast
