// The eight kits, and the moves that several of them share.
#pragma once

#include <memory>

#include "games/gouter/sim/arena.hpp"

namespace recre::gouter {

std::unique_ptr<Kit> castorKit();
std::unique_ptr<Kit> mamieKit();
std::unique_ptr<Kit> pyromanchotKit();
std::unique_ptr<Kit> gegeKit();
std::unique_ptr<Kit> bebeKit();
std::unique_ptr<Kit> proutKit();
std::unique_ptr<Kit> chatKit();
std::unique_ptr<Kit> magicienKit();

// Strikes the pose for `seconds`, and tells of it.
void beginSpecial(const Arena& arena, Actor& self, double seconds);
void reloadSpecial(const Arena& arena, Actor& self);

// Hits the rivals and the cake before it.
void swingAndScratch(Arena& arena, const Actor& self, const Melee& melee);
// With its nose against the cake, a shooter digs. True if that replaces the shot: no rival is there.
bool scratchInstead(Arena& arena, Actor& self);

// A step of a shot that flies straight at its mark, and nicks the cake if it misses.
void flyAsDart(Arena& arena, Prop& dart, const Blow& blow);

}  // namespace recre::gouter
