#include "games/gouter/party/map_rotation.hpp"

#include <algorithm>

#include "engine/core/lists.hpp"

namespace recre::gouter {
namespace {

MapList::const_iterator placeOf(const MapList& maps, const std::string& id) {
  return std::find_if(maps.begin(), maps.end(), [&](const SharedMap& map) { return map->sheet.id == id; });
}

}  // namespace

void MapRotation::offer(MapList maps) {
  if (!maps.empty()) offered_ = std::move(maps);
}

void MapRotation::arrange(const Settings& settings, Random& random) {
  inRotation_ = offered_;
  if (settings.rotation == Rotation::Some) {
    std::erase_if(inRotation_, [&](const SharedMap& map) { return !isAmong(map->sheet.id, settings.maps); });
    if (inRotation_.empty()) inRotation_ = offered_;
  } else if (settings.rotation == Rotation::Random) {
    const int count = static_cast<int>(inRotation_.size());
    for (int index = 0; index < count; ++index)
      std::swap(inRotation_[index], inRotation_[index + random.below(count - index)]);
    inRotation_.resize(std::min(inRotation_.size(), randomMaps));
  }
}

SharedMap MapRotation::find(const std::string& id) const {
  const auto place = placeOf(inRotation_, id);
  return place == inRotation_.end() ? nullptr : *place;
}

SharedMap MapRotation::after(const std::string& id) const {
  const auto place = placeOf(inRotation_, id);
  return inRotation_.end() - place > 1 ? *std::next(place) : inRotation_.front();
}

SharedMap MapRotation::any(Random& random) const {
  return inRotation_[random.below(static_cast<int>(inRotation_.size()))];
}

std::vector<MapCard> MapRotation::cards() const {
  std::vector<MapCard> cards;
  cards.reserve(offered_.size());
  for (const SharedMap& map : offered_)
    cards.push_back({map->sheet.id, map->sheet.name, find(map->sheet.id) != nullptr});
  return cards;
}

}  // namespace recre::gouter
