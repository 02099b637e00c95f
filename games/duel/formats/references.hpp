// Fields that name a card, a figure or a cell, and those that the rules refuse.
#pragma once

#include "engine/core/field.hpp"
#include "games/duel/rules/content.hpp"
#include "games/duel/rules/refusal.hpp"

namespace recre::duel {

inline constexpr size_t familiarCount = 5;
inline constexpr Names sorcererIds = Names(figureIds).first(sorcererCount);
inline constexpr Names familiarIds = Names(figureIds).subspan(sorcererCount, familiarCount);
inline constexpr Names formIds = Names(figureIds).subspan(sorcererCount + familiarCount);

// `among` is a run of `figureIds`.
void describeFigure(Field field, Figure& out, Names among);
void describeCardId(Field field, CardId& out, const Content& content);
void describeCell(Field field, Cell& out, int boardSize);

void failAsRefused(Field field, Refusal refusal);

}  // namespace recre::duel
