// Reads the game's data.
#pragma once

#include <string>
#include <vector>

#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"
#include "games/gouter/rules/content.hpp"

namespace recre::gouter {

// The paths that `loadContent` asks for.
std::vector<std::string> contentFiles();

Loaded<Content> loadContent(const DataFolder& folder);

}  // namespace recre::gouter
