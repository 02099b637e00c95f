// What sets one character apart. Each has a file in this folder.
#pragma once

#include <memory>

#include "games/gouter/rules/content.hpp"

namespace recre::gouter {

struct Actor;
struct Arena;

// A fighter gets a fresh one each time it enters play.
class Kit {
 public:
  virtual ~Kit() = default;

  // Each is called while its key is held, once it has reloaded, unless the fighter is helpless or in the
  // middle of its special. The attack's reload has already begun; the special starts its own.
  virtual void onAttack(Arena& arena, Actor& self) = 0;
  virtual void onSpecial(Arena& arena, Actor& self) = 0;
  // Every step, before the fighter moves.
  virtual void onTick(Arena& /*arena*/, Actor& /*self*/) {}
  // After a blow has landed on it.
  virtual void onHit(Arena& /*arena*/, Actor& /*self*/) {}
};

std::unique_ptr<Kit> kitOf(Character character);

}  // namespace recre::gouter
