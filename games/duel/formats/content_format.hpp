// The game's data files. docs/duel/cards.md describes them.
#pragma once

#include <array>
#include <string_view>

#include "engine/core/field.hpp"
#include "games/duel/rules/content.hpp"

namespace recre::duel {

inline constexpr int contentFormat = 1;

// In the order that they are read.
inline constexpr std::array<std::string_view, 3> contentFiles = {"numbers.json", "cards.json",
                                                                 "figures.json"};

Loaded<Content> readContent(const DataFolder& folder);

// The three files as the fields "numbers", "cards" and "figures" of one object, which is a content's
// `source`.
void describeContent(Field root, Content& out);

}  // namespace recre::duel
