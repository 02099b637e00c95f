// What each wave brings: the level's written waves, then an arena's endless ones.
#pragma once

#include "games/gardiens/rules/events.hpp"

namespace recre::gardiens {

// The wave of index `index`, from 0. Only an arena has waves past the written ones.
Wave waveAt(const Setup& setup, int index);

// Life arriving, weighted by its speed.
double threatOf(const Numbers& numbers, const Wave& wave);

// These two are for the rules' own use.
void launchWave(Game& game, Events& events);
void endWaveIfClear(Game& game, Events& events);

}  // namespace recre::gardiens
