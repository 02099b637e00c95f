// `recre gardiens readability`: whether every model stands out from the ground.
#pragma once

#include <optional>
#include <string>

#include "games/gardiens/service/workbench.hpp"

namespace recre::gardiens {

struct ReadabilityOptions {
  std::string level;         // By default the first of each style's world.
  std::optional<Era> style;  // By default all three.
  bool json = false;
};

int runReadability(const Workbench& bench, const ReadabilityOptions& options);

}  // namespace recre::gardiens
