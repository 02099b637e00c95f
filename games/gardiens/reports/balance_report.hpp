// A level's verdict, as the command line and the workshops both publish it.
#pragma once

#include "engine/core/json.hpp"
#include "games/gardiens/bots/balance.hpp"

namespace recre::gardiens {

Json balanceReport(const Setup& setup, const Balance& balance);

}  // namespace recre::gardiens
