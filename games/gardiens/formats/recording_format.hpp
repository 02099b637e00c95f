// Recordings as files. One holds its own level and numbers, so it outlives changes to either.
#pragma once

#include <string>

#include "engine/core/field.hpp"
#include "games/gardiens/formats/content.hpp"
#include "games/gardiens/rules/recording.hpp"

namespace recre::gardiens {

// Format 2 adds "marches". A file without them is still written as format 1.
inline constexpr int recordingFormat = 2;

// What a page and a server write beside a game. None of it changes how the game plays, and its
// texts are a stranger's.
struct RecordingLabel {
  std::string id;
  std::string date;
  std::string nickname;
  std::string browser;
  std::string uploadKey;
  bool isTrial = false;
  bool isPrivate = false;
};

struct RecordingFile {
  Scenario scenario;
  Recording recording;
  RecordingLabel label;
  int rules = rulesVersion;  // As the file says. Its setup never has a newer version than this program.
};

// What to do with a game of rules that this program does not have yet.
enum class NewerRules { Refuse, TryWithAdvice };

std::string writeRecording(const Scenario& scenario, const Recording& recording);
Loaded<RecordingFile> readRecording(const DataFile& file, NewerRules newerRules = NewerRules::Refuse);

// A file like numbers.json, as understood.
Loaded<std::string> readNumbersText(const DataFile& file);

// The same level and decisions under other numbers, which must still have every character and blessing
// that they name. The checks stay those of the real game. Problems are put down to the file `name`.
Loaded<RecordingFile> withNumbers(const RecordingFile& original, const std::string& name,
                                  const std::string& numbersJson);

// A decision is a list: its name, then its arguments, as in ["construire", 3, "givrine"] or
// ["lancerMeteore", 8.21, 11.4]. A recording puts the step first, so there the name is at `first` 1.
void describeDecision(Field list, Decision& out, const Numbers& numbers, size_t first = 0);

}  // namespace recre::gardiens
