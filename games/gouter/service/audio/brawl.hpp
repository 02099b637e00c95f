// The loudest that a page gets: a round between eight bots, as the first of them hears it.
#pragma once

#include "games/gouter/rules/content.hpp"
#include "games/gouter/rules/map.hpp"
#include "games/gouter/sound/tape.hpp"

namespace recre::gouter {

sound::Tape tapeBrawl(const Content& content, const Map& map, const sound::EffectBook& book,
                      const sound::Music& music, uint32_t seed, double seconds);

}  // namespace recre::gouter
