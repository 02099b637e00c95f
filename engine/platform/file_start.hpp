// The one read from the disk that users' files go through. Each system has its own.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace recre::platform {

// At most `mostBytes`, or nothing if it cannot be read. A named pipe that nobody writes to is empty.
std::optional<std::string> readStart(const std::filesystem::path& path, size_t mostBytes);

}  // namespace recre::platform
