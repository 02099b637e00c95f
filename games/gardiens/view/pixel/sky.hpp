// One ambiance of the pixel style (docs/gardiens/art.md).
#pragma once

#include "games/gardiens/view/skies.hpp"

namespace recre::gardiens::pixel {

// A number is a share, from 0 to 1, unless it says otherwise.
struct Sky {
  Color sunlight;  // Multiplies all that is not lit otherwise.
  Color shadow;    // Multiplies again, in the shade.
  Color veil;      // Added to the dark tones.
  Color haze;      // Of mist and sun rays.
  Color shallows;
  Color depths;
  double brightness = 1;  // A factor.
  double saturation = 1;  // A factor.
  double shadowX = 0;     // Where a point's shadow falls, for each pixel of its height.
  double shadowY = 0;
  double lights = 0;  // How much the game's lights show.
  double wind = 0;
  double clouds = 0;
  double mist = 0;
  double rays = 0;
  double vignette = 0;
  double birds = 0;
  double butterflies = 0;
  double leaves = 0;
  double fireflies = 0;

  static const SkyFields<Sky>& fields();
};

}  // namespace recre::gardiens::pixel
