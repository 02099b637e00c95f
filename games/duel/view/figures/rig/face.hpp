// Faces are painted on the last shape, in the head's coordinates. Each is given by its +X half.
#pragma once

#include "games/duel/view/figures/rig/doll.hpp"

namespace recre::duel::sculpt {

struct Eyes {
  uint32_t iris = 0x5a3a22;
  Flat at{9, 0};
  Flat size{5.4, 6.6};
  float lid = 0;    // The share of it that the upper lid hides.
  float slant = 0;  // Of lid and brow: above 0 is fierce, below is meek. About 0.4 at most.
  uint32_t brow = 0;
  float browWidth = 2.2;
  bool hasLashes = false;
  bool glows = false;  // All of one colour, with no white.
};

enum class Lips : uint8_t { None, Smile, Grin, Frown, Pout, Fangs };

struct Mouth {
  Lips lips = Lips::Smile;
  float y = -10.5;
  float width = 5;
  uint32_t color = 0x5a2230;
};

struct Face {
  Coat skin{};
  Point skull{22, 20, 20};
  Eyes eyes{};
  Mouth mouth{};
  uint32_t cheeks = 0;
  float nose = 2.6;
  bool hasEars = false;
};

void paintEyes(Doll& doll, const Eyes& eyes);
void paintMouth(Doll& doll, const Mouth& mouth);

// A whole bare head.
void sculptFace(Doll& doll, const Face& face);

}  // namespace recre::duel::sculpt
