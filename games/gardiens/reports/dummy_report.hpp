// The training ground's measures, as the command line and the workshops both publish them.
#pragma once

#include "engine/core/json.hpp"
#include "games/gardiens/bots/dummy.hpp"

namespace recre::gardiens {

Json dummyReport(const Numbers& numbers, const DummyRow& row);

}  // namespace recre::gardiens
