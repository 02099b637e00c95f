// What every subcommand starts from: the game's data, and words for its codes.
#pragma once

#include <optional>
#include <string>

#include "engine/platform/terminal.hpp"
#include "games/gardiens/formats/content.hpp"

namespace recre::gardiens {

class Workbench : public platform::Terminal {
 public:
  // Empty, once it has said why, when the data is missing or broken.
  static std::optional<Workbench> open();

  [[nodiscard]] const Content& content() const { return content_; }

  // `level` is a built-in id or a file.
  [[nodiscard]] Loaded<Scenario> load(const std::string& level) const;

  // Empty when `level` can name no level at all.
  [[nodiscard]] std::optional<DataFile> fileOf(const std::string& level) const;

  // As `load`, with its problems printed.
  [[nodiscard]] std::optional<Scenario> loadOrExplain(const std::string& level) const;

  // In the terminal's language.
  [[nodiscard]] std::string nameOf(const std::string& character) const;

 private:
  Workbench() = default;

  Content content_;
};

}  // namespace recre::gardiens
