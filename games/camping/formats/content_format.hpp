// cards.json and tuning.json, and a player's own file of cards. See docs/camping/cards.md.
#pragma once

#include <functional>
#include <vector>

#include "engine/core/field.hpp"
#include "engine/core/json.hpp"
#include "games/camping/rules/content.hpp"

namespace recre::camping {

inline constexpr const char* cardsFile = "cards.json";
inline constexpr const char* tuningFile = "tuning.json";
inline constexpr int maxCardsInFile = 200;  // With the built-in cards, they still fit in one game.
inline constexpr int latestClosingTurn = 500;
// Room for `maxCards` cards with the longest texts.
inline constexpr JsonLimits cardListLimits = {.bytes = size_t{1024} * 1024};

Loaded<Content> loadContent(const DataFolder& folder);

void describeTuning(Field field, Tuning& out);
void describeCardList(Field field, std::vector<Card>& out);

// A file may hold {"cards": [...]}, a bare list, or one card. `inspect` sees each card as it is read.
void describeCardFile(Field file, std::vector<Card>& out, const std::function<void(Field, Card&)>& inspect);

Json toJson(const Tuning& tuning);
Json toJson(const std::vector<Card>& cards);

}  // namespace recre::camping
