// What every subcommand starts from: the game's data, its maps, and words for its codes.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/platform/terminal.hpp"
#include "games/gouter/rules/content.hpp"
#include "games/gouter/rules/map.hpp"

namespace recre::gouter {

inline constexpr const char* referenceMap = "gateau-etages";

class Workbench : public platform::Terminal {
 public:
  // Empty, once it has said why, when the data is missing or broken.
  static std::optional<Workbench> open();

  [[nodiscard]] const Content& content() const { return content_; }

  // Their ids: the reference cake first, then the others in the alphabet's order.
  [[nodiscard]] const std::vector<std::string>& builtInMaps() const { return builtInMaps_; }

  // In these three, `map` is a built-in id or a folder.
  [[nodiscard]] std::filesystem::path mapFolder(const std::string& map) const;
  [[nodiscard]] Loaded<Map> load(const std::string& map) const;
  // With its problems printed.
  [[nodiscard]] std::optional<Map> loadOrExplain(const std::string& map) const;

 private:
  Workbench() = default;

  Content content_;
  std::filesystem::path builtInFolder_;
  std::vector<std::string> builtInMaps_;
};

// Where a host keeps its own maps, a folder each.
std::filesystem::path userMapsIn(const std::filesystem::path& dataFolder);

// In the order of their names, less those whose name starts with a dot. None when `folder` is missing.
std::vector<std::filesystem::path> foldersIn(const std::filesystem::path& folder);

}  // namespace recre::gouter
