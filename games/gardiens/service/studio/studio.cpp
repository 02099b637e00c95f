#include "games/gardiens/service/studio/studio.hpp"

#include <nlohmann/json.hpp>

#include "games/gardiens/service/studio/saving.hpp"
#include "server/site/media_type.hpp"

namespace recre::gardiens::studio {

using server::Failure;
using server::Status;

Studio::Studio(StudioOptions options)
    : options_(std::move(options)), known_(options_.folder ? options_.folder->differences() : Files{}) {}

std::vector<server::Route> Studio::routes() {
  const auto describe = [this](const server::Call& call) {
    const auto refusal = refusalOf(call);
    return toText(Json{{"writable", !refusal}, {"reason", refusal ? Json(refusal->code) : Json()}});
  };
  return {{.method = "GET", .path = "/api/studio", .answer = describe},
          {.method = "POST",
           .path = "/api/studio",
           .answer = [this](const server::Call& call) { return save(call); },
           .bodyBytes = JsonLimits{}.bytes}};
}

std::optional<server::Response> Studio::serve(const server::Request& request) {
  const std::string prefix = '/' + std::string(publishedAt);
  const bool isRead = request.method == "GET" || request.method == "HEAD";
  if (!options_.folder || !isRead || !request.path.starts_with(prefix)) return std::nullopt;
  const std::string path = request.path.substr(prefix.size());
  if (!isStudioPath(path)) return std::nullopt;
  const DataFile file = options_.folder->read(path);
  if (!file.bytes) return std::nullopt;

  // Every page starts by it, so a level added by hand has its leaderboard before anyone asks.
  if (path == campaignPath) refresh();
  server::Response response = server::textResponse(Status::Ok, server::mediaTypeOf(path), *file.bytes);
  response.headers["cache-control"] = "no-store";
  return response;
}

void Studio::refresh() {
  Files files = options_.folder->differences();
  if (files == known_) return;
  onChange(options_.folder->data());
  known_ = std::move(files);
}

std::optional<Failure> Studio::refusalOf(const server::Call& call) const {
  if (!options_.folder) return Failure{Status::Forbidden, "no-studio"};
  if (!options_.isWritable) return Failure{Status::Forbidden, "studio-read-only"};
  if (!call.isLocal) return Failure{Status::Forbidden, "studio-not-local"};
  return std::nullopt;
}

server::Answer Studio::save(const server::Call& call) {
  if (const auto refusal = refusalOf(call)) return *refusal;
  Save request{.text = call.body};
  const auto failure = server::readQuery(call, [&](Field query) {
    query["fichier"].string(request.path, 100);
    query.optional("monde").maybe(request.world, [](Field field, int& world) {
      field.integer(world, {0, 12});
    });
    query.optional("remplacer").flag(request.mayReplaceLevel);
  });
  if (failure) return *failure;

  const Loaded<Files> saved = saveInto(*options_.folder, request);
  refresh();
  Json answer = toJson(saved.report);
  answer["files"] = Json::array();
  for (const auto& file : saved.value.value_or(Files{})) answer["files"].push_back(file.first);
  return toText(answer);
}

}  // namespace recre::gardiens::studio
