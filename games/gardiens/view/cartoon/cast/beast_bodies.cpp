// The three small animals that walk: rodent, turtle and mole.
#include <glm/common.hpp>

#include "games/gardiens/view/cartoon/cast/parts.hpp"

namespace recre::gardiens::cartoon::cast {
namespace {

// Diagonal legs go together. `front` is the place of a front paw.
void addFourPaws(const Part& feet, const Coat& coat, glm::vec3 front, float length, glm::vec3 size) {
  if (!feet.shows(Detail::Sketch)) return;
  for (const Part& side : feet.sides()) {
    ball(side.jointed(motion::step, {.at = front}), coat, {.size = size});
    ball(side.jointed(motion::step, {.at = front - glm::vec3{0, 0, length}}, 0.5), coat, {.size = size});
  }
}

void addRodentHead(const Part& head, const Look& look) {
  constexpr glm::vec3 size{0.42, 0.38, 0.42};
  const Coat fur{tonesOf(look)};
  const Color pink = look.snout.value_or(hue::pink);
  ball(head, fur, {.size = size});
  limb(head, {.tones = tonesOf(look), .ink = 0.8}, {{{0, -0.05, 0.12}, 0.125}, {{0, -0.05, 0.29}, 0.045}});
  ball(head, shiny(pink), {.at = {0, -0.025, 0.33}, .size = glm::vec3{0.115}});
  for (const Easel& side : Easel(head, size).sides()) {
    paintEye(side.towards(0.66, 0.42),
             {.radii = {0.08, 0.095}, .iris = look.eyes.value_or(look.dark), .lid = 0.65, .scowl = 0.45});
  }
  for (const Part& side : head.sides()) {
    constexpr glm::vec3 earSize{0.3, 0.31, 0.09};
    const Part ear = side.jointed(motion::twitch, {.at = {0.1, 0.12, -0.07}})
                         .moved({.at = {0.09, 0.11, 0}, .yaw = 0.55, .pitch = -0.35});
    Easel hollow(ear, earSize);
    if (ear.shows(Detail::Game)) {
      ball(ear, fur, {.size = earSize});
    } else {
      plate(ear, fur, hollow.ovalOf({}, {0.15, 0.155}), 0.09);
    }
    hollow.oval({tonesOf(pink)}, {}, {0.09, 0.095});
    if (!side.shows(Detail::Portrait)) continue;
    ball(side, {.tones = plain(hue::white), .ink = 0.5},
         {.at = {0.02, -0.13, 0.26}, .size = {0.04, 0.08, 0.02}}, 0.5);
    for (const float droop : {-0.04F, 0.02F})
      limb(side, {.tones = plain(hue::ink), .ink = 0},
           {{{0.05, -0.04, 0.26}, 0.006},
            {{0.15, droop - 0.02F, 0.28}, 0.005},
            {{0.25, 2 * droop - 0.03F, 0.26}, 0}});
  }
}

void addShell(const Part& trunk, Color color) {
  constexpr glm::vec3 size{0.72, 0.66, 0.76};
  const solid::Tones tones = tonesOf(color);
  const Coat dome{{tones.skin, tones.dark, mix(tones.dark, hue::ink, 0.3)}};
  const int rings = sidesFor(trunk, size.x) / 4;
  std::vector<glm::vec2> profile{{0, -0.08}, {0.49, -0.07}};
  for (int ring = 1; ring <= rings; ++ring)
    profile.push_back(0.5F * onCircle(0.25F * (ring - 0.3F) / (rings + 0.4F)));
  profile.emplace_back(0, 0.5);
  turned(trunk, dome, profile, {.size = size});
  if (trunk.shows(Detail::Game))
    turned(trunk, {tonesOf(tones.light)}, {{0.44, -0.13}, {0.555, -0.05}, {0.46, 0.05}}, {.size = size});

  const Easel shell(trunk, size);
  // A hexagon. Its edges need more points to follow the dome up close.
  const int pointsPerEdge = trunk.shows(Detail::Portrait) ? 4 : 1;
  std::vector<glm::vec2> scute;
  for (int corner = 0; corner < 6; ++corner) {
    for (int point = 0; point < pointsPerEdge; ++point)
      scute.push_back(0.16F * glm::mix(onCircle(corner / 6.0F), onCircle((corner + 1) / 6.0F),
                                       static_cast<float>(point) / pointsPerEdge));
  }
  const Coat horn{{tones.light, mix(tones.skin, tones.light, 0.3), tones.skin}};
  shell.towards(0, fullTurn / 4).fill(horn, scute);
  for (glm::vec2& corner : scute) corner *= 0.94F;
  for (int place = 0; place < 6; ++place) {
    const float yaw = fullTurn * place / 6;
    shell.towards(yaw, 0.62).fill(horn, scute);
    if (!trunk.shows(Detail::Portrait)) continue;
    limb(trunk.moved({.yaw = yaw, .pitch = 0.93}), {.tones = tonesOf(hue::ivory), .ink = 0.7},
         {{{0, 0.32, 0}, 0.05}, {{0, 0.43, 0}, 0}});
  }
  limb(trunk, {tonesOf(hue::ivory)}, {{{0, 0.3, 0}, 0.07}, {{0, 0.46, 0}, 0}});
}

// Returns its palm.
Part addMolePaw(const Part& side, Color color) {
  const Part paw = side.jointed(motion::dig, {.at = {0.25, -0.14, 0.14}, .yaw = 0.55})
                       .moved({.at = {0, 0, 0.1}, .pitch = 0.2, .roll = -0.35});
  ball(paw, {tonesOf(color)}, {.size = {0.26, 0.13, 0.23}});
  if (!paw.shows(Detail::Game)) return paw;
  const Coat claw{.tones = tonesOf(hue::ivory), .ink = 0.7};
  for (const float across : {-0.075F, 0.0F, 0.075F})
    limb(paw, claw, {{{across, 0.01, 0.08}, 0.04}, {{1.4F * across, -0.01, 0.22}, 0}});
  return paw;
}

}  // namespace

Anchors makeRodent(const Part& feet, const Look& look) {
  const Coat pink{.tones = tonesOf(look.snout.value_or(hue::pink)), .ink = 0.8};
  const Part trunk = feet.jointed(motion::scurry).moved({.at = {0, 0.215, -0.12}});
  ball(trunk, {tonesOf(look)}, {.size = {0.4, 0.37, 0.52}});
  const Part head = trunk.jointed(motion::nod, {.at = {0, 0.13, 0.28}, .pitch = -0.12});
  addRodentHead(head, look);
  limb(trunk.jointed(motion::wag, {.at = {0, 0, -0.23}}), pink,
       {{{0, 0, 0}, 0.04},
        {{0.03, 0.03, -0.17}, 0.035},
        {{-0.02, 0.19, -0.24}, 0.03},
        {{0.03, 0.32, -0.34}, 0}});
  if (feet.shows(Detail::Game)) addFourPaws(feet, pink, {0.115, 0.055, 0.05}, 0.26, {0.11, 0.11, 0.16});
  return {.crest = head.moved({.at = {0, 0.18, 0}, .size = glm::vec3{0.48}}),
          .eyes = head.moved({.at = {0, 0.09, 0.19}, .size = glm::vec3{0.64}, .pitch = -0.4}),
          .belt = trunk.moved({.at = {0, 0.05, 0.13}, .size = {0.48, 0.6, 0.6}, .pitch = 1.1}),
          .back = trunk.moved({.at = {0, 0.2, 0.06}, .size = glm::vec3{0.5}, .pitch = 1.2}),
          .saddle = trunk.moved({.at = {0, 0.18, -0.08}, .size = glm::vec3{0.52}}),
          .hand = trunk.moved({.at = {-0.21, 0, 0}, .size = glm::vec3{0.6}, .roll = 0.4}),
          .mouth = head.moved({.at = {0, -0.08, 0.33}})};
}

Anchors makeTurtle(const Part& feet, const Look& look) {
  constexpr glm::vec3 headSize{0.37, 0.34, 0.38};
  const Coat skin{tonesOf(look)};
  const Part trunk = feet.jointed(motion::plod).moved({.at = {0, 0.19, -0.08}});
  addShell(trunk, look.shell.value_or(hue::shell));
  const Part head = trunk.jointed(motion::nod, {.at = {0, 0.14, 0.47}, .pitch = -0.15});
  ball(head, skin, {.size = headSize});
  const Easel face(head, headSize);
  for (const Easel& side : face.sides()) {
    paintEye(side.towards(0.62, 0.4), {.radii = {0.08, 0.092},
                                       .iris = look.eyes.value_or(look.dark),
                                       .lid = 0.4,
                                       .scowl = 0.2,
                                       .brow = 0.045});
  }
  face.towards(0, -0.18).arc(flat(hue::ink), {{}, 0.24, -0.02, 0.026});
  addFourPaws(feet, skin, {0.25, 0.09, 0.16}, 0.46, {0.21, 0.2, 0.23});
  if (feet.shows(Detail::Game))
    limb(trunk.jointed(motion::wag, {.at = {0, -0.05, -0.38}}), skin,
         {{{0, 0, 0}, 0.06}, {{0, 0.03, -0.17}, 0}});
  return {.crest = head.moved({.at = {0, 0.16, 0}, .size = glm::vec3{0.45}}),
          .eyes = head.moved({.at = {0, 0.08, 0.17}, .size = glm::vec3{0.58}, .pitch = -0.4}),
          .belt = head.moved({.at = {0, -0.05, -0.08}, .size = {0.42, 0.55, 0.52}, .pitch = 1.1}),
          .back = trunk.moved({.at = {0, 0.36, 0.06}, .size = {0.75, 0.65, 0.7}, .pitch = 1.1}),
          .saddle = trunk.moved({.at = {0, 0.32, 0}, .size = glm::vec3{0.72}}),
          .hand = trunk.moved({.at = {-0.38, 0.03, 0.1}, .size = glm::vec3{0.65}, .roll = 0.3}),
          .mouth = head.moved({.at = {0, -0.04, 0.2}})};
}

Anchors makeMole(const Part& feet, const Look& look) {
  constexpr glm::vec3 size{0.62, 0.6, 0.66};
  const Color pink = look.snout.value_or(hue::pink);
  const Part trunk = feet.jointed(motion::plod).moved({.at = {0, 0.3, -0.04}});
  ball(trunk, {tonesOf(look)}, {.size = size});
  const Part snout = trunk.jointed(motion::nod, {.at = {0, 0, 0.27}, .pitch = -0.15});
  limb(snout, {.tones = tonesOf(look.light), .ink = 0.8}, {{{0, 0, 0}, 0.13}, {{0, 0, 0.17}, 0.06}});
  ball(snout, shiny(pink), {.at = {0, 0.02, 0.23}, .size = {0.17, 0.14, 0.14}});
  if (worn(look, Gear::Goggles) == nullptr) {
    for (const Easel& side : Easel(trunk, size).sides())
      paintEye(side.towards(0.45, 0.6),
               {.radii = {0.06, 0.065}, .iris = look.eyes.value_or(hue::ink), .lid = 0.4});
  }
  Part palm = trunk;
  for (const Part& side : trunk.sides()) {
    palm = addMolePaw(side, pink);
    if (side.shows(Detail::Game))
      ball(side.jointed(motion::step, {.at = {0.2, -0.25, -0.16}}), {tonesOf(pink)},
           {.size = {0.14, 0.1, 0.2}});
  }
  for (const Part& side : snout.sides()) {
    if (side.shows(Detail::Portrait))
      ball(side, {.tones = plain(hue::white), .ink = 0.5},
           {.at = {0.026, -0.1, 0.14}, .size = {0.05, 0.09, 0.025}}, 0.5);
  }
  limb(trunk.jointed(motion::wag, {.at = {0, -0.08, -0.3}}), {tonesOf(pink)},
       {{{0, 0, 0}, 0.05}, {{0, 0.1, -0.17}, 0}});
  if (trunk.shows(Detail::Portrait)) {
    for (const float lean : {-0.06F, 0.0F, 0.06F})
      limb(trunk, {.tones = tonesOf(look), .ink = 0.7},
           {{{lean / 2, 0.28, -0.02}, 0.03}, {{1.3F * lean, 0.39, -0.06}, 0}});
  }
  return {.crest = trunk.moved({.at = {0, 0.28, -0.02}, .size = glm::vec3{0.6}, .pitch = -0.15}),
          .eyes = trunk.moved({.at = {0, 0.17, 0.25}, .size = glm::vec3{0.8}, .pitch = -0.55}),
          .belt = trunk.moved({.at = {0, -0.13, 0}, .size = {0.66, 0.7, 0.9}}),
          .back = trunk.moved({.at = {0, 0.2, -0.24}, .size = {0.7, 0.65, 0.7}, .pitch = 0.3}),
          .saddle = trunk.moved({.at = {0, 0.27, -0.1}, .size = glm::vec3{0.66}, .pitch = -0.25}),
          .hand = palm.moved({.size = glm::vec3{0.65}}),
          .mouth = snout.moved({.at = {0, -0.05, 0.25}})};
}

}  // namespace recre::gardiens::cartoon::cast
