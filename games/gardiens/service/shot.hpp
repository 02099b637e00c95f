// `recre gardiens shot`: a picture of a level, from the page's own renderer.
#pragma once

#include <optional>
#include <string>

#include "games/gardiens/service/workbench.hpp"

namespace recre::gardiens {

struct ShotOptions {
  std::string level;
  std::optional<Era> style;          // By default the level's own, or pixel art until that exists.
  std::optional<Ambiance> ambiance;  // By default the level's own.
  std::optional<int> wave;           // 0 is the level before any play. By default a late one.
  std::string size = "1280x720";
  std::string file;
};

int runShot(const Workbench& bench, const ShotOptions& options);

}  // namespace recre::gardiens
