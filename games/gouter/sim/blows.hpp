// Hitting fighters, and the cake they stand on.
#pragma once

#include "games/gouter/sim/arena.hpp"

namespace recre::gouter {

[[nodiscard]] bool canBeHit(const Actor& actor);

// Until it wears off, the victim's fall is not their own.
void blame(const Arena& arena, Actor& victim, Seat by);
void stun(const Arena& arena, Actor& victim, double seconds);
// Knocks back, stuns and frees the cherry. `away` has a length of 1.
void strike(Arena& arena, Actor& victim, Seat by, Vec2 away, const Blow& blow);

// The rivals on the side that `self` aims at, in sight and within `reach` of its body.
std::vector<Actor*> rivalsBefore(Arena& arena, const Actor& self, double reach);
void swing(Arena& arena, const Actor& self, const Melee& melee);

// It hits everyone but `spared`.
void explode(Arena& arena, Vec2 place, const Blast& blast, Seat by, Seat spared = nobody);

// The pixel that `self` would dig along `heading`, if one is close enough.
std::optional<Grain> cakeBefore(const Arena& arena, const Actor& self, Vec2 heading, double reach);
// Whether the cake would stop its whole body from going that way.
bool isAgainstCake(const Arena& arena, const Actor& self, Vec2 heading);
// Takes the bite, and chips what is too hard for it. Returns how many pixels went.
int dig(Arena& arena, const Actor& self, Vec2 heading, const Bite& bite);

}  // namespace recre::gouter
