// The game's own looks.
#pragma once

#include "games/gardiens/tests/support/shipped.hpp"
#include "games/gardiens/view/look.hpp"

namespace recre::gardiens::shipped {

inline const Looks& looks() {
  static const Looks loaded =
      loadLooks(shippedFolder()("looks.json"), shippedContent().numbers).value.value();
  return loaded;
}

}  // namespace recre::gardiens::shipped
