// Bodies and accessories meet only through anchors, so any accessory fits any body.
#pragma once

#include "games/gardiens/view/pixel/cast/figure.hpp"

namespace recre::gardiens::pixel {

// A level stretch of the body.
struct Span {
  Spot centre{};
  int halfWidth = 0;

  [[nodiscard]] Spot left() const { return centre - Spot{halfWidth, 0}; }
  [[nodiscard]] Spot right() const { return centre + Spot{halfWidth, 0}; }
};

struct Anchors {
  Span top;     // Of the head. A helmet raises it for what comes after.
  Span eyes;    // From the middle of one to the middle of the other; no width in profile.
  Span neck;    // The bottom of a scarf.
  Span back;    // Where a cape hangs from.
  int hem = 0;  // How low a cape falls.
  Spot muzzle{};
  Spot load = back.centre;  // Where what it carries rests.
  Coat loadCoat = Coat::Behind;
};

// What a part is painted with and for.
struct Sitting {
  Canvas& canvas;
  const Look& look;
  Posture posture;

  [[nodiscard]] bool does(Action action) const { return posture.action == action; }
  [[nodiscard]] bool isDazed() const { return does(Action::Stunned) || does(Action::Fallen); }
  [[nodiscard]] Brush eyeBrush() const { return {.eyesShut = posture.blinks || isDazed()}; }
  // 1 during the half of a loop when a resting body sinks, else 0.
  [[nodiscard]] int breath() const { return posture.frame / (loopFrames / 2); }
  // Which of the four steps of its gait it is on; always 0 at rest.
  [[nodiscard]] int stride() const { return does(Action::Move) ? posture.frame / 2 : 0; }
};

Anchors paintGuardian(const Sitting& sitting);
Anchors paintJelly(const Sitting& sitting);
Anchors paintRodent(const Sitting& sitting);
Anchors paintGolem(const Sitting& sitting);
Anchors paintBat(const Sitting& sitting);
Anchors paintTurtle(const Sitting& sitting);
Anchors paintMole(const Sitting& sitting);
Anchors paintDragon(const Sitting& sitting);

// A weapon moves the muzzle to its own tip.
void paintFlame(const Sitting& sitting, Color color, Anchors& anchors);
void paintCrystals(const Sitting& sitting, Color color, Anchors& anchors);
void paintMortar(const Sitting& sitting, Color color, Anchors& anchors);
void paintAntennas(const Sitting& sitting, Color color, Anchors& anchors);
void paintWindmill(const Sitting& sitting, Color color, Anchors& anchors);
void paintPickaxe(const Sitting& sitting, Color color, Anchors& anchors);
void paintPrism(const Sitting& sitting, Color color, Anchors& anchors);

void paintScarf(const Sitting& sitting, Color color, Anchors& anchors);
void paintHorns(const Sitting& sitting, Color color, Anchors& anchors);
void paintCape(const Sitting& sitting, Color color, Anchors& anchors);
void paintCrown(const Sitting& sitting, Color color, Anchors& anchors);
void paintYoung(const Sitting& sitting, Color color, Anchors& anchors);
void paintHelmet(const Sitting& sitting, Color color, Anchors& anchors);
void paintGoggles(const Sitting& sitting, Color color, Anchors& anchors);

}  // namespace recre::gardiens::pixel
