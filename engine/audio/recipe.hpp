// A sound effect is a recipe: layers that start together, each played with one tool. A toolkit gives
// the tools their sound, so one recipe has as many voices as there are toolkits.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/audio/reverb.hpp"
#include "engine/audio/voice.hpp"

namespace recre::audio {

// The first three die away over the layer's length. The others are instruments, held for that long.
enum class Tool { Beep, Noise, Drum, Mallet, Bell, Horn, Drone };
inline constexpr std::array<std::string_view, 7> toolNames = {"bip",    "bruit",  "boum",   "note",
                                                              "cloche", "cuivre", "bourdon"};

struct Toolkit {
  std::array<Instrument, toolNames.size()> tools;
  Room room;
  double send = 0;
};

struct RecipeLayer {
  Tool tool = Tool::Beep;
  std::vector<double> hertz = {440};  // Several are played in turn.
  double stepSeconds = 0;             // From one to the next; 0 makes them a chord.
  double seconds = 0.1;
  double delaySeconds = 0;
  double attackSeconds = 0;
  double gain = 1;
  double pan = 0;
  double glide = 1;
  std::optional<Sweep> sweep;
  std::optional<Vibrato> vibrato;
};

using Recipe = std::span<const RecipeLayer>;

// Until its last note is let go.
double lengthOf(Recipe recipe);

Stereo renderRecipe(Recipe recipe, const Toolkit& toolkit);

// The end of a recipe whose notes are held, as `seconds` that can be played in a loop. The recipe
// must last at least half as long again.
Stereo renderRecipeLoop(Recipe recipe, const Toolkit& toolkit, double seconds);

}  // namespace recre::audio
