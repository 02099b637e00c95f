// `recre gouter audio`
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "games/gouter/service/workbench/workbench.hpp"

namespace recre::gouter {

enum class MusicSample { Calm, Round };
inline constexpr std::array<std::string_view, 2> musicSampleNames = {"calm", "round"};

// One of the first three is set.
struct AudioOptions {
  std::optional<MusicSample> music;
  std::string effect;
  std::optional<std::string> brawl;  // A map.
  int seconds = 45;
  uint32_t seed = 1;
  std::string file;
  std::string spectrogramFile;
};

int runAudio(const Workbench& bench, const AudioOptions& options);

}  // namespace recre::gouter
