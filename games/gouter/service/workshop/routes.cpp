#include "games/gouter/service/workshop/routes.hpp"

#include <nlohmann/json.hpp>

#include "games/gouter/editor/sheet_json.hpp"
#include "games/gouter/formats/map/sheet.hpp"
#include "games/gouter/maps/map_folder.hpp"
#include "games/gouter/protocol/room_state.hpp"
#include "games/gouter/service/host/host.hpp"
#include "games/gouter/service/workshop/base64.hpp"
#include "games/gouter/service/workshop/parcel.hpp"
#include "games/gouter/terrain/run_length.hpp"

namespace recre::gouter {
namespace {

using server::Answer;
using server::Call;
using server::Failure;
using server::Status;

constexpr int parcelsPerMinute = 30;

const Materials& materialsOf(const Host& host) { return host.bench().content().materials; }

// The map need not be playable: mending it is what the editor is for.
Answer drawingOf(const Host& host, const DataFolder& folder) {
  const Loaded<Map> loaded = loadMapAsDrawn(folder, materialsOf(host));
  Json answer = toJson(loaded.report);
  answer["value"] = nullptr;
  if (loaded.value) {
    answer["value"] = {{"sheet", sheetJson(*loaded.value, materialsOf(host))},
                       {"runs", toBase64(packRuns(loaded.value->terrain.pixels()))}};
  }
  return toText(answer);
}

// Gives `use` the parcel of a call, the playable map in it, and the advice on that map.
Answer withMapOf(const Host& host, const Call& call,
                 const std::function<Answer(Parcel, Map, const Report&)>& use) {
  auto parcel = readParcel(call.body);
  if (const auto* failure = std::get_if<Failure>(&parcel)) return *failure;
  Loaded<Map> loaded = loadMap(std::cref(std::get<Parcel>(parcel)), materialsOf(host));
  if (!loaded.value) return Failure{.code = "bad-map", .cause = loaded.report.errors.front()};
  return use(std::get<Parcel>(std::move(parcel)), std::move(*loaded.value), loaded.report);
}

Answer describeWorkshop(Host& host, const Call& call) {
  Shelf& shelf = host.shelf();
  shelf.refresh();
  Json maps = Json::array();
  for (const SharedMap& map : shelf.maps()) {
    const Map& sheet = map->sheet;
    maps.push_back(
        {{"id", sheet.id}, {"name", recre::toJson(sheet.name)}, {"isBuiltIn", shelf.isBuiltIn(sheet.id)}});
  }
  return toText(Json{{"canInstall", call.isLocal}, {"maps", maps}});
}

Answer lendMap(Host& host, const Call& call) {
  std::string id;
  if (const auto failure = server::readQuery(call, [&](Field query) { query["id"].id(id); })) return *failure;
  const auto folder = host.shelf().folderOf(id);
  if (!folder) return Failure{Status::NotFound, "not-on-the-shelf", {{"id", id}}};
  // Under their plain names: where the host keeps its files is its own affair.
  return drawingOf(host, [files = openMapFolder(*folder)](const std::string& name) {
    return DataFile{name, files(name).bytes};
  });
}

Answer readMap(Host& host, const Call& call) {
  const auto parcel = readParcel(call.body);
  if (const auto* failure = std::get_if<Failure>(&parcel)) return *failure;
  return drawingOf(host, std::cref(std::get<Parcel>(parcel)));
}

Answer tryMap(Host& host, const Call& call) {
  return withMapOf(host, call, [&](Parcel parcel, Map map, const Report&) {
    return host.testPlay(std::move(map), {std::move(parcel.files[map_file::background]),
                                          std::move(parcel.files[map_file::thumb])});
  });
}

Answer installMap(Host& host, const Call& call) {
  if (!call.isLocal) return Failure{Status::Forbidden, "host-only"};
  bool mayReplace = false;
  if (const auto failure =
          server::readQuery(call, [&](Field query) { query.optional("replace").flag(mayReplace); })) {
    return *failure;
  }
  return withMapOf(host, call, [&](const Parcel& parcel, const Map& map, const Report& report) -> Answer {
    Shelf& shelf = host.shelf();
    shelf.refresh();
    const auto folder = shelf.folderOf(map.id);
    if (shelf.isBuiltIn(map.id)) return Failure{.code = "map-is-built-in", .parameters = {{"id", map.id}}};
    if (folder && !mayReplace) return Failure{.code = "map-exists", .parameters = {{"id", map.id}}};
    if (!folder && shelf.maps().size() >= mostMaps) {
      return Failure{Status::InsufficientStorage, "shelf-full", {{"limit", std::to_string(mostMaps)}}};
    }
    const std::error_code error =
        folder ? replaceFiles(parcel, *folder) : addFolder(parcel, shelf.userFolder(), map.id);
    shelf.refresh();
    if (error) return Failure{Status::InsufficientStorage, "cannot-install", {{"reason", error.message()}}};
    Json answer = {{"id", map.id}};
    if (!report.advice.empty()) answer["advice"] = toJson(report)["advice"];
    return toText(answer);
  });
}

}  // namespace

std::vector<server::Route> workshopRoutes(Host& host) {
  const auto route = [&host](const std::string& method, const char* path,
                             Answer (*answer)(Host&, const Call&)) {
    const auto unlessRefused = [&host, answer](const Call& call) -> Answer {
      if (const auto refusal = Host::refusal(call)) return *refusal;
      return answer(host, call);
    };
    const bool takesParcel = method == "POST";
    return server::Route{method,
                         path,
                         unlessRefused,
                         &host.worker(),
                         takesParcel ? largestParcelBytes : 0,
                         takesParcel ? parcelsPerMinute : 0};
  };
  return {route("GET", "/api/gouter/workshop", describeWorkshop),
          route("GET", "/api/gouter/workshop/map", lendMap),
          route("POST", "/api/gouter/workshop/read", readMap),
          route("POST", "/api/gouter/workshop/trial", tryMap),
          route("POST", "/api/gouter/workshop/install", installMap)};
}

}  // namespace recre::gouter
