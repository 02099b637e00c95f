// Things that are thrown, dropped or shot. Each kind's behaviour is built from these moves.
#pragma once

#include <optional>

#include "games/gouter/sim/arena.hpp"

namespace recre::gouter {

Prop& addProp(Arena& arena, ThingKind kind, Vec2 place, double radius, Prop::Behaviour live);
// From the middle of `self`, along its aim.
Prop& shoot(Arena& arena, const Actor& self, ThingKind kind, const Shot& shot, Prop::Behaviour live);

// A step through the air, as far as the first solid pixel.
std::optional<Grain> flyOn(const Arena& arena, Prop& prop);
// A step of bouncing and rolling. False when it is buried.
bool rollOn(const Arena& arena, Prop& prop, double bounciness);

// One that it touches, other than its thrower.
Actor* rivalTouching(Arena& arena, const Prop& prop);

void splash(const Arena& arena, const Prop& prop);

// Lets each one live a step. All but the cherry are lost in the custard.
void stepProps(Arena& arena);

}  // namespace recre::gouter
