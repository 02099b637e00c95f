#include "games/gouter/service/host/neighbours.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "engine/core/field.hpp"
#include "games/gouter/formats/map/sheet.hpp"
#include "server/discovery/beacon.hpp"

namespace recre::gouter {
namespace {

constexpr std::array<std::string_view, 1> announcedGame = {"goutermageddon"};

void describeListing(Field room, Listing& out) {
  constexpr size_t most = server::Beacon::mostDatagramBytes;
  room["id"].id(out.id);
  room["name"].string(out.name, most);
  room["map"].id(out.map);
  room["mapName"].text(out.mapName, most);
  room["players"].integer(out.players, {0, 99});
  room["phase"].choice(out.phase, phaseIds);
  out.name = tidyName(out.name, mostRoomNameCharacters);
  out.mapName = {tidyName(out.mapName.fr, longestMapName), tidyName(out.mapName.en, longestMapName)};
}

}  // namespace

std::string encodeAnnouncement(const Announcement& announcement) {
  return toText({{"game", announcedGame.front()},
                 {"protocol", announcement.protocol},
                 {"host", announcement.host},
                 {"port", announcement.port},
                 {"room", announcement.room ? toJson(*announcement.room) : Json()}});
}

std::optional<Announcement> decodeAnnouncement(std::string_view datagram) {
  constexpr JsonLimits limits = {.bytes = server::Beacon::mostDatagramBytes, .depth = 4, .keysPerObject = 16};
  Announcement announcement;
  const auto describe = [&](Field root) {
    int game = 0;
    root["game"].choice(game, announcedGame);
    root["protocol"].integer(announcement.protocol, {0, INT32_MAX});
    root["host"].id(announcement.host);
    root["port"].integer(announcement.port, {1, UINT16_MAX});
    root.optional("room").maybe(announcement.room, describeListing);
  };
  if (!readJson({"", std::string(datagram)}, describe, limits).ok()) return std::nullopt;
  return announcement;
}

void Neighbours::hear(const std::string& address, std::string_view datagram, Instant now) {
  auto announcement = decodeAnnouncement(datagram);
  if (!announcement || !announcement->room || announcement->host == ownHost_) return;
  const Heard heard = {announcement->host,
                       {address, announcement->port, announcement->protocol, std::move(*announcement->room)},
                       now};

  const std::scoped_lock lock(mutex_);
  forgetOld(now);
  int fromThere = 0;
  for (Heard& known : heard_) {
    const bool isFromThere = known.neighbour.address == address;
    if (known.host == heard.host && known.neighbour.room.id == heard.neighbour.room.id) {
      if (isFromThere) known = heard;  // A host with two adapters keeps the address first heard.
      return;
    }
    if (isFromThere) ++fromThere;
  }
  if (heard_.size() < most && fromThere < mostFromOneAddress) heard_.push_back(heard);
}

std::vector<Neighbour> Neighbours::list(Instant now) {
  const std::scoped_lock lock(mutex_);
  forgetOld(now);
  std::vector<Neighbour> neighbours;
  neighbours.reserve(heard_.size());
  for (const Heard& heard : heard_) neighbours.push_back(heard.neighbour);
  return neighbours;
}

void Neighbours::forgetOld(Instant now) {
  std::erase_if(heard_, [&](const Heard& heard) { return now - heard.at > memory; });
}

}  // namespace recre::gouter
