#include "games/gouter/service/host/listing.hpp"

#include <nlohmann/json.hpp>

namespace recre::gouter {

Json toJson(const Listing& listing) {
  return {{"id", listing.id},           {"name", listing.name},
          {"map", listing.map},         {"mapName", recre::toJson(listing.mapName)},
          {"players", listing.players}, {"phase", phaseIds[static_cast<size_t>(listing.phase)]}};
}

}  // namespace recre::gouter
