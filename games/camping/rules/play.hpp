// The one door into a game: people, bots and recordings all send moves here.
#pragma once

#include <optional>

#include "games/camping/rules/events.hpp"

namespace recre::camping {

// Raise it with any change to what `decide` does, and keep the former code for older recordings.
inline constexpr int rulesVersion = 1;

// A refused move changes nothing. What happens is added to `events`, if given.
[[nodiscard]] std::optional<Refusal> decide(const Content& content, Game& game, Move move,
                                            Events* events = nullptr);

// What a card that `checkTarget` allows does to pitches and glasses. It needs no secret, and no chance.
void layCard(const Tuning& tuning, Site& site, Face face, Target target, Events* events = nullptr);

}  // namespace recre::camping
