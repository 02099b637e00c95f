// A game's effects, each composed from voices that they all share: data/sound/effects.json.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/audio/gate.hpp"
#include "engine/audio/recipe.hpp"
#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"

namespace recre::audio {

// A raw material: a whoosh, a crackle, a chime.
struct SharedVoice {
  std::string id;
  Toolkit toolkit;  // The book's, but for the tools that the voice brings. It has no room.
  std::vector<RecipeLayer> recipe;
};

// One use of a voice. Each is first brought to the same loudness, so gains compare.
struct Ingredient {
  size_t voice = 0;
  double semitones = 0;  // Moves its filters too.
  double stretch = 1;    // Of all its times.
  double delaySeconds = 0;
  double gain = 1;
  double pan = 0;

  int times = 1;
  double stepSeconds = 0.1;
  double climbSemitones = 0;  // From the first time to the last.
  double lastGain = 1;        // Likewise.
  double disorder = 0;  // 1: each time comes anywhere in its step and on any side, softer by up to half.
  double straySemitones = 0;  // Each time is up to this far off.

  bool operator==(const Ingredient&) const = default;
};

struct ComposedEffect {
  std::string id;
  std::vector<Ingredient> ingredients;
  double loudness = -24;   // In LUFS, of its loudest moment or of a whole loop. Rendering brings it there.
  double send = 0;         // The gain into the room.
  double loopSeconds = 0;  // Above 0, what outlasts this is heard under the start.
  PlayLimit limit;
  double variation = 0;  // Each play is up to this share faster or slower.
};

struct EffectBook {
  Room room;
  std::vector<SharedVoice> voices;
  std::vector<ComposedEffect> effects;

  // Null when there is none.
  [[nodiscard]] const ComposedEffect* find(std::string_view id) const;
};

inline constexpr std::string_view effectBookFile = "sound/effects.json";

Loaded<EffectBook> loadEffectBook(const DataFolder& folder);

// Until its last note is let go.
double lengthOf(const EffectBook& book, const ComposedEffect& effect);

// An effect always gives the same samples.
Stereo renderEffect(const EffectBook& book, const ComposedEffect& effect);

}  // namespace recre::audio
