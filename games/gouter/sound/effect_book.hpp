// The recipes of the sound effects, and the rules by which they are played: data/sound/effects.json.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/audio/gate.hpp"
#include "engine/audio/recipe.hpp"
#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"

namespace recre::gouter::sound {

// The effects that no event stands for.
inline constexpr auto interfaceEffectIds = std::to_array<std::string_view>(
    {"click", "ready", "refuse", "arrive", "depart", "countdown", "go", "round-end", "trophies"});

enum class Reach {
  Place,       // Panned, and softer from afar.
  Everywhere,  // As it is written, however many others are sounding.
  Own,         // Only on the screen of the player whom it concerns.
};

struct Effect {
  std::string id;         // An event's, alone or with a material's sound or a character: "dig:crisp".
  double loudness = -26;  // Of its loudest moment, in LUFS. Rendering brings each variant to it.
  size_t firstClip = 0;   // Its variants follow one another in the book's clips.
  size_t variants = 0;
  audio::PlayLimit limit;
  double variation = 0;  // Each play is up to this share faster or slower.
  double weight = 0;     // Octaves from the weakest event down to the strongest.
  Reach reach = Reach::Place;
  bool drawsCry = false;  // Its character's cry comes with it.
};

struct Clip {
  size_t effect = 0;
  std::vector<audio::RecipeLayer> recipe;
};

// How a brawl is heard from one place in it.
struct Hearing {
  double panWidth = 0.7;  // The pan at `farPixels` to one side.
  double farPixels = 900;
  double farGain = 0.4;
  double weakGain = 0.6;     // Of an event with no strength.
  int voices = 12;           // At once.
  double crowdedGain = 0.6;  // Of the last voice to fit.
};

struct EffectBook {
  std::vector<Effect> effects;
  std::vector<Clip> clips;
  Hearing hearing;
  audio::Toolkit toolkit;

  [[nodiscard]] std::optional<size_t> find(std::string_view id) const;
  [[nodiscard]] std::optional<size_t> find(std::string_view id, std::string_view kind) const;
};

inline constexpr std::string_view effectsFile = "sound/effects.json";

// A book that loads has an effect for each event, for each of `interfaceEffectIds`, and a cry.
Loaded<EffectBook> loadEffectBook(const DataFolder& folder);

audio::Stereo renderClip(const EffectBook& book, size_t clip);

}  // namespace recre::gouter::sound
