// The data that the game ships, for tests. They run from the project's root.
#pragma once

#include <memory>

#include "engine/platform/files.hpp"
#include "engine/tests/support/problems.hpp"
#include "games/duel/formats/content_format.hpp"

namespace recre::duel {

inline DataFolder shippedFolder() { return platform::openFolder("games/duel/data"); }

inline const std::shared_ptr<const Content>& shippedContent() {
  static const auto content = std::make_shared<const Content>(valueOf(readContent(shippedFolder())));
  return content;
}

}  // namespace recre::duel
