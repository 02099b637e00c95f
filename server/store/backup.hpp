#pragma once

#include <filesystem>
#include <vector>

namespace recre::server {

// Copies each database of `dataFolder` as it is at one instant, even while a server writes to it.
// `destination` becomes a data folder itself. Returns the files written; throws StoreError.
// A file already there is replaced only once its new copy is whole.
std::vector<std::filesystem::path> backUp(const std::filesystem::path& dataFolder,
                                          const std::filesystem::path& destination);

}  // namespace recre::server
