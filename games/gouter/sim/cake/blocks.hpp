// The life of a piece that has lost the plate: it falls, then merges back, sinks or crumbles.
#pragma once

#include "games/gouter/sim/arena.hpp"

namespace recre::gouter {

// For a piece that `change` has just taken out. `noBlock` when it crumbles at once.
BlockId dropPiece(Arena& arena, const Patch& piece, const Change& change, Seat author);

// Heavy blocks get less of `velocity`. What the block then does is the pusher's doing.
void pushBlock(Arena& arena, BlockId id, Vec2 velocity, Seat pusher);
void crumbleBlock(Arena& arena, BlockId id);

void moveBlocks(Arena& arena);
void settleBlocks(Arena& arena);

}  // namespace recre::gouter
