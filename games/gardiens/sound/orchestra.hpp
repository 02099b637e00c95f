// What an era sounds like: its arrangement of each score, and the tools of its effects.
#pragma once

#include <array>
#include <string_view>

#include "engine/audio/recipe.hpp"
#include "engine/audio/score.hpp"
#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"
#include "games/gardiens/rules/game.hpp"

namespace recre::gardiens::sound {

// The first two share the main theme. The last two are jingles, which play once.
enum class Mood { Calm, Wave, Boss, Victory, Defeat };
inline constexpr std::array<std::string_view, 5> moodNames = {"calm", "wave", "boss", "victory", "defeat"};

inline bool isJingle(Mood mood) { return mood >= Mood::Victory; }

Mood moodOf(const Game& game);

inline constexpr std::array<std::string_view, 5> musicLayerNames = {"melodie", "accords", "basse", "batterie",
                                                                    "menace"};

// A theme takes this long to make way for a jingle.
inline constexpr double themeFadeSeconds = 0.25;

struct Music {
  audio::Piece piece;
  std::array<double, musicLayerNames.size()> levels{};  // As heard at the options' default volume.
};

struct Orchestra {
  std::array<Music, moodNames.size()> music;
  audio::Toolkit toolkit;

  [[nodiscard]] const Music& operator[](Mood mood) const { return music[indexOf(mood)]; }
};

using Orchestras = std::array<Orchestra, eraNames.size()>;

// Reads sound/music.json, and sound/ERA.json for each era.
Loaded<Orchestras> loadOrchestras(const DataFolder& folder);

// A jingle down to silence, or `passes` of a theme as a loop.
audio::Stereo renderMusic(const Orchestra& orchestra, Mood mood, size_t passes = 1);

}  // namespace recre::gardiens::sound
