// What a guardian's shots leave from.
#include "games/gardiens/view/cartoon/cast/parts.hpp"

namespace recre::gardiens::cartoon::cast {

Part makeFlame(Anchors& anchors, Color color) {
  const Coat fire = fiery(color);
  const Part flame = anchors.crest.jointed(motion::flicker);
  limb(flame, fire,
       {{{0, -0.04, 0}, 0},
        {{0, 0.04, 0}, 0.18},
        {{0, 0.19, 0}, 0.225},
        {{0.02, 0.38, 0}, 0.14},
        {{-0.03, 0.55, 0}, 0.06},
        {{0.04, 0.72, 0}, 0}});
  for (const Part& side : anchors.crest.sides()) {
    const float height = side.isMirrored() ? 0.8 : 1;
    limb(side.jointed(motion::flicker, {.at = {0.12, 0.02, -0.02}, .size = glm::vec3{height}}, 0.3), fire,
         {{{0, 0, 0}, 0}, {{0.05, 0.13, 0}, 0.11}, {{0.13, 0.29, 0}, 0.06}, {{0.12, 0.46, 0}, 0}});
    if (!side.shows(Detail::Game)) continue;
    ball(side.jointed(motion::rise, {.at = {0.15, 0.5, 0}}),
         {.tones = plain(fire.tones.light), .glow = 1, .ink = 0}, {.size = {0.06, 0.1, 0.06}});
  }
  return anchors.crest.moved({.at = {0, 0.3, 0.1}});
}

Part makeCrystals(Anchors& anchors, Color color) {
  const Coat ice{.tones = {mix(color, hue::white, 0.7), color, tonesOf(color).dark},
                 .gloss = 0.5,
                 .glow = 0.55,
                 .ink = 0.85};
  const Part cluster = anchors.crest.jointed(motion::swell);
  gem(cluster, ice, {.at = {0, 0.28, 0}, .size = {0.27, 0.72, 0.27}, .yaw = 0.3}, 0.62);
  for (const Part& side : cluster.sides()) {
    gem(side, ice, {.at = {0.22, 0.18, 0}, .size = {0.2, 0.52, 0.2}, .roll = -0.48}, 0.6);
    if (side.shows(Detail::Portrait))
      gem(side, ice, {.at = {0.11, 0.07, 0.15}, .size = {0.11, 0.24, 0.11}, .pitch = 0.45, .roll = -0.35},
          0.55);
  }
  return anchors.crest.moved({.at = {0, 0.5, 0}});
}

Part makeMortar(Anchors& anchors, Color color) {
  const Part barrel =
      anchors.crest.jointed(motion::recoil, {.at = {0, 0.04, -0.07}, .pitch = 0.3, .roll = -0.14});
  turned(barrel, shiny(color), {{0.14, -0.08}, {0.23, 0.1}, {0.195, 0.29}, {0.18, 0.44}});
  Coat lip = shiny(tonesOf(color).light);
  if (!barrel.shows(Detail::Game)) lip.ink = 0;
  turned(barrel, lip, {{0.17, 0.37}, {0.25, 0.42}, {0.24, 0.52}, {0.16, 0.53}});
  turned(barrel, {.tones = plain(hue::ink), .ink = 0}, {{0.175, 0.52}, {0, 0.47}});
  if (barrel.shows(Detail::Game)) {
    turned(barrel, {.tones = tonesOf(hue::iron), .ink = 0}, {{0.225, 0.13}, {0.245, 0.175}, {0.205, 0.22}});
    for (const Part& side : barrel.sides())
      ball(side, shiny(hue::iron), {.at = {0.22, 0.05, 0}, .size = {0.1, 0.17, 0.17}});
  }
  return barrel.moved({.at = {0, 0.55, 0}});
}

Part makeAntennas(Anchors& anchors, Color color) {
  const Coat spark{.tones = {hue::white, color, tonesOf(color).dark}, .glow = 1, .ink = 0.8, .hasCore = true};
  for (const Part& side : anchors.crest.sides()) {
    const Part stalk = side.jointed(motion::quiver, {.at = {0.13, -0.02, 0}});
    limb(stalk, {.tones = tonesOf(hue::iron), .ink = 0.6},
         {{{0, 0, 0}, 0.04}, {{0.04, 0.22, 0}, 0.026}, {{0.15, 0.42, 0}, 0.024}});
    ball(stalk.jointed(motion::swell, {.at = {0.17, 0.47, 0}}), spark, {.size = glm::vec3{0.25}});
  }
  const Part arc = anchors.crest.jointed(motion::crackle, {.at = {0, 0.46, 0}});
  mould(arc, {.tones = plain(mix(color, hue::white, 0.5)), .glow = 1, .ink = 0},
        gfx::tube({{{-0.24, 0, 0}, 0.012},
                   {{-0.11, 0.08, 0}, 0.026},
                   {{-0.03, -0.06, 0.04}, 0.026},
                   {{0.08, 0.07, -0.04}, 0.026},
                   {{0.13, -0.03, 0}, 0.022},
                   {{0.24, 0, 0}, 0.012}},
                  3));
  return arc;
}

Part makeWindmill(Anchors& anchors, Color color) {
  limb(anchors.crest, {.tones = tonesOf(hue::wood), .ink = 0.7},
       {{{0, -0.02, -0.04}, 0.04}, {{0, 0.46, -0.04}, 0.032}});
  const Part wheel = anchors.crest.jointed(motion::spin, {.at = {0, 0.47, 0.04}, .pitch = -0.3});
  for (int sail = 0; sail < 4; ++sail) {
    const Part blade = wheel.moved({.roll = fullTurn * sail / 4});
    plate(blade, {.tones = tonesOf(color), .ink = 0.85}, {{0, 0}, {0.2, 0.13}, {0.17, 0.28}, {0, 0.41}},
          0.06);
    plate(blade, {.tones = tonesOf(mix(color, hue::white, 0.75)), .ink = 0.85},
          {{0, 0}, {0.21, 0}, {0.2, 0.14}}, 0.05, {.at = {0, 0, 0.015}});
  }
  ball(wheel, shiny(hue::gold), {.at = {0, 0, 0.04}, .size = glm::vec3{0.12}});
  return wheel;
}

Part makePickaxe(Anchors& anchors, Color color) {
  const Part pick = anchors.hand.jointed(motion::chop);
  limb(pick, {.tones = tonesOf(hue::wood), .ink = 0.85}, {{{0, -0.14, 0}, 0.042}, {{0, 0.76, 0}, 0.038}});
  const Part iron = pick.moved({.at = {0, 0.68, 0}, .yaw = 0.4});
  limb(iron, shiny(color),
       {{{-0.37, -0.15, 0}, 0},
        {{-0.21, -0.025, 0}, 0.058},
        {{0, 0.02, 0}, 0.085},
        {{0.21, -0.025, 0}, 0.058},
        {{0.37, -0.15, 0}, 0}});
  if (iron.shows(Detail::Portrait))
    ball(iron, shiny(hue::gold), {.at = {0, 0.02, 0}, .size = {0.1, 0.2, 0.2}}, 0.6);
  return iron;
}

Part makePrism(Anchors& anchors, Color color) {
  const Part middle = anchors.crest.moved({.at = {0, 0.52, 0}});
  const Part crystal = middle.jointed(motion::levitate);
  const solid::Tones facets{mix(color, hue::white, 0.6), mix(color, hue::glass, 0.25),
                            mix(tonesOf(color).dark, hue::rainbow[4], 0.25)};
  gem(crystal, {.tones = facets, .gloss = 1, .glow = 0.6, .ink = 0.9}, {.size = {0.44, 0.62, 0.44}});
  const Part blaze = crystal.jointed(motion::blaze);
  const Coat light{.tones = plain(mix(color, hue::white, 0.7)), .glow = 1, .ink = 0};
  gem(blaze, light, {.size = {0.4, 0.52, 0.4}, .yaw = fullTurn / 8});
  gem(blaze, light, {.size = {0.72, 0.1, 0.1}});
  gem(blaze, light, {.size = {0.1, 0.1, 0.72}});
  const Part ring = middle.jointed(motion::orbit, {.at = {0, -0.04, 0}, .roll = 0.2});
  for (size_t shard = 0; shard < hue::rainbow.size(); ++shard) {
    const glm::vec2 around = 0.42F * onCircle(static_cast<float>(shard) / hue::rainbow.size());
    gem(ring, {.tones = tonesOf(hue::rainbow[shard]), .glow = 0.8, .ink = 0.6},
        {.at = {around.x, 0, around.y}, .size = {0.12, 0.19, 0.12}});
  }
  return middle;
}

}  // namespace recre::gardiens::cartoon::cast
