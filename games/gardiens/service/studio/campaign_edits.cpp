#include "games/gardiens/service/studio/campaign_edits.hpp"

#include <nlohmann/json.hpp>

#include "engine/core/json_layout.hpp"
#include "games/gardiens/service/studio/entry_named.hpp"

namespace recre::gardiens::studio {
namespace {

// It is added when the file has none.
Json& valueNamed(Json& object, const std::string& key) {
  Json* found = entryNamed(object, key);
  return found != nullptr ? *found : object[key];
}

}  // namespace

void placeInWorld(Campaign& campaign, const std::string& level, int world) {
  const auto place = placeOf(campaign, level);
  if ((place ? place->world : 0) == world) return;
  for (World& other : campaign.worlds) std::erase(other.levels, level);
  if (world == 0) return;
  for (auto* list : {&campaign.arenas, &campaign.extras, &campaign.ownLevels}) std::erase(*list, level);
  campaign.worlds.at(static_cast<size_t>(world - 1)).levels.push_back(level);
}

std::string withLevelsOf(const Campaign& campaign, const DataFile& file) {
  Json root;
  readDocument(file, root);
  for (size_t index = 0; index < campaign.worlds.size(); ++index)
    valueNamed(valueNamed(root, "mondes").at(index), "niveaux") = campaign.worlds[index].levels;
  valueNamed(root, "arenes") = campaign.arenas;
  valueNamed(root, "autres") = campaign.extras;
  valueNamed(root, "mesNiveaux") = campaign.ownLevels;
  return layOut(root);
}

}  // namespace recre::gardiens::studio
