// How a game's subcommands speak: codes become words, in the terminal's language.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/catalogue.hpp"
#include "engine/core/json.hpp"

namespace recre::platform {

class Terminal {
 public:
  // The game's data: share/GAME, beside the program's bin/.
  [[nodiscard]] const DataFolder& folder() const { return folder_; }
  [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
  [[nodiscard]] Language language() const { return language_; }

  [[nodiscard]] std::string word(const std::string& code, const Parameters& parameters = {}) const;
  [[nodiscard]] std::string word(const Text& text) const;
  [[nodiscard]] bool knows(const std::string& code) const { return catalogue_.has(code); }

  // To standard error, one problem a line.
  void explain(const Report& report) const;
  // Each problem with its "message", so that a script needs no catalogue.
  [[nodiscard]] Json wordedJson(const std::vector<Problem>& problems) const;

  // Says why on failure.
  [[nodiscard]] bool write(const std::string& file, std::string_view bytes) const;

 protected:
  // Opens the game's folder, and learns the engine's words, the server's and those of `catalogues` there.
  Report openGame(const std::string& game, const std::vector<std::string>& catalogues);

 private:
  DataFolder folder_;
  Catalogue catalogue_;
  Language language_ = Language::English;
};

}  // namespace recre::platform
