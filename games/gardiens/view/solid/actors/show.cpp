#include "games/gardiens/view/solid/actors/show.hpp"

namespace recre::gardiens::solid::actors {

double walkingYawOf(const Show& show, Vec2 heading) {
  const double turn = turnFromEye(show, heading);
  return show.eyeYaw + turn - 0.72 * std::sin(turn);
}

Place muzzleOf(const Show& show, const Persona& persona, const Attitude& attitude) {
  return glm::vec3{attitude.matrix() * glm::vec4{show.troupe.figureOf(persona).muzzle, 1}};
}

Place muzzleOf(const Show& show, const GuardianSeen& guardian, Vec2 target) {
  const Place feet = feetOn(show, guardian.pedestal);
  const double turn = std::clamp(turnFromEye(show, target - groundOf(feet)), -widestTurn, widestTurn);
  return muzzleOf(show, show.troupe.of(guardian), {.at = feet, .yaw = show.eyeYaw + turn});
}

double chestOf(const Show& show, MonsterKind kind) {
  const Persona& persona = show.troupe.of(kind);
  return (persona.flies ? hoverCells : 0) + 0.55 * show.troupe.figureOf(persona).crest;
}

void putShade(const Show& show, Place ground, double radius, double height) {
  if (show.frame.hidden.shadows) return;
  show.kit.circle({.centre = ground, .radius = radius / (1 + 0.15 * height), .color = rgb(0x201838, 72)});
}

void putFigure(const Show& show, const Persona& persona, Rendition rendition, const Stance& stance,
               Sitting& sitting, bool isHidden) {
  const Attitude& attitude = stance.attitude;
  const Figure& figure = show.troupe.figureOf(persona);
  // Long shadows reach into the picture from beyond it.
  if (!show.take.lens.sees(attitude.at, 2 * figure.height + figure.radius)) return;
  show.troupe.seat(persona, rendition.detail, stance, sitting);
  if (isHidden || attitude.size.y <= 0) return;
  const bool casts = rendition.castsShadow && !show.frame.hidden.shadows && !stance.isGhost;
  show.troupe.put(show.take.scene, sitting, stance, casts);
}

}  // namespace recre::gardiens::solid::actors
