#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

namespace recre::server {

// A new temporary folder, removed at the end of the test. Its name has a space and an accent.
class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directory(path_); }
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  void write(const std::filesystem::path& file, const std::string& content) const {
    std::filesystem::create_directories((path_ / file).parent_path());
    std::ofstream(path_ / file, std::ios::binary) << content;
  }

 private:
  std::filesystem::path path_ =
      std::filesystem::temp_directory_path() / ("récré test " + std::to_string(std::random_device()()));
};

}  // namespace recre::server
