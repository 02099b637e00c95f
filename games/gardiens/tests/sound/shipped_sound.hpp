#pragma once

#include "games/gardiens/sound/effect_book.hpp"
#include "games/gardiens/sound/orchestra.hpp"
#include "games/gardiens/tests/support/shipped.hpp"

namespace recre::gardiens::sound {

inline const EffectBook& shippedBook() {
  static const EffectBook book = valueOf(loadEffectBook(shippedFolder()));
  return book;
}

inline const Orchestras& shippedOrchestras() {
  static const Orchestras orchestras = valueOf(loadOrchestras(shippedFolder()));
  return orchestras;
}

}  // namespace recre::gardiens::sound
