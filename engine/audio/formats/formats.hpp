// Descriptions for the checked reader (engine/core/field.hpp). docs/audio.md lists the fields.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/audio/gate.hpp"
#include "engine/audio/recipe.hpp"
#include "engine/audio/score.hpp"
#include "engine/core/field.hpp"

namespace recre::audio {

using Instruments = std::map<std::string, Instrument>;

void describeInstrument(Field field, Instrument& out);
void describeInstruments(Field field, Instruments& out);
void describeVibrato(Field field, Vibrato& out);
void describeRoom(Field field, Room& out);

// All but its id.
void describeScore(Field field, Score& out);

// The parts of a piece whose score is read, its swing and its looseness. `layers` names the game's layers.
void describeArrangement(Field field, Piece& out, const Instruments& instruments, Names layers);

void describeToolkit(Field field, Toolkit& out);
void describeRecipe(Field field, std::vector<RecipeLayer>& out);
void describeLimit(Field field, PlayLimit& out);
void describeVariation(Field field, double& out);

}  // namespace recre::audio
