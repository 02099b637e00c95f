// The data that the game ships, for tests. They run from the project's root.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

#include "engine/platform/files.hpp"
#include "games/duel/formats/content_format.hpp"

namespace recre::duel {

inline DataFolder shippedFolder() { return platform::openFolder("games/duel/data"); }

[[noreturn]] inline void failOn(const Problem& problem) {
  throw std::runtime_error(problem.file + ": " + problem.path + ": " + problem.code);
}

template <typename Value>
Value valueOf(Loaded<Value> loaded) {
  if (!loaded.value) failOn(loaded.report.errors.front());
  return std::move(*loaded.value);
}

inline const std::shared_ptr<const Content>& shippedContent() {
  static const auto content = std::make_shared<const Content>(valueOf(readContent(shippedFolder())));
  return content;
}

}  // namespace recre::duel
