// The game's own numbers and looks.
#pragma once

#include "engine/platform/files.hpp"
#include "games/gardiens/formats/content.hpp"
#include "games/gardiens/view/look.hpp"

namespace recre::gardiens::shipped {

inline DataFile file(const std::string& path) { return platform::openFolder("games/gardiens/data")(path); }

inline const Content& content() {
  static const Content loaded = loadContent(file).value.value();
  return loaded;
}

inline const Looks& looks() {
  static const Looks loaded = loadLooks(file("looks.json"), content().numbers).value.value();
  return loaded;
}

}  // namespace recre::gardiens::shipped
