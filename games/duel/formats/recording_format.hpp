// A match as a file. It carries its own cards and numbers, so it outlives changes to either.
#pragma once

#include <string>

#include "engine/core/field.hpp"
#include "games/duel/rules/match.hpp"

namespace recre::duel {

inline constexpr int recordingFormat = 1;
inline constexpr int rulesVersion = 1;

// It holds both sides' secrets.
std::string writeRecording(const Match& match);

// Plays the moves again. A move that is refused, or an end that differs from the recorded one, is an error.
Loaded<Match> readRecording(const DataFile& file);

// A decision is a list, its name first: ["walk", 0, "c3"], ["play", 2, "fireball", ["d5"], []].
std::string writeDecision(const Content& content, int boardSize, const Decision& decision);
void describeDecision(Field list, Decision& out, const Content& content, int boardSize);

}  // namespace recre::duel
