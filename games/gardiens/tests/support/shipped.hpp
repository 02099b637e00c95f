// The data that the game ships, for tests. They run from the project's root.
#pragma once

#include <stdexcept>
#include <string>

#include "engine/platform/files.hpp"
#include "games/gardiens/formats/content.hpp"

namespace recre::gardiens {

inline DataFolder shippedFolder() { return platform::openFolder("games/gardiens/data"); }

[[noreturn]] inline void failOn(const Problem& problem) {
  throw std::runtime_error(problem.file + ": " + problem.path + ": " + problem.code);
}

template <typename Value>
Value valueOf(Loaded<Value> loaded) {
  if (!loaded.value) failOn(loaded.report.errors.front());
  return std::move(*loaded.value);
}

inline const Content& shippedContent() {
  static const Content content = valueOf(loadContent(shippedFolder()));
  return content;
}

inline Scenario shippedLevel(const std::string& id) {
  return valueOf(loadScenario(shippedContent(), shippedFolder()(levelPath(id))));
}

}  // namespace recre::gardiens
