// What several figures wear or carry.
#pragma once

#include "games/duel/view/figures/rig/doll.hpp"

namespace recre::duel::sculpt {

inline constexpr Coat fair = skin(0xf0b48e, 0xffd9b8);
inline constexpr Coat tanned = skin(0xd08a58, 0xeeb27c);
inline constexpr Coat dusky = skin(0x9a5c3a, 0xc48452);
inline constexpr Coat snowy = hair(0xc5c8e0, 0xffffff);

// In the side's colour, knotted at the back. `radii` are the body's at that height.
void sash(Doll& d, Point at, Flat radii);

// A short cape in the side's colour, that hangs from the neck.
void mantle(Doll& d, Point neck, float radius, float drop);

// Covers the top and the back of a head of the usual size.
void hairCap(Doll& d, Coat coat);

void staff(Doll& d, Coat coat, float below, float above);

// A flickering one, standing on `at`. It hangs on the current bone.
void flame(Doll& d, Coat coat, Point at, float radius);

// With its eyes and its mouth. The next shapes follow the head.
void skull(Doll& d, uint32_t gaze, Point radii);

// Within a `place`, from the middle of a small head that has no bone of its own.
void serpentHead(Doll& d, Coat scales);

}  // namespace recre::duel::sculpt
