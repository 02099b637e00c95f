// The data that the game ships, for tests. They run from the project's root.
#pragma once

#include <string>

#include "engine/platform/files.hpp"
#include "engine/tests/support/problems.hpp"
#include "games/gardiens/formats/content.hpp"

namespace recre::gardiens {

inline DataFolder shippedFolder() { return platform::openFolder("games/gardiens/data"); }

inline const Content& shippedContent() {
  static const Content content = valueOf(loadContent(shippedFolder()));
  return content;
}

inline Scenario shippedLevel(const std::string& id) {
  return valueOf(loadScenario(shippedContent(), shippedFolder()(levelPath(id))));
}

}  // namespace recre::gardiens
