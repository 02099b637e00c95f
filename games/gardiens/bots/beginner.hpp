// Someone who meets a level for the first time, and knows no good pedestal from a bad one.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "games/gardiens/rules/game.hpp"

namespace recre::gardiens {

// Guardians on sale at wave 1 that hardly fight, which a beginner may take for a defence.
std::vector<GuardianKind> trapsIn(const Setup& setup);

// Buys `firstBuy`, then the cheapest fighter with all that is left, and plays wave 1 to its end.
Game playFirstWaveAtRandom(std::shared_ptr<const Setup> setup, std::optional<GuardianKind> firstBuy,
                           uint32_t seed);

}  // namespace recre::gardiens
