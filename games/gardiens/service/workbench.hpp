// What every subcommand starts from: the game's data, and words for its codes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/core/catalogue.hpp"
#include "games/gardiens/formats/content.hpp"

namespace recre::gardiens {

class Workbench {
 public:
  // Empty, once it has said why, when the data is missing or broken.
  static std::optional<Workbench> open();

  [[nodiscard]] const DataFolder& folder() const { return folder_; }
  [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
  [[nodiscard]] const Content& content() const { return content_; }
  [[nodiscard]] Language language() const { return language_; }

  // `level` is a built-in id or a file.
  [[nodiscard]] Loaded<Scenario> load(const std::string& level) const;

  // The same, with its problems printed.
  [[nodiscard]] std::optional<Scenario> loadOrExplain(const std::string& level) const;

  // In the terminal's language.
  [[nodiscard]] std::string word(const std::string& code, const Parameters& parameters = {}) const;
  [[nodiscard]] std::string word(const Text& text) const;
  [[nodiscard]] std::string nameOf(const std::string& character) const;
  [[nodiscard]] bool knows(const std::string& code) const { return catalogue_.has(code); }

  // To standard error, one problem a line.
  void explain(const Report& report) const;

  // Says why on failure.
  [[nodiscard]] bool write(const std::string& file, std::string_view bytes) const;

 private:
  Workbench() = default;

  DataFolder folder_;
  Content content_;
  Catalogue catalogue_;
  Language language_ = Language::English;
};

}  // namespace recre::gardiens
