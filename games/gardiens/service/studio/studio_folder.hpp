// A designer's folder, laid over the built-in data: a file there stands in for the one of the same path.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"

namespace recre::gardiens::studio {

// Contents, by path in the data folder.
using Files = std::map<std::string, std::string>;

inline constexpr const char* campaignPath = "campaign.json";

// Whether a studio may hold a file at `path`: a level, or one that designers tune.
bool isStudioPath(std::string_view path);

// "levels/ID.json" gives ID.
std::optional<std::string> levelIdOf(std::string_view path);

// It reads the disk at each call, so that an edit by hand needs no restart.
class StudioFolder {
 public:
  StudioFolder(DataFolder builtIn, std::filesystem::path folder);

  // The same, as it would be with `drafts` written.
  [[nodiscard]] StudioFolder with(Files drafts) const;

  // The file that is stored here, with what later releases have added to it, or else the built-in one.
  [[nodiscard]] DataFile stored(const std::string& path) const;

  // The file as the game reads it: the campaign also lists the levels here that it does not name.
  [[nodiscard]] DataFile read(const std::string& path) const;

  // `read`, for as long as this lives.
  [[nodiscard]] DataFolder data() const {
    return [this](const std::string& path) { return read(path); };
  }

  // All that differs from the built-in data, as `read` gives it.
  [[nodiscard]] Files differences() const;

  // Whether the game reads any file from here.
  [[nodiscard]] bool holdsData() const;

  // Advice on the JSON files here that the game will never read.
  [[nodiscard]] Report strays() const;

  [[nodiscard]] const std::filesystem::path& path() const { return folder_; }

 private:
  [[nodiscard]] std::vector<std::string> pathsHere() const;
  [[nodiscard]] DataFile fullCampaign() const;

  DataFolder builtIn_;
  std::filesystem::path folder_;
  Files drafts_;
};

}  // namespace recre::gardiens::studio
