// Reads music written as text. docs/audio.md describes the signs.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/audio/score.hpp"
#include "engine/core/field.hpp"

namespace recre::audio {

// "F#4" or "Bb3".
std::optional<int> parsePitch(std::string_view word);

// "Am", "D7" or "G/B".
std::optional<Chord> parseChord(std::string_view word);

// Each of these reads a text field, and fails on it with the word at fault.
void readPitch(Field field, int& out);
void readPitches(Field field, std::vector<int>& out);
void readChords(Field field, std::vector<Chord>& out);
// The signs must fill one bar exactly.
void readPhrase(Field field, Phrase& out, double eighthsPerBar);
// "111. 1112": a dot or a digit up to `choices` for each bar.
void readPlan(Field field, std::vector<size_t>& out, size_t choices);

}  // namespace recre::audio
