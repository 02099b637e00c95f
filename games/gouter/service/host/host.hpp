// Goûtermageddon inside `recre serve`: its maps, its rooms, its routes and its voice on the local network.
#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <system_error>

#include "games/gouter/service/host/neighbours.hpp"
#include "games/gouter/service/host/rooms.hpp"
#include "games/gouter/service/host/shelf.hpp"
#include "server/api/router.hpp"
#include "server/discovery/beacon.hpp"

namespace recre::gouter {

struct HostOptions {
  std::filesystem::path dataFolder;
  Settings settings;  // What each room starts with.
  uint16_t port = 0;
  bool lan = false;            // The port is open to other machines already.
  bool isBehindProxy = false;  // Then there are no rooms, and nothing is announced.
  // Opens the port to other machines, or closes it. It is called on the network's thread.
  std::function<std::error_code(bool open)> setLan;
};

class Host {
 public:
  // `bench` must outlive it, and so must the router that it is added to.
  Host(const Workbench& bench, HostOptions options);

  void addTo(server::Router& router);

  // A room that nobody owns and that never closes. Gives its id. `map` may be empty.
  std::variant<std::string, server::Failure> openStanding(const std::string& name, const std::string& map);
  // A room with that map alone, which is on no shelf. It answers like the route that makes a room.
  server::Answer testPlay(Map map, Pictures pictures);

  // Why this caller can have no room here, if so.
  [[nodiscard]] static std::optional<server::Failure> refusal(const server::Call& call);

  [[nodiscard]] const Workbench& bench() const { return bench_; }
  [[nodiscard]] Shelf& shelf() { return shelf_; }
  // For other routes that read maps. It is not the one that lists and makes rooms.
  [[nodiscard]] server::Worker& worker() { return mapWorker_; }

 private:
  server::Answer describe(const server::Call& call);
  server::Answer makeRoom(const server::Call& call);
  server::Answer switchLan(const server::Call& call);
  server::Response picture(const server::Request& request);

  std::variant<RoomPlan, server::Failure> planOnShelf(const std::string& name, const std::string& map);
  [[nodiscard]] RoomPlan plan(const std::string& name) const;
  server::Answer openOwned(RoomPlan plan);
  void refreshShelf();
  void announce(bool isOn);
  std::vector<std::string> announcements();

  const Workbench& bench_;
  HostOptions options_;
  std::string id_;
  Shelf shelf_;
  Rooms rooms_;
  Neighbours neighbours_;
  std::atomic<bool> isOnLan_ = false;
  std::optional<server::Beacon> beacon_;
  // Last, so that they stop first. Each starts by refreshing the shelf.
  server::Worker worker_;
  server::Worker mapWorker_;
};

}  // namespace recre::gouter
