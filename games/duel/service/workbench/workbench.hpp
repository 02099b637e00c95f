// What every subcommand starts from: the game's data, and words for its codes.
#pragma once

#include <memory>
#include <optional>

#include "engine/platform/terminal.hpp"
#include "games/duel/rules/content.hpp"

namespace recre::duel {

class Workbench : public platform::Terminal {
 public:
  // Empty, once it has said why, when the data is missing or broken.
  static std::optional<Workbench> open();

  [[nodiscard]] const Content& content() const { return *content_; }
  [[nodiscard]] const std::shared_ptr<const Content>& sharedContent() const { return content_; }

 private:
  Workbench() = default;

  std::shared_ptr<const Content> content_;
};

}  // namespace recre::duel
