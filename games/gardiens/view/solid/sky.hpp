// One ambiance of a 3D style (docs/gardiens/art.md).
#pragma once

#include "games/gardiens/view/skies.hpp"

namespace recre::gardiens::solid {

// A number is a share, from 0 to 1, unless it says otherwise.
struct Sky {
  Color sunlight;
  Color skylight;  // All that lights the shade.
  Color bounce;    // From the ground.
  Color rim;
  Color haze;
  Color shallows;
  Color depths;
  Color lift;              // Added to the dark tones.
  Color gain;              // Multiplies the light ones.
  double sunStrength = 1;  // A factor.
  double sunBearing = 0;   // Degrees from the south, by the east.
  double sunHeight = 45;   // Degrees above the horizon.
  double exposure = 1;     // A factor, like the next two.
  double saturation = 1;
  double contrast = 1;
  double lights = 0;  // How much the game's lights show.
  double wind = 0;
  double clouds = 0;
  double mist = 0;
  double bloom = 0;
  double rays = 0;
  double vignette = 0;
  double birds = 0;
  double butterflies = 0;
  double leaves = 0;
  double fireflies = 0;

  static const SkyFields<Sky>& fields();
};

}  // namespace recre::gardiens::solid
