#include "games/gardiens/rules/campaign.hpp"

#include <algorithm>

namespace recre::gardiens {
namespace {

std::vector<std::string> inOrder(const Campaign& campaign) {
  std::vector<std::string> levels;
  for (const World& world : campaign.worlds)
    levels.insert(levels.end(), world.levels.begin(), world.levels.end());
  return levels;
}

}  // namespace

Standing standingOf(const Campaign& campaign, const std::set<std::string>& won, const std::string& level) {
  if (won.contains(level)) return Standing::Won;
  const std::vector<std::string> levels = inOrder(campaign);
  const auto found = std::find(levels.begin(), levels.end(), level);
  const bool isOpen = found == levels.end() || found == levels.begin() || won.contains(*std::prev(found));
  return isOpen ? Standing::Open : Standing::Locked;
}

std::optional<CampaignPlace> placeOf(const Campaign& campaign, const std::string& level) {
  const std::vector<std::string> levels = inOrder(campaign);
  size_t passed = 0;
  CampaignPlace place;
  for (const World& world : campaign.worlds) {
    ++place.world;
    place.level = 0;
    for (const std::string& id : world.levels) {
      ++place.level;
      ++passed;
      if (id != level) continue;
      place.endsWorld = &id == &world.levels.back();
      if (passed < levels.size()) place.next = levels[passed];
      return place;
    }
  }
  return std::nullopt;
}

std::vector<std::string> builtInLevels(const Campaign& campaign) {
  std::vector<std::string> levels = inOrder(campaign);
  levels.insert(levels.end(), campaign.extras.begin(), campaign.extras.end());
  levels.insert(levels.end(), campaign.arenas.begin(), campaign.arenas.end());
  levels.insert(levels.end(), campaign.ownLevels.begin(), campaign.ownLevels.end());
  return levels;
}

}  // namespace recre::gardiens
