// Sets up a small position in which the rules themselves give the events of one spell: for strips and tests.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/duel/rules/content.hpp"
#include "games/duel/rules/events.hpp"

namespace recre::duel {

struct Rehearsal {
  Tableau before;
  Events events;  // As Rubis sees them.
};

// Each card's id, in their order; "blow-" and each figure that has one; then "set-trap", "set-reaction",
// "set-omen", "secret", "die", "fall" and "ritual". A trap, a reaction or an omen is shown as it fires.
std::vector<std::string> rehearsalIds(const Content& content);

// Empty for any other id, or when nothing that can be played there sets the card off.
std::optional<Rehearsal> rehearse(const Content& content, std::string_view id);

}  // namespace recre::duel
