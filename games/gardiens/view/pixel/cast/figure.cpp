#include "games/gardiens/view/pixel/cast/figure.hpp"

#include <array>

#include "games/gardiens/view/pixel/cast/parts.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr double largeSize = 1.4;

// In the order of `Body` and of `Gear`.
constexpr std::array bodyPainters = {paintGuardian, paintJelly,  paintRodent, paintGolem,
                                     paintBat,      paintTurtle, paintMole,   paintDragon};
constexpr std::array gearPainters = {paintFlame,  paintCrystals, paintScarf,    paintHorns,    paintMortar,
                                     paintCape,   paintCrown,    paintAntennas, paintWindmill, paintYoung,
                                     paintHelmet, paintPickaxe,  paintPrism,    paintGoggles};
static_assert(bodyPainters.size() == bodyNames.size() && gearPainters.size() == gearNames.size());

Color greyed(Color color) {
  const auto grey = static_cast<uint8_t>((3 * color.r + 6 * color.g + color.b) / 12);
  return mix(color, {grey, grey, static_cast<uint8_t>(grey + 14), color.a}, 0.85);
}

// Only a crown keeps its colour.
Look drained(Look look) {
  for (Color* color : {&look.light, &look.skin, &look.dark}) *color = greyed(*color);
  for (Accessory& accessory : look.accessories) {
    if (accessory.gear != Gear::Crown) accessory.color = greyed(accessory.color);
  }
  return look;
}

}  // namespace

bool isLarge(const Look& look) {
  const bool hasLargeDrawing =
      look.body == Body::Guardian || look.body == Body::Jelly || look.body == Body::Golem;
  return look.body == Body::Dragon || (hasLargeDrawing && look.size >= largeSize);
}

int hopHeight(const Look& look, int frame) {
  constexpr std::array<int, loopFrames> hop = {0, 0, 1, 4, 5, 5, 3, 0};
  return look.body == Body::Jelly ? hop[frame] / (isLarge(look) ? 2 : 1) : 0;
}

Figure paintFigure(const Look& look, Posture posture) {
  const Look shown = posture.action == Action::Fallen ? drained(look) : look;
  Canvas canvas;
  const Sitting sitting = {canvas, shown, posture};
  Anchors anchors = bodyPainters[indexOf(look.body)](sitting);
  const Spot crest = anchors.top.centre;
  // What it wore on its head has rolled to the ground.
  if (posture.action == Action::Fallen) anchors.top.centre = {anchors.back.right().x + 8, 2};
  // A cape is behind all else that is carried, wherever it comes in the list.
  for (const bool capes : {false, true}) {
    for (const Accessory& accessory : shown.accessories) {
      if ((accessory.gear == Gear::Cape) != capes) continue;
      gearPainters[indexOf(accessory.gear)](sitting, accessory.color, anchors);
    }
  }
  return {canvas.finish(), anchors.muzzle, crest};
}

}  // namespace recre::gardiens::pixel
