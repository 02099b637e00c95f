// Recordings as files. One holds its own level and numbers, so it outlives changes to either.
#pragma once

#include <string>

#include "engine/core/field.hpp"
#include "games/gardiens/formats/content.hpp"
#include "games/gardiens/rules/recording.hpp"

namespace recre::gardiens {

inline constexpr int recordingFormat = 1;

struct RecordingFile {
  Scenario scenario;
  Recording recording;
};

std::string writeRecording(const Scenario& scenario, const Recording& recording);
Loaded<RecordingFile> readRecording(const DataFile& file);

// A decision is a list: its name, then its arguments, as in ["construire", 3, "givrine"] or
// ["lancerMeteore", 8.21, 11.4]. A recording puts the step first, so there the name is at `first` 1.
void describeDecision(Field list, Decision& out, const Numbers& numbers, size_t first = 0);

}  // namespace recre::gardiens
