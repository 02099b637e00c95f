#include "engine/platform/file_start.hpp"

#include <algorithm>
#include <array>
#include <fstream>

namespace recre::platform {

std::optional<std::string> readStart(const std::filesystem::path& path, size_t mostBytes) {
  std::ifstream stream(path, std::ios::binary);
  std::string bytes;
  std::array<char, 65536> block{};
  while (stream && bytes.size() < mostBytes) {
    stream.read(block.data(), static_cast<std::streamsize>(std::min(block.size(), mostBytes - bytes.size())));
    bytes.append(block.data(), static_cast<size_t>(stream.gcount()));
  }
  if (!stream.is_open() || stream.bad()) return std::nullopt;
  return bytes;
}

}  // namespace recre::platform
