// Rule text, composed from the data and worded by data/wording.json. Page and terminal both show these.
#pragma once

#include <string>
#include <vector>

#include "engine/core/catalogue.hpp"
#include "games/duel/rules/content.hpp"
#include "games/duel/rules/refusal.hpp"

namespace recre::duel {

// It also has plain entries: "family-ID", "status-ID", "terrain-ID" and "refusal-ID".
inline constexpr std::string_view wordingFile = "wording.json";

struct CardText {
  Text keyPhrase;           // A few words, for the card at rest.
  Text target;              // What to click, and how far.
  Text rules;               // Whole sentences.
  std::vector<Text> notes;  // Small print: the rule of traps or of reactions, then the terms that it uses.
};

struct ProfileText {
  Text talent;  // Empty when it has none; likewise the blow.
  Text blow;
};

CardText wordCard(const Catalogue& words, const Content& content, const Card& card);
ProfileText wordProfile(const Catalogue& words, const Content& content, const Profile& profile);

// What it does, with the content's numbers.
Text wordStatus(const Catalogue& words, const Content& content, Status status);
Text wordTerrain(const Catalogue& words, const Content& content, Terrain terrain);
Text wordRaisedCell(const Catalogue& words, const Content& content);

Text wordRefusal(const Catalogue& words, Refusal refusal);

}  // namespace recre::duel
