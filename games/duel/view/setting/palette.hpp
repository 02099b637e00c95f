// The colours and the light of each style, from styles.json. Free of GL.
#pragma once

#include <array>

#include "engine/core/color.hpp"
#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"
#include "games/duel/view/kit/look.hpp"

namespace recre::duel {

struct Lamplight {
  Color color;
  double strength = 1;
};

// Each pair of colours goes from the darker to the lighter.
using Tones = std::array<Color, 2>;

struct Palette {
  Lamplight moon;
  Lamplight sky;
  Lamplight bounce;  // From the ground.
  Lamplight fill;    // From behind the viewer.
  Lamplight torch;
  double exposure = 1;
  double bloom = 0;
  double blur = 0;
  double saturation = 1;
  double vignette = 0;

  Tones cells;
  Tones frame;
  Color trim;
  Tones moss;
  Color earth;
  Tones rock;
  Tones bark;
  Tones leaves;
  Tones firs;
  Tones roofs;
  Color walls;
  Color window;

  Tones night;  // Overhead, then on the horizon.
  Color mountains;
  Color woods;
  Color haze;
};

using Palettes = std::array<Palette, styleIds.size()>;

Loaded<Palettes> readPalettes(const DataFolder& folder);

}  // namespace recre::duel
