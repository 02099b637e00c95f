// `recre gardiens audio` writes a sound to a file; `sound-report` holds them all to their targets.
#pragma once

#include <optional>
#include <string>

#include "games/gardiens/service/workbench.hpp"
#include "games/gardiens/sound/orchestra.hpp"

namespace recre::gardiens::sound {

struct AudioOptions {
  std::optional<Era> era;  // By default pixel, or a situation's own.
  std::optional<Mood> music;
  std::optional<size_t> situation;
  std::string effect;
  int passes = 1;
  std::string file;
  std::string spectrogramFile;
};

int runAudio(const Workbench& bench, const AudioOptions& options);

struct SoundReportOptions {
  bool json = false;
};

int runSoundReport(const Workbench& bench, const SoundReportOptions& options);

}  // namespace recre::gardiens::sound
