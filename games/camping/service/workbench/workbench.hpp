// What every subcommand starts from: the game's data, and words for its codes.
#pragma once

#include <optional>
#include <string>

#include "engine/platform/terminal.hpp"
#include "games/camping/formats/own_cards.hpp"

namespace recre::camping {

class Workbench : public platform::Terminal {
 public:
  // Empty, once it has said why, when the data is missing or broken.
  static std::optional<Workbench> open();

  [[nodiscard]] const Content& content() const { return content_; }

  // Their pictures are beside the file, or in a folder "pictures" there. Problems are printed.
  [[nodiscard]] Loaded<OwnCards> loadOwnCards(const std::string& file) const;

  // The built-in content, with the cards of `file` instead unless that name is empty.
  [[nodiscard]] std::optional<Content> contentWith(const std::string& file) const;

 private:
  Workbench() = default;

  Content content_;
};

}  // namespace recre::camping
