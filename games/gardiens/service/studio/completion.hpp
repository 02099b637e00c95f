// A studio outlives the release that it was made with, whose successors have more characters and sounds.
#pragma once

#include <string>

#include "engine/core/data_file.hpp"

namespace recre::gardiens::studio {

// `own`, followed by the guardians, monsters, effects and textures that only the built-in file at `path` has.
// It comes back untouched when it lacks none, or is not JSON.
DataFile completed(DataFile own, const std::string& path, const DataFolder& builtIn);

}  // namespace recre::gardiens::studio
