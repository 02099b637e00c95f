// What is only worn.
#include "games/gardiens/view/voxel/cast/parts.hpp"

namespace recre::gardiens::voxel::cast {
namespace {

constexpr Grid goggleGlass(R"(
WXX
XXX
XXX
)");

constexpr Grid gogglePupil(R"(
#
#
)");

}  // namespace

Part makeScarf(Anchors& anchors, Color color) {
  const Stuff wool{.tones = tonesOf(color), .grain = 0.3};
  box(anchors.belt, wool, {0, -1, 0}, {13, 2, 9});
  const Part knot = anchors.belt.moved({.at = {4.6, 0, 4.6}});
  trim(knot, wool, {0, -1.3, 0}, {2.2, 2.6, 1.4});
  const Part tail = knot.jointed(motion::stream, {.roll = -0.2});
  box(tail, wool, {2.4, -0.9, 0.2}, {3.4, 1.8, 0.7});
  box(tail.jointed(motion::stream, {.at = {3.9, 0, 0.2}}, 0.2), wool, {1, -1.1, 0}, {2.2, 2.2, 0.6});
  return knot;
}

Part makeHorns(Anchors& anchors, Color color) {
  const Stuff horn{.tones = tonesOf(color), .grain = 0.3};
  for (const Part& side : anchors.crest.sides()) {
    box(side, horn, {7.2, -2.8, 1.2}, {3.6, 2.8, 2.8});
    box(side, horn, {8.8, -1.4, 1.2}, {2.4, 4, 2.4});
    box(side, horn, {8.3, 2.6, 1.2}, {1.4, 2.4, 1.4});
  }
  return anchors.crest;
}

Part makeCape(Anchors& anchors, Color color) {
  const Stuff velvet{tonesOf(color)};
  const Stuff hem{tonesOf(hue::gold)};
  const Part& back = anchors.back;
  const Part upper = back.jointed(motion::flutter, {.at = {0, 0, -0.4}, .pitch = 0.12});
  box(upper, velvet, {0, -4.4, 0}, {14, 4.4, 0.8});
  const Part lower = upper.jointed(motion::flutter, {.at = {0, -4.2, 0}, .pitch = 0.1}, 0.2);
  box(lower, velvet, {0, -3.6, 0}, {16, 3.6, 0.8});
  box(lower, hem, {0, -4.6, 0}, {16.4, 1, 1});
  for (const Part& side : back.sides()) {
    const Part collar = side.moved({.at = {0, 0, -0.6}, .yaw = -0.12, .pitch = -0.45});
    box(collar, velvet, {2.5, 0, 0}, {5, 2.6, 0.8});
    box(collar, velvet, {6, 0, 0}, {2, 3.8, 0.8});
    box(collar, velvet, {7.8, 1.6, 0}, {1.6, 3.4, 0.8});
    const Part flap = side.jointed(motion::flutter, {.at = {6.4, 0, 1}, .yaw = -0.5, .roll = 0.22}, 0.1);
    box(flap, velvet, {0.3, -7.6, 0}, {3, 7.6, 0.8});
    trim(flap, hem, {0.3, -8.6, 0}, {3.2, 1, 1});
  }
  return back;
}

Part makeCrown(Anchors& anchors, Color color) {
  const Stuff gold{.tones = tonesOf(color), .glow = 0.4, .grain = 0.3};
  const Part& crest = anchors.crest;
  for (const Part& side : crest.sides()) {
    box(side, gold, {3.7, 0, 0}, {1, 1.6, 5});
    for (const float along : {-3.0F, 3.0F}) box(side, gold, {3.6, 1.6, along}, {1.2, 1.6, 1});
  }
  for (const float along : {-3.0F, 3.0F}) {
    box(crest, gold, {0, 0, along}, {8.4, 1.6, 1});
    box(crest, gold, {0, 1.6, along}, {1.6, 2.2, 1});
  }
  trim(crest, {tonesOf(hue::velvet)}, {}, {6.4, 0.8, 5});
  box(crest, {tonesOf(hue::ruby), 0.7, 0}, {0, 0.5, 3.5}, {1.4, 1.4, 0.6});
  return crest;
}

Part makeHelmet(Anchors& anchors, Color color) {
  const Stuff shell{.tones = tonesOf(color), .grain = 0.2};
  const Part helmet = anchors.crest;
  box(helmet, shell, {0, -1, 0.3}, {13.6, 1, 10});
  box(helmet, shell, {}, {11, 2.2, 7.6});
  box(helmet, shell, {0, 2.2, 0}, {8, 1.2, 6});
  box(helmet, {tonesOf(hue::gold)}, {0, 0, 4}, {3.6, 3.2, 1.4});
  box(helmet, glowing(hue::lamp), {0, 0.5, 4.7}, {2.4, 2.2, 0.6});
  anchors.crest = helmet.moved({.at = {0, 3.4, 0}, .size = glm::vec3{0.8}});
  anchors.saddle = anchors.saddle.moved({.at = {0, 2, 0}});
  return helmet;
}

Part makeGoggles(Anchors& anchors, Color color) {
  for (const Part& side : anchors.eyes.sides()) {
    box(side, {.tones = tonesOf(color), .glow = 0.3}, {2.8, -2.4, 0.2}, {5.2, 4.8, 2});
    const Part glass = side.moved({.at = {2.8, 0, 1.2}, .size = glm::vec3{1.15}});
    print(glass, goggleGlass, {.accent = {plain(hue::glass), 0.6, 0}});
    print(glass.jointed(motion::blink, {.at = {-0.3, -0.2, 0.06}}), gogglePupil, {});
    trim(side, {tonesOf(hue::iron)}, {5.5, -0.8, -3.4}, {1.4, 1.6, 6});
  }
  return anchors.eyes;
}

}  // namespace recre::gardiens::voxel::cast
