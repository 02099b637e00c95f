// A game's pieces, and the moods in which they are played: data/sound/music.json.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "engine/audio/score.hpp"
#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"

namespace recre::audio {

inline constexpr std::array<std::string_view, 6> songLayerIds = {"melodie", "contrechant", "accords",
                                                                 "basse",   "batterie",    "tension"};

// Between two moods of one piece, the music carries on from the same bar.
struct SongMood {
  std::string id;
  Piece piece;  // At the mood's tempo.
  std::array<double, songLayerIds.size()> levels{};
};

struct SongBook {
  std::vector<SongMood> moods;

  // Null when there is none.
  [[nodiscard]] const SongMood* find(std::string_view id) const;
};

inline constexpr std::string_view songBookFile = "sound/music.json";

Loaded<SongBook> loadSongBook(const DataFolder& folder);

}  // namespace recre::audio
