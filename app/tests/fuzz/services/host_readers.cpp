// The brawler's routes: rooms, pictures, the switch to the LAN, and what the editor asks.
#include <filesystem>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "app/tests/fuzz/requests.hpp"
#include "app/tests/fuzz/services/readers.hpp"
#include "games/gouter/maps/map_folder.hpp"
#include "games/gouter/service/host/host.hpp"
#include "games/gouter/service/workshop/routes.hpp"
#include "games/gouter/tests/fuzz/striped_files.hpp"
#include "server/tests/scratch_folder.hpp"

namespace recre::gouter {
namespace {

class RoutedHost {
 public:
  RoutedHost() {
    host_.addTo(router_);
    router_.add(workshopRoutes(host_));
  }

  void use(fuzz::Trial& trial) {
    auto request = server::requestOf(trial.part(), trial.part(1));
    if (!trial.accepts(request.has_value())) return;
    // Each run is another client, or the rate limits would answer them all.
    ++runs_;
    request->peer = "127.0." + std::to_string(runs_ / 250 % 250) + '.' + std::to_string(runs_ % 250 + 1);
    const server::Heard heard = ask(router_, *request);
    // Rooms outlive the run that opened them, and a request gets that far only if it is sound.
    trial.accepts(heard.status < server::Status::BadRequest || heard.status == server::Status::Unavailable);
    if (heard.status != server::Status::Ok || !request->path.ends_with("/install")) return;

    fuzz::expect(host_.shelf().folderOf(heard.json.value("id", "")).has_value(),
                 "an installed map is on the shelf");
    ask(router_, *request);  // It now exists, and may be replaced.
    std::filesystem::remove_all(host_.shelf().userFolder());
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder_.path()))
      fuzz::expect(entry.is_directory(), "a map is installed among the maps");
  }

 private:
  // A host announces itself only once its port is open to others, so this one never opens a socket.
  static std::error_code neverOpen(bool isOpen) {
    return isOpen ? std::make_error_code(std::errc::permission_denied) : std::error_code();
  }

  server::ScratchFolder folder_;
  Workbench bench_ = Workbench::open().value();
  server::Router router_{{}, bench_.catalogue(), [](const server::Request&) {
                           return server::plainResponse(server::Status::NotFound);
                         }};
  Host host_{bench_, {.dataFolder = folder_.path(), .setLan = neverOpen}};
  int runs_ = 0;
};

void useHost(fuzz::Trial& trial) {
  static RoutedHost host;
  host.use(trial);
}

std::string localHead(const std::string& line) { return line + "\nHost: localhost"; }

std::vector<fuzz::Parts> hostSeeds() {
  return {{localHead("POST /api/gouter/rooms"), R"({"name":" Chez Zoé ","map":"gateau-etages"})"},
          {localHead("GET /api/gouter")},
          {localHead("POST /api/gouter/lan"), R"({"open":false})"},
          {localHead("GET /api/gouter/workshop")},
          {localHead("GET /api/gouter/workshop/map?id=gateau-etages")},
          {localHead(std::string("GET /api/gouter/maps/gateau-etages/") + map_file::thumb)}};
}

std::vector<fuzz::Parts> workshopSeeds() {
  std::vector<fuzz::Parts> seeds;
  for (const std::string route : {"read", "trial", "install?replace=1"})
    seeds.push_back({localHead("POST /api/gouter/workshop/" + route), stripedParcel()});
  return seeds;
}

}  // namespace

fuzz::Reader hostReader() { return {"host", hostSeeds, useHost}; }
fuzz::Reader workshopReader() { return {"workshop", workshopSeeds, useHost}; }

}  // namespace recre::gouter
