// Files under the names that people and their systems give them.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/problem.hpp"

namespace recre::platform {

// Folded, and without the ending that gets added where endings are hidden: "Map.JSON.txt" gives "map.json",
// and "terrain.png.png" gives "terrain.png".
std::string plainFileName(std::string_view name);

// Sorted. Hidden files are left out.
std::vector<std::string> fileNamesIn(const std::filesystem::path& folder);

// `path` has forward slashes. Each part is matched exactly, or else by its plain name. It may be missing.
std::filesystem::path findInAnyCase(const std::filesystem::path& folder, std::string_view path);

// What the disk can add to a reader's "unreadable": a folder, no such file, or a name close to it.
Problem whyUnreadable(Problem problem);

}  // namespace recre::platform
