// What a guardian's shots leave from.
#include "games/gardiens/view/voxel/cast/parts.hpp"

namespace recre::gardiens::voxel::cast {
namespace {

constexpr Grid flameHeart(R"(
.Y..
.YY.
YYYY
YYYY
)");

constexpr Grid mortarBore(R"(
####
####
####
####
)");

constexpr Grid pinwheelSail(R"(
..XY..
.XXYY.
XXXYYY
.XXYY.
.XXYY.
..XY..
)");

constexpr Grid sparkArc(R"(
.XX...
X.X..X
...XX.
)");

}  // namespace

Part makeFlame(Anchors& anchors, Color color) {
  const solid::Tones fire = solid::fireOf(color);
  const Part flame = anchors.crest.jointed(motion::flicker);
  box(flame, {{fire.light, fire.skin, fire.dark}, 1, 0.4}, {}, {5.4, 4.4, 4.4});
  for (int quarter = 0; quarter < 4; ++quarter)
    print(front(flame.moved({.yaw = quarterTurn * quarter}), {0, 2, quarter % 2 == 0 ? 2.2F : 2.7F}),
          flameHeart, {.accent = {fire, 1, 0.2}});
  const Part tongue = flame.jointed(motion::flicker, {.at = {0.3, 4.2, 0}}, 0.2);
  box(tongue, {{fire.light, fire.skin, fire.skin}, 1, 0.4}, {}, {3.2, 2.8, 3});
  box(tongue.jointed(motion::flicker, {.at = {-0.5, 2.7, 0}}, 0.4), glowing(mix(fire.skin, fire.dark, 0.5)),
      {}, {1.5, 2.4, 1.5});
  for (const Part& side : anchors.crest.sides()) {
    box(side.jointed(motion::flicker, {.at = {3.1, 0, -0.4}, .roll = -0.12}, 0.3), glowing(fire.dark), {},
        {1.6, side.isMirrored() ? 4.0F : 5.5F, 2});
    trim(side.jointed(motion::rise, {.at = {2.4, 6, 0}}), glowing(fire.light), {}, {1, 1, 1});
  }
  return anchors.crest.moved({.at = {0, 4, 1.5}});
}

Part makeCrystals(Anchors& anchors, Color color) {
  const Stuff ice{
      .tones = {mix(color, hue::white, 0.8), color, tonesOf(color).dark}, .glow = 0.75, .grain = 0.3};
  const auto grow = [&ice](const Part& root, float width, float height) {
    const Part shaft = root.moved({.yaw = quarterTurn / 2});
    box(shaft, ice, {0, -0.5, 0}, {width, height, width});
    box(shaft, {tonesOf(ice.tones.light), 0.85, 0.2}, {0, height - 0.5F, 0},
        glm::vec3{width / 2, 1.5, width / 2});
  };
  const Part cluster = anchors.crest.jointed(motion::swell);
  grow(cluster, 2.8, 8);
  for (const Part& side : cluster.sides()) grow(side.moved({.at = {2.4, 0, 0}, .roll = -0.42}), 2, 5.4);
  return anchors.crest.moved({.at = {0, 7, 0}});
}

Part makeMortar(Anchors& anchors, Color color) {
  const Stuff iron{tonesOf(hue::iron)};
  const Part barrel =
      anchors.crest.jointed(motion::recoil, {.at = {0, 0.2, -1}, .pitch = 0.4, .roll = -0.12});
  box(barrel, {tonesOf(color)}, {0, -1, 0}, {4.6, 7, 4.6});
  box(barrel, {tonesOf(tonesOf(color).light)}, {0, 6, 0}, {6, 1.6, 6});
  print(roof(barrel, {0, 7.6, 0}), mortarBore, {});
  box(barrel, iron, {0, 2.4, 0}, {5.2, 1, 5.2});
  for (const Part& side : anchors.crest.sides()) trim(side, iron, {2.8, 0, -1}, {1, 2, 3});
  return barrel.moved({.at = {0, 8, 0}});
}

Part makeAntennas(Anchors& anchors, Color color) {
  const Stuff spark{.tones = {hue::white, color, tonesOf(color).dark}, .glow = 1, .grain = 0.2};
  for (const Part& side : anchors.crest.sides()) {
    const Part stalk = side.jointed(motion::quiver, {.at = {2.2, 0, 0}});
    box(stalk, {tonesOf(hue::iron)}, {}, {1, 3.4, 1});
    box(stalk, {tonesOf(hue::iron)}, {1, 2.6, 0}, {1, 3, 1});
    box(stalk.jointed(motion::swell, {.at = {1.6, 6.6, 0}}), spark, {0, -1.5, 0}, {3, 3, 3});
  }
  const Part arc = anchors.crest.jointed(motion::crackle, {.at = {0, 6.6, 0}});
  sheet(arc.moved({.at = {-2.4, 0, 0}, .size = glm::vec3{0.8}}), sparkArc,
        {.accent = glowing(mix(color, hue::white, 0.5))});
  return arc;
}

Part makeWindmill(Anchors& anchors, Color color) {
  box(anchors.crest, {tonesOf(hue::wood)}, {0, 0, -0.6}, {1.2, 6.6, 1.2});
  const Part wheel = anchors.crest.jointed(motion::spin, {.at = {0, 6.4, 0.6}, .pitch = -0.15});
  const Stuff paper{.tones = {mix(color, hue::white, 0.6), color, color}, .glow = 0.3, .grain = 0.2};
  for (int sail = 0; sail < 4; ++sail) {
    const Part blade = wheel.moved({.size = glm::vec3{0.9}, .roll = quarterTurn * sail}).moved({.yaw = -0.4});
    sheet(blade.moved({.at = {-3, 3.6, 0}}), pinwheelSail, {.accent = paper});
  }
  box(wheel, {tonesOf(hue::gold)}, {0, -0.9, 0.3}, {1.8, 1.8, 1.4});
  return wheel;
}

Part makePickaxe(Anchors& anchors, Color color) {
  const Stuff steel{.tones = tonesOf(color), .glow = 0.25, .grain = 0.3};
  const Part pick = anchors.hand.jointed(motion::chop);
  box(pick, {tonesOf(hue::wood)}, {0, -2, 0}, {1.1, 13, 1.1});
  const Part iron = pick.moved({.at = {0, 8.6, 0}, .yaw = 0.3});
  box(iron, steel, {}, {5, 2, 1.8});
  for (const Part& side : iron.sides()) {
    box(side, steel, {3.2, -0.8, 0}, {1.8, 1.8, 1.4});
    box(side, steel, {4.4, -2.2, 0}, {1.1, 2, 1});
  }
  return iron;
}

Part makePrism(Anchors& anchors, Color color) {
  const Part middle = anchors.crest.moved({.at = {0, 7.6, 0}});
  const Part crystal = middle.jointed(motion::levitate);
  const Stuff facets{
      {mix(color, hue::white, 0.6), color, mix(tonesOf(color).dark, hue::rainbow[4], 0.5)}, 0.7, 0.2};
  for (const glm::vec2 tier : {glm::vec2{4.4, 2}, {2.9, 5}, {1.3, 8}})
    box(crystal, facets, {0, -tier.y / 2, 0}, {tier.x, tier.y, tier.x});
  const Part blaze = crystal.jointed(motion::blaze).moved({.yaw = quarterTurn / 2});
  for (const glm::vec3 ray : {glm::vec3{3.4}, {8, 0.8, 0.8}, {0.8, 0.8, 8}})
    box(blaze, glowing(mix(color, hue::white, 0.7)), {0, -ray.y / 2, 0}, ray);
  const Part ring = middle.jointed(motion::orbit, {.at = {0, -1, 0}, .roll = 0.2});
  for (size_t shard = 0; shard < hue::rainbow.size(); ++shard) {
    box(ring.moved({.yaw = 4 * quarterTurn * shard / hue::rainbow.size()}),
        {tonesOf(hue::rainbow[shard]), 0.85, 0}, {0, -0.5, 5.8}, {1.3, 1.8, 1.3});
  }
  return middle;
}

}  // namespace recre::gardiens::voxel::cast
