// A character in one posture, painted from its look. It faces right.
#pragma once

#include "games/gardiens/view/acting/action.hpp"
#include "games/gardiens/view/look.hpp"
#include "games/gardiens/view/pixel/cast/canvas.hpp"

namespace recre::gardiens::pixel {

// Every action is a loop of this many frames.
inline constexpr int loopFrames = 8;

struct Posture {
  Action action = Action::Idle;
  int frame = 0;
  bool blinks = false;
};

struct Figure {
  Picture picture;
  Spot muzzle{};  // Where its shots or its breath start.
  Spot crest{};   // The top of its head, under any hat.
};

Figure paintFigure(const Look& look, Posture posture);

// How many pixels off the ground it is on this frame of Action::Move.
int hopHeight(const Look& look, int frame);

// Whether the look takes its body's large drawing. Pixels are never scaled.
bool isLarge(const Look& look);

}  // namespace recre::gardiens::pixel
