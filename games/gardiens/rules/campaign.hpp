// The order of worlds and levels, and which of them a player has opened.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/core/text.hpp"
#include "games/gardiens/rules/level.hpp"

namespace recre::gardiens {

struct World {
  Era era = Era::Pixel;
  Text name;
  Text period;  // "Les années 1990"
  std::vector<std::string> levels;
  std::vector<std::string> parade;  // The characters it shows on the map of eras.
};

struct Campaign {
  std::vector<World> worlds;
  std::vector<std::string> arenas;
  std::vector<std::string> extras;     // Built in, but outside the campaign.
  std::vector<std::string> ownLevels;  // From a studio.
};

enum class Standing { Locked, Open, Won };

// Winning a level opens the next. A level outside the campaign is always open.
Standing standingOf(const Campaign& campaign, const std::set<std::string>& won, const std::string& level);

struct CampaignPlace {
  int world = 0;  // Both from 1.
  int level = 0;
  bool endsWorld = false;
  std::optional<std::string> next;
};

std::optional<CampaignPlace> placeOf(const Campaign& campaign, const std::string& level);

// Worlds first, then extras, arenas and own levels.
std::vector<std::string> builtInLevels(const Campaign& campaign);

}  // namespace recre::gardiens
