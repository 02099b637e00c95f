#pragma once

#include "engine/platform/files.hpp"
#include "games/duel/formats/content_format.hpp"

namespace recre::duel {

inline const Content& shippedContent() {
  static const Content content =
      readContent(platform::openFolder("games/duel/data")).value.value_or(Content{});
  return content;
}

}  // namespace recre::duel
