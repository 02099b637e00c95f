// The looks of a game's characters by kind, with what effects need to know of their pictures.
#pragma once

#include "games/gardiens/view/acting/casting.hpp"
#include "games/gardiens/view/pixel/cast/figure.hpp"

namespace recre::gardiens::pixel {

inline constexpr int flightPixels = 11;

// Lengths are pixels from its feet.
struct Role : Persona {
  Spot muzzle{};
  int crest = 0;   // The height of its head.
  int height = 0;  // With all it wears.
  int width = 0;
  int hover = 0;  // A flyer's height above the ground.

  [[nodiscard]] double chest() const { return hover + crest / 2.0; }
};

Role roleOf(const Persona& persona);

Sprite spriteOf(Stage& stage, const Role& role, Posture posture);

// A glowing rim round that sprite, white for a tint to colour.
Sprite auraOf(Stage& stage, const Role& role, Posture posture);

using Troupe = Casting<Role>;

}  // namespace recre::gardiens::pixel
