#pragma once

#include <filesystem>
#include <string>

namespace recre::server {

// The Content-Type of a file, by its extension in any case. An unknown one is plain bytes.
std::string mediaTypeOf(const std::filesystem::path& file);

}  // namespace recre::server
