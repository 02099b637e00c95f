#pragma once

#include <filesystem>
#include <vector>

namespace recre::server {

// Copies each database of `dataFolder` as it is at one instant, even while a server writes to it.
// `destination` becomes a data folder itself. Returns what it wrote; throws StoreError.
// `folders`, which are inside `dataFolder`, are copied too, with all that they hold.
// A file or a folder already there is replaced only once its new copy is whole.
std::vector<std::filesystem::path> backUp(const std::filesystem::path& dataFolder,
                                          const std::filesystem::path& destination,
                                          const std::vector<std::filesystem::path>& folders = {});

}  // namespace recre::server
