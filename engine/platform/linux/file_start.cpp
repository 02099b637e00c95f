#include "engine/platform/file_start.hpp"

#include <algorithm>
#include <array>
#include <cerrno>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace recre::platform {

std::optional<std::string> readStart(const std::filesystem::path& path, size_t mostBytes) {
  // Opening a named pipe the usual way would wait for a writer for ever.
  constexpr int writerPatienceMs = 500;
  const int file = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
  if (file < 0) return std::nullopt;
  pollfd readable = {.fd = file, .events = POLLIN};
  poll(&readable, 1, writerPatienceMs);
  fcntl(file, F_SETFL, 0);

  std::string bytes;
  std::array<char, 65536> block{};
  ssize_t count = 0;
  do {
    count = read(file, block.data(), std::min(block.size(), mostBytes - bytes.size()));
    if (count > 0) bytes.append(block.data(), static_cast<size_t>(count));
  } while (count > 0 || (count < 0 && errno == EINTR));
  close(file);
  if (count < 0) return std::nullopt;
  return bytes;
}

}  // namespace recre::platform
