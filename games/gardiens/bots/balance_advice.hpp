#pragma once

#include "games/gardiens/bots/balance.hpp"

namespace recre::gardiens {

// What a designer might change, given who won and by how much.
std::vector<Problem> adviseOnBalance(const Setup& setup, const Balance& balance);

}  // namespace recre::gardiens
