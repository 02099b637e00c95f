// The birthday tune, and how it hurries: data/sound/music.json.
#pragma once

#include <array>
#include <string_view>

#include "engine/audio/score.hpp"
#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"

namespace recre::gouter::sound {

inline constexpr std::array<std::string_view, 5> musicLayerIds = {"melodie", "accords", "basse", "batterie",
                                                                  "panique"};

struct Mood {
  double beatsPerMinute = 120;
  std::array<double, musicLayerIds.size()> levels{};
};

struct Music {
  audio::Piece piece;
  Mood calm;
  Mood start;  // Of a round, which goes from this one to the next.
  Mood panic;
};

// How hurried the music is: calm, or one of the steps of a round. Each change has the coming bars rendered
// again, hence steps.
using Haste = int;
inline constexpr Haste calm = 0;
inline constexpr Haste utmostHaste = 32;

Haste hasteOf(double urgency);

struct Performance {
  audio::Piece piece;
  std::array<double, musicLayerIds.size()> levels{};
};

Performance performanceOf(const Music& music, Haste haste);

inline constexpr std::string_view musicFile = "sound/music.json";

Loaded<Music> loadMusic(const DataFolder& folder);

}  // namespace recre::gouter::sound
