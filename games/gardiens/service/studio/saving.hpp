// Writes one file into a studio, once the game's readers have agreed to it.
#pragma once

#include <optional>
#include <string>

#include "games/gardiens/service/studio/studio_folder.hpp"

namespace recre::gardiens::studio {

struct Save {
  std::string path;  // In the data folder.
  std::string text;
  std::optional<int>
      world;  // For a level, as `placeInWorld` takes it. Without it, the level stays where it is.
  bool mayReplaceLevel = false;
};

// Gives the files written. It refuses what is broken or would break another file, and then writes nothing.
Loaded<Files> saveInto(const StudioFolder& folder, const Save& save);

}  // namespace recre::gardiens::studio
