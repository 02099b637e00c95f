// Works out the notes that a part plays in a bar.
#pragma once

#include <vector>

#include "engine/audio/score.hpp"

namespace recre::audio {

struct TimedNote {
  double startSeconds = 0;  // From the bar line.
  Note note;
};

// `bar` counts on through the repeats, and always gives the same notes.
std::vector<TimedNote> notesOf(const Piece& piece, size_t part, size_t bar);

}  // namespace recre::audio
