#include "games/gouter/service/host/host.hpp"

#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/platform/file_names.hpp"
#include "engine/platform/system.hpp"
#include "games/gouter/formats/map/sheet.hpp"
#include "games/gouter/maps/map_folder.hpp"
#include "server/http/ip_address.hpp"
#include "server/site/site.hpp"
#include "server/store/secrets.hpp"

namespace recre::gouter {
namespace {

using server::Answer;
using server::Call;
using server::Failure;
using server::Status;
using server::webAddress;
using std::chrono::steady_clock;

constexpr uint64_t smallBodyBytes = 4096;
constexpr size_t roomIdDigits = 8;
constexpr int roomsPerMinute = 30;
constexpr int socketsPerMinute = 120;
constexpr std::string_view trialPrefix = "essai-";  // Then its room's id, to make a map's.

Failure tooManyRooms() {
  return {Status::Unavailable, "too-many-rooms", {{"limit", std::to_string(Rooms::most)}}};
}

}  // namespace

Host::Host(const Workbench& bench, HostOptions options)
    : bench_(bench),
      options_(std::move(options)),
      id_(server::randomHex(16)),
      shelf_(bench, userMapsIn(options_.dataFolder)),
      rooms_(bench),
      neighbours_(id_),
      worker_({.chore = [this] { refreshShelf(); }, .chorePeriod = std::chrono::seconds(2)}),
      mapWorker_({.chore = [this] { refreshShelf(); }}) {
  announce(options_.lan && !options_.isBehindProxy);
}

void Host::addTo(server::Router& router) {
  router.addWords("/api/gouter", bench_.catalogue());
  router.add(std::vector<server::Route>{
      {"GET", "/api/gouter", [this](const Call& call) { return describe(call); }, &worker_},
      {"POST", "/api/gouter/rooms", [this](const Call& call) { return makeRoom(call); }, &worker_,
       smallBodyBytes, roomsPerMinute},
      {"POST", "/api/gouter/lan", [this](const Call& call) { return switchLan(call); }, nullptr,
       smallBodyBytes}});
  router.add(
      server::FileRoute{"/api/gouter/maps/", [this](const auto& request) { return picture(request); }});
  const auto accept = [this](std::shared_ptr<server::Channel> channel) {
    return rooms_.greet(std::move(channel));
  };
  router.add(server::SocketRoute{
      "/api/gouter/socket", refusal, {accept, {.messageBytes = mostRequestBytes}}, socketsPerMinute});
}

std::optional<Failure> Host::refusal(const Call& call) {
  if (call.isProxied) return Failure{Status::Forbidden, "rooms-off"};
  return std::nullopt;
}

Answer Host::describe(const Call& call) {
  const bool isEnabled = !refusal(call);
  Json answer = {{"protocol", protocolVersion},
                 {"enabled", isEnabled},
                 {"lan", isEnabled && isOnLan_},
                 {"isLocal", call.isLocal}};
  for (const char* list : {"addresses", "maps", "rooms", "nearby"}) answer[list] = Json::array();
  if (!isEnabled) return toText(answer);

  for (const SharedMap& map : shelf_.maps())
    answer["maps"].push_back({{"id", map->sheet.id}, {"name", recre::toJson(map->sheet.name)}});
  for (const Listing& room : rooms_.listings()) answer["rooms"].push_back(toJson(room));
  if (!isOnLan_) return toText(answer);

  for (const platform::LanInterface& lan : platform::lanInterfaces())
    answer["addresses"].push_back(webAddress(lan.address, options_.port));
  for (const Neighbour& neighbour : neighbours_.list(steady_clock::now())) {
    Json& entry = answer["nearby"].emplace_back(toJson(neighbour.room));
    entry["address"] = webAddress(neighbour.address, neighbour.port);
    entry["protocol"] = neighbour.protocol;
  }
  return toText(answer);
}

Answer Host::makeRoom(const Call& call) {
  if (auto failure = refusal(call)) return *failure;
  std::string name;
  std::optional<std::string> map;
  const auto failure = server::readBody(call, [&](Field body) {
    body["name"].string(name, mostRoomNameCharacters);
    body.optional("map").maybe(map, [](Field field, std::string& id) { field.id(id); });
  });
  if (failure) return *failure;
  auto planned = planOnShelf(name, map.value_or(""));
  if (auto* refused = std::get_if<Failure>(&planned)) return *refused;
  return openOwned(std::get<RoomPlan>(std::move(planned)));
}

std::variant<std::string, Failure> Host::openStanding(const std::string& name, const std::string& map) {
  if (options_.isBehindProxy) return Failure{Status::Forbidden, "rooms-off"};
  auto planned = planOnShelf(name, foldName(map));
  if (auto* refused = std::get_if<Failure>(&planned)) return *refused;
  auto& standing = std::get<RoomPlan>(planned);
  standing.isStanding = true;
  standing.id = server::digestOf(name).substr(0, roomIdDigits);  // A printed link outlives a restart.
  if (!rooms_.open(standing)) return tooManyRooms();
  return standing.id;
}

Answer Host::testPlay(Map map, Pictures pictures) {
  RoomPlan trial = plan(map.name.in(bench_.language()));
  map.id = std::string(trialPrefix) + trial.id;
  trial.maps = [only = packMap(std::move(map))] { return MapList{only}; };
  trial.pictures = std::move(pictures);
  trial.emptyTime = std::chrono::seconds(30);
  return openOwned(std::move(trial));
}

std::variant<RoomPlan, Failure> Host::planOnShelf(const std::string& name, const std::string& map) {
  RoomPlan planned = plan(name);
  if (planned.options.name.empty()) return Failure{Status::BadRequest, "nameless-room"};
  shelf_.refresh();
  if (shelf_.maps().empty()) return Failure{Status::Unavailable, "no-maps"};
  if (!map.empty() && !shelf_.folderOf(map))
    return Failure{Status::NotFound, "not-on-the-shelf", {{"id", printable(map)}}};
  planned.options.map = map;
  planned.maps = [this] { return shelf_.maps(); };
  return planned;
}

RoomPlan Host::plan(const std::string& name) const {
  return {.id = server::randomHex(roomIdDigits),
          .options = {.name = tidyName(name, mostRoomNameCharacters), .settings = options_.settings}};
}

Answer Host::openOwned(RoomPlan plan) {
  plan.options.ownerKey = server::randomHex(32);
  const Json answer = {{"id", plan.id}, {"ownerKey", plan.options.ownerKey}};
  if (!rooms_.open(std::move(plan))) return tooManyRooms();
  return toText(answer);
}

Answer Host::switchLan(const Call& call) {
  if (auto failure = refusal(call)) return *failure;
  if (!call.isLocal) return Failure{Status::Forbidden, "host-only"};
  bool isOpen = false;
  if (auto failure = server::readBody(call, [&](Field body) { body["open"].flag(isOpen); })) return *failure;
  const std::error_code error = options_.setLan(isOpen);
  announce(isOpen && !error);
  if (error) return Failure{Status::InternalError, "lan-refused", {{"reason", error.message()}}};
  return describe(call);
}

void Host::refreshShelf() {
  if (!options_.isBehindProxy) shelf_.refresh();
}

void Host::announce(bool isOn) {
  if (isOnLan_.exchange(isOn) == isOn) return;
  if (!isOn) return beacon_.reset();
  beacon_.emplace(server::BeaconOptions{.port = discoveryPort,
                                        .announcements = [this] { return announcements(); },
                                        .hear =
                                            [this](const std::string& address, std::string_view datagram) {
                                              neighbours_.hear(address, datagram, steady_clock::now());
                                            }});
  if (const std::error_code error = beacon_->deafness()) {
    std::cerr << bench_.word("discovery-deaf",
                             {{"port", std::to_string(discoveryPort)}, {"reason", error.message()}}) +
                     '\n';
  }
}

std::vector<std::string> Host::announcements() {
  const Announcement bare = {.host = id_, .port = options_.port};
  std::vector<std::string> datagrams;
  for (Listing& room : rooms_.listings()) {
    Announcement announcement = bare;
    announcement.room = std::move(room);
    datagrams.push_back(encodeAnnouncement(announcement));
  }
  if (datagrams.empty()) datagrams.push_back(encodeAnnouncement(bare));
  return datagrams;
}

// /api/gouter/maps/ID/FILE
server::Response Host::picture(const server::Request& request) {
  const auto segments = server::pathSegments(request.path);
  if (!segments || segments->size() != 5) return server::plainResponse(Status::NotFound);
  const std::string& id = (*segments)[3];
  const std::string& file = (*segments)[4];
  if (file != map_file::background && file != map_file::thumb) return server::plainResponse(Status::NotFound);
  if (const auto folder = shelf_.folderOf(id))
    return server::serveFile(platform::findInAnyCase(*folder, file), request);

  const auto room = id.starts_with(trialPrefix) ? rooms_.find(id.substr(trialPrefix.size())) : nullptr;
  if (!room) return server::plainResponse(Status::NotFound);
  const Pictures& pictures = room->plan().pictures;
  const std::string& bytes = file == map_file::thumb ? pictures.thumb : pictures.background;
  if (bytes.empty()) return server::plainResponse(Status::NotFound);
  return server::textResponse(Status::Ok, "image/png", bytes);
}

}  // namespace recre::gouter
