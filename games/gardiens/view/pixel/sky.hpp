// The four times of day, as read from ambiances.json (docs/gardiens/art.md).
#pragma once

#include <array>

#include "engine/core/color.hpp"
#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"
#include "games/gardiens/rules/level.hpp"

namespace recre::gardiens {

// One ambiance of the pixel style. A number is a share, from 0 to 1, unless it says otherwise.
struct PixelSky {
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
};

// `share` goes from 0 (all `from`) to 1 (all `to`).
PixelSky mix(const PixelSky& from, const PixelSky& to, double share);

struct Ambiances {
  std::array<PixelSky, ambianceNames.size()> pixel;  // By `Ambiance`.
};

Loaded<Ambiances> loadAmbiances(const DataFile& file);

}  // namespace recre::gardiens
