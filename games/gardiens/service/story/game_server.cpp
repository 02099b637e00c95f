#include "games/gardiens/service/story/game_server.hpp"

#include <algorithm>

#include "engine/core/field.hpp"
#include "engine/core/text.hpp"

namespace recre::gardiens {
namespace {

constexpr size_t longestServerText = 300;
constexpr size_t mostListedGames = 10000;

// Empty when the body is not one of our server's errors.
std::string reasonIn(const DataFile& body) {
  std::string reason;
  readJson(body, [&](Field root) { root.optional("erreur").string(reason, longestServerText); });
  return printable(reason, longestServerText);
}

}  // namespace

GameServer::GameServer(std::string address, Fetch fetch)
    : address_(std::move(address)), fetch_(std::move(fetch)) {
  if (!address_.ends_with('/')) address_ += '/';
}

Loaded<std::vector<std::string>> GameServer::latest(const GameQuery& query) const {
  const Loaded<DataFile> list = ask("combien=" + std::to_string(query.count) +
                                    (query.level.empty() ? "" : "&niveau=" + escapeForUrl(query.level)) +
                                    (query.trials ? "&essai=1" : ""));
  if (!list.value) return {.report = list.report};
  std::vector<std::string> ids;
  const auto describe = [&](Field root) {
    root["parties"].list(ids, {0, mostListedGames},
                         [](Field entry, std::string& id) { entry["id"].string(id, longestServerText); });
  };
  if (!readJson(*list.value, describe, {.bytes = HttpLimits{}.bytes}).ok())
    return {.report = {.errors = {{"not-our-server", address_}}}};
  ids.resize(std::min(ids.size(), static_cast<size_t>(query.count)));
  return {std::move(ids)};
}

Loaded<DataFile> GameServer::game(const std::string& id) const { return ask("id=" + escapeForUrl(id)); }

Loaded<DataFile> GameServer::ask(const std::string& query) const {
  constexpr long found = 200;
  const std::string url = address_ + "api/parties?" + query;
  HttpAnswer answer = fetch_(url);
  const auto failure = [](Problem problem) {
    return Loaded<DataFile>{.report = {.errors = {std::move(problem)}}};
  };
  if (answer.kind == HttpAnswer::Kind::NoLibrary) return failure({"no-libcurl", address_});
  if (answer.kind == HttpAnswer::Kind::Failed)
    return failure({"server-silent", address_, "", {{"reason", answer.reason}}});
  if (answer.kind == HttpAnswer::Kind::TooLong)
    return failure({"answer-too-long", url, "", {{"max", std::to_string(HttpLimits{}.bytes / 1024)}}});
  DataFile body{url, std::move(answer.body)};
  if (answer.status == found) return {std::move(body)};
  const std::string reason = reasonIn(body);
  return failure({reason.empty() ? "unexpected-status" : "server-refused",
                  url,
                  "",
                  {{"status", std::to_string(answer.status)}, {"reason", reason}}});
}

}  // namespace recre::gardiens
