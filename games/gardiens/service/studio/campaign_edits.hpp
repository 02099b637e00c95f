// Changes which levels a campaign's file lists, and nothing else in it.
#pragma once

#include <string>

#include "engine/core/data_file.hpp"
#include "games/gardiens/rules/campaign.hpp"

namespace recre::gardiens::studio {

// Lists `level` last in `world`, from 1, unless it is there already. 0 takes it out of every world.
void placeInWorld(Campaign& campaign, const std::string& level, int world);

// `file` is sound, and has the worlds of `campaign`.
std::string withLevelsOf(const Campaign& campaign, const DataFile& file);

}  // namespace recre::gardiens::studio
