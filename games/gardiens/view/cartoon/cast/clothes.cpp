// What is only worn.
#include <cmath>

#include <glm/common.hpp>

#include "games/gardiens/view/cartoon/cast/parts.hpp"

namespace recre::gardiens::cartoon::cast {
namespace {

// A point of a sheet that wraps round the back. `across` goes from 0 to 1, and `sweep` is in turns.
glm::vec3 roundTheBack(float across, float sweep, glm::vec2 radii, float height) {
  const glm::vec2 around = onCircle((across - 0.5F) * sweep) * radii;
  return {around.y, height, 0.26F - around.x};
}

glm::vec3 onCape(glm::vec2 shares) {
  const float flare = std::sqrt(shares.y);
  const float folds = 1 + 0.07F * shares.y * std::cos(4 * fullTurn * shares.x);
  return roundTheBack(shares.x, 0.4, glm::mix(glm::vec2{0.29, 0.44}, {0.56, 0.76}, flare) * folds,
                      -0.5F * shares.y);
}

}  // namespace

Part makeScarf(Anchors& anchors, Color color) {
  const Coat wool{tonesOf(color)};
  turned(anchors.belt, wool, {{0.36, -0.09}, {0.465, -0.03}, {0.46, 0.04}, {0.39, 0.08}},
         {.size = {1, 1, 0.77}}, 0.62);
  const Part knot = anchors.belt.moved({.at = {0.31, 0, 0.31}});
  if (knot.shows(Detail::Game)) ball(knot, wool, {.size = glm::vec3{0.17}});
  const Part tail = knot.jointed(motion::stream, {.pitch = -0.6, .roll = -0.25});
  plate(tail, wool,
        {{0, -0.04}, {0.18, -0.12}, {0.4, -0.1}, {0.33, -0.02}, {0.39, 0.07}, {0.18, 0.03}, {0, 0.04}}, 0.06);
  return knot;
}

Part makeHorns(Anchors& anchors, Color color) {
  for (const Part& side : anchors.crest.sides()) {
    limb(side, shiny(color),
         {{{0.3, -0.14, 0.02}, 0.115},
          {{0.5, -0.07, 0.03}, 0.105},
          {{0.61, 0.1, 0.04}, 0.07},
          {{0.56, 0.34, 0.05}, 0}});
  }
  return anchors.crest;
}

Part makeCape(Anchors& anchors, Color color) {
  const Part& back = anchors.back;
  // The hem ripples, since each third of it hangs from a joint of its own.
  std::array<uint8_t, 3> thirds{};
  for (size_t third = 0; third < thirds.size(); ++third)
    thirds[third] = back.jointed(motion::flutter, {}, 0.12F * third).bone();
  const auto hanging = [&thirds](glm::vec2 shares) {
    return gfx::Vertex{.position = onCape(shares),
                       .bone = shares.y > 0 ? thirds[static_cast<size_t>(shares.x * 2.99F)] : uint8_t{0}};
  };
  const glm::ivec2 cuts = finenessOf(back).capeCuts;
  Coat velvet{tonesOf(color)};
  velvet.tones.light = mix(color, velvet.tones.light, 0.35);
  cloth(back, velvet, cuts, hanging);
  if (back.shows(Detail::Game)) {
    cloth(back, {.tones = tonesOf(hue::gold), .ink = back.shows(Detail::Portrait) ? 1.0F : 0}, {cuts.x, 2},
          [&](glm::vec2 shares) {
            return hanging({shares.x, 1 + 0.2F * shares.y});
          });
  }
  if (!back.shows(Detail::Sketch)) return back;
  cloth(back, velvet, {cuts.x / 2, cuts.y / 3 + 2}, [](glm::vec2 shares) {
    const float fromMiddle = std::abs(2 * shares.x - 1);
    const glm::vec2 radii = glm::mix(glm::vec2{0.29, 0.42}, {0.42, 0.68}, shares.y * shares.y);
    return gfx::Vertex{.position =
                           roundTheBack(shares.x, 0.38, radii,
                                        shares.y * (0.22F + 0.14F * fromMiddle * fromMiddle) - 0.03F)};
  });
  return back;
}

Part makeCrown(Anchors& anchors, Color color) {
  constexpr int points = 5;
  const Part& crest = anchors.crest;
  const int sidesPerPoint = crest.shows(Detail::Portrait) ? 8 : 2;
  gfx::Geometry band =
      gfx::lathe({{0.27, -0.05}, {0.33, 0.26}, {0.33, 0.26}, {0.22, -0.05}}, points * sidesPerPoint);
  for (size_t index = 0; index < band.vertices.size(); ++index) {
    glm::vec3& point = band.vertices[index].position;
    const auto side = static_cast<float>(index % (points * sidesPerPoint + 1) % sidesPerPoint);
    const float dip = 1 - std::abs(2 * side / sidesPerPoint - 1);
    if (point.y > 0) point *= glm::vec3{1 - 0.09F * dip, 1 - 0.58F * dip, 1 - 0.09F * dip};
  }
  mould(crest, {.tones = tonesOf(color), .gloss = 1, .glow = 0.3, .ink = 0.85}, band);
  gem(crest, {.tones = tonesOf(hue::ruby), .gloss = 1, .glow = 0.4, .ink = 0},
      {.at = {0, 0.085, 0.305}, .size = {0.13, 0.16, 0.09}});
  if (crest.shows(Detail::Game))
    turned(crest, {.tones = tonesOf(hue::velvet), .ink = 0}, {{0.24, 0}, {0.18, 0.08}, {0, 0.11}});
  if (!crest.shows(Detail::Portrait)) return crest;
  Coat trim = shiny(color);
  trim.ink = 0.7;
  turned(crest, trim, {{0.26, -0.05}, {0.305, -0.015}, {0.275, 0.025}});
  for (int point = 0; point < points; ++point)
    ball(crest.moved({.yaw = fullTurn * point / points}), trim,
         {.at = {0, 0.27, 0.33}, .size = glm::vec3{0.07}});
  return crest;
}

Part makeHelmet(Anchors& anchors, Color color) {
  const Part helmet = anchors.crest.moved({.at = {0, -0.05, -0.04}, .size = glm::vec3{0.96}, .pitch = -0.2});
  turned(helmet, shiny(color), {{0.43, -0.03}, {0.41, 0.12}, {0.28, 0.26}, {0, 0.31}}, {.size = {1, 1, 0.84}},
         0.85);
  turned(helmet, {.tones = tonesOf(color), .ink = helmet.shows(Detail::Game) ? 1.0F : 0},
         {{0.36, -0.05}, {0.51, -0.04}, {0.41, 0.03}}, {.size = {1, 1, 0.84}}, 0.85);
  if (helmet.shows(Detail::Game))
    ball(helmet, shiny(color), {.at = {0, 0.1, -0.01}, .size = {0.15, 0.5, 0.7}});
  const Part lamp = helmet.moved({.at = {0, 0.14, 0.31}, .pitch = 1.3});
  turned(lamp, shiny(hue::gold), {{0.1, -0.05}, {0.135, 0.07}, {0.09, 0.09}});
  ball(lamp, {.tones = {hue::white, hue::lamp, hue::lamp}, .glow = 1, .ink = 0, .hasCore = true},
       {.at = {0, 0.08, 0}, .size = {0.2, 0.08, 0.2}});
  anchors.crest = helmet.moved({.at = {0, 0.31, 0}, .size = glm::vec3{0.88}, .pitch = 0.15});
  anchors.saddle = anchors.saddle.moved({.at = {0, 0.12, 0}});
  return lamp;
}

Part makeGoggles(Anchors& anchors, Color color) {
  constexpr glm::vec3 glassSize{0.27, 0.27, 0.14};
  for (const Part& side : anchors.eyes.sides()) {
    const Part lens = side.moved({.at = {0.175, 0, 0.02}, .yaw = 0.3});
    const Part rim = lens.moved({.pitch = fullTurn / 4});
    if (side.shows(Detail::Game)) {
      turned(rim, shiny(color), {{0.16, -0.1}, {0.185, 0.02}, {0.12, 0.05}});
      ball(lens, {.tones = tonesOf(hue::glass), .gloss = 1, .glow = 0.4, .ink = 0},
           {.at = {0, 0, 0.02}, .size = glassSize});
    } else {
      plate(lens, shiny(color), Easel(lens, glassSize).ovalOf({}, glm::vec2{0.2}), 0.12);
    }
    Easel glass(lens.moved({.at = {0, 0, 0.02}}), glassSize);
    if (!side.shows(Detail::Game)) glass.oval(flat(hue::glass, 0.4), {}, glm::vec2{0.17});
    Easel pupil = glass.jointed(motion::whileAwake);
    pupil.oval(flat(hue::ink), {-0.02, 0}, {0.052, 0.066});
    if (!side.shows(Detail::Game)) continue;
    pupil.oval(flat(hue::white), {-0.005, 0.026}, glm::vec2{0.02});
    glass.jointed(motion::whileShut).arc(flat(hue::ink), {{}, 0.16, -0.04, 0.04});
    limb(side, {.tones = tonesOf(hue::iron), .ink = 0},
         {{{0.32, 0, -0.06}, 0.045}, {{0.39, 0, -0.22}, 0.045}, {{0.36, 0, -0.45}, 0.04}});
  }
  return anchors.eyes;
}

}  // namespace recre::gardiens::cartoon::cast
