// Reading and writing files on the host. Native only.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "engine/core/data_file.hpp"

namespace recre::platform {

std::filesystem::path pathFromUtf8(std::string_view text);
std::string toUtf8(const std::filesystem::path& path);

// Stops after 4 MiB, which is past every reader's limit, so an endless file is refused quickly.
DataFile readFile(const std::filesystem::path& path);

DataFolder openFolder(std::filesystem::path folder);

// Returns the system's reason on failure, and then leaves an existing file as it was.
[[nodiscard]] std::error_code writeFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace recre::platform
