// The scene on the game's box. It is posed, so that it stays the same however the bots and the rules change.
#pragma once

#include "games/gouter/rules/map.hpp"
#include "games/gouter/rules/sight.hpp"

namespace recre::gouter {

inline constexpr Vec2 posterCentre{1024, 212};
inline constexpr double posterWidth = 760;

// Laid out for the summit of the reference cake. Its news are to be shown a moment after they happen.
Sight posterOn(const Map& map, const Content& content);

}  // namespace recre::gouter
