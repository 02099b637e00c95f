#include "engine/platform/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "engine/platform/file_names.hpp"
#include "engine/platform/file_start.hpp"

namespace recre::platform {

namespace fs = std::filesystem;

fs::path pathFromUtf8(std::string_view text) {
  try {
    return std::u8string(text.begin(), text.end());
  } catch (const fs::filesystem_error&) {
    // Windows has no name for what is not UTF-8, and no file with a question mark.
    std::u8string name(text.begin(), text.end());
    std::replace_if(
        name.begin(), name.end(), [](char8_t byte) { return byte >= 0x80; }, u8'?');
    return name;
  }
}

std::string toUtf8(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

DataFile readFile(const fs::path& path) {
  constexpr size_t longest = size_t{4} * 1024 * 1024;
  return {toUtf8(path), readStart(path, longest)};
}

DataFolder openFolder(fs::path folder) {
  return
      [folder = std::move(folder)](const std::string& path) { return readFile(findInAnyCase(folder, path)); };
}

std::error_code writeFile(const fs::path& path, std::string_view bytes) {
  // A rename would replace a device, a pipe or a link such as /dev/stdout, so those are written through.
  std::error_code ignored;
  const fs::file_status status = fs::symlink_status(path, ignored);
  const bool inPlace = fs::exists(status) && !fs::is_regular_file(status);
  const fs::path draft = inPlace ? path : fs::path(path).concat(".part");

  errno = 0;
  std::ofstream stream(draft, std::ios::binary);
  stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  stream.close();
  std::error_code error;
  if (!stream) error.assign(errno != 0 ? errno : EIO, std::generic_category());
  if (inPlace) return error;
  if (!error) fs::rename(draft, path, error);
  if (error) fs::remove(draft, ignored);
  return error;
}

}  // namespace recre::platform
