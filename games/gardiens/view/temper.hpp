// The face that a guardian wears at rest, in every era.
#pragma once

#include "games/gardiens/view/look.hpp"

namespace recre::gardiens {

enum class Temper { Smiling, Gentle, Gruff, Grinning, Whistling };

// It follows from its weapon.
inline Temper temperOf(const Look& look) {
  const Accessory* weapon = weaponOf(look);
  if (weapon == nullptr) return Temper::Smiling;
  switch (weapon->gear) {
    case Gear::Crystals:
    case Gear::Prism: return Temper::Gentle;
    case Gear::Mortar: return Temper::Gruff;
    case Gear::Antennas: return Temper::Grinning;
    case Gear::Windmill: return Temper::Whistling;
    default: return Temper::Smiling;
  }
}

}  // namespace recre::gardiens
