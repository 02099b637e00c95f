// A game as text, for the browser's storage and `--record`. See docs/camping/rules.md.
#pragma once

#include <string>

#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"
#include "games/camping/rules/recording.hpp"

namespace recre::camping {

std::string writeRecording(const RecordedGame& recorded);

// Plays it again, and refuses it if a move is illegal or the last state is not the one recorded.
Loaded<RecordedGame> readRecording(const DataFile& file);

}  // namespace recre::camping
