#include "server/api/router.hpp"

#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "server/http/header_values.hpp"
#include "server/http/ip_address.hpp"
#include "server/store/database.hpp"

namespace recre::server {
namespace {

using std::chrono::steady_clock;

constexpr uint64_t siteBodyBytes = 64 * 1024;
constexpr auto unwellTime = std::chrono::minutes(1);

Failure busy() { return {.status = Status::Unavailable, .code = "busy"}; }

void allowOrigin(Response& response, const std::string& origin) {
  response.headers["vary"] = "Origin, Accept-Language";
  if (origin.empty()) return;
  response.headers["access-control-allow-origin"] = origin;
  response.headers["access-control-expose-headers"] = "Retry-After";
}

std::string failureText(const Failure& failure, const Catalogue& catalogue, Language language) {
  Parameters parameters = failure.parameters;
  if (const auto& cause = failure.cause) {
    const std::string place =
        cause->path.empty() ? "" : cause->path + (language == Language::French ? "\u00a0: " : ": ");
    parameters.emplace_back("cause", place + catalogue.word(cause->code, cause->parameters, language));
  }
  Json json = {{"erreur", printable(catalogue.word(failure.code, parameters, language), 1000)},
               {"code", failure.code}};
  for (const auto& [name, figure] : failure.figures) json[name] = figure;
  return toText(json);
}

}  // namespace

Router::Router(Trust trust, Catalogue catalogue, Handler site)
    : trust_(std::move(trust)), catalogue_(std::move(catalogue)), site_(std::move(site)) {
  add({{"GET", "/server.json", [](const Call& /*call*/) { return R"({"format":1,"address":"./"})"; }},
       {"GET", "/health", [this](const Call& /*call*/) { return health(); }}});
}

void Router::add(std::vector<Route> routes) {
  for (Route& route : routes) {
    Entry& entry = routes_[route.path][route.method];
    if (route.perMinute > 0) entry.limit.emplace(route.perMinute);
    entry.route = std::move(route);
  }
}

void Router::addWords(std::string prefix, Catalogue catalogue) {
  catalogueByPrefix_[std::move(prefix)] = std::move(catalogue);
}

void Router::add(SocketRoute route) {
  SocketEntry& entry = socketRoutes_[route.path];
  if (route.perMinute > 0) entry.limit.emplace(route.perMinute);
  entry.route = std::move(route);
}

void Router::add(FileRoute route) { fileRoutes_.push_back(std::move(route)); }

Admission Router::admit(const Request& head) {
  if (!isOurs(head)) return {.bodyBytes = siteBodyBytes};
  if (!isFromAllowedSite(head, trust_))
    return {.refusal = respond(Failure{Status::Forbidden, "other-site"}, callerOf(head))};
  if (const auto socket = socketRoutes_.find(head.path); socket != socketRoutes_.end())
    return admitSocket(socket->second, head);
  if (fileRouteOf(head)) return {};
  Entry* entry = entryOf(head);
  if (entry == nullptr) return {.refusal = withoutRoute(head)};
  if (auto refusal = refusalIfTooOften(entry->limit, head)) return {.refusal = std::move(refusal)};
  if (entry->route.bodyBytes <= largeBodyBytes) return {.bodyBytes = entry->route.bodyBytes};
  if (largeBodyPermit_.use_count() > mostLargeBodies) return {.refusal = respond(busy(), callerOf(head))};
  return {.bodyBytes = entry->route.bodyBytes, .permit = largeBodyPermit_};
}

std::optional<Response> Router::refusalIfTooOften(std::optional<RateLimit>& limit,
                                                  const Request& head) const {
  if (!limit) return std::nullopt;
  const auto wait = limit->take(householdOf(clientAddress(head, trust_)), steady_clock::now());
  if (!wait) return std::nullopt;
  const std::string seconds = std::to_string(wait->count());
  Response refusal =
      respond(Failure{Status::TooManyRequests, "too-often", {{"seconds", seconds}}}, callerOf(head));
  refusal.headers["retry-after"] = seconds;
  return refusal;
}

void Router::answer(Request request, Reply reply) {
  if (const FileRoute* files = fileRouteOf(request)) return reply(files->answer(request));
  const Entry* entry = entryOf(request);
  if (entry == nullptr) return reply(site_(request));
  const Caller caller = callerOf(request);
  auto query = parseQuery(request.query);
  if (!query) return reply(respond(Failure{.code = "malformed"}, caller));

  Call call = callOf(request);
  call.query = std::move(*query);
  call.body = std::move(request.body);
  const Route& route = entry->route;
  if (route.worker == nullptr) return reply(respond(attempt(route, call), caller));
  auto task = [this, &route, caller, reply, waiting = std::move(call)] {
    reply(respond(attempt(route, waiting), caller));
  };
  if (!route.worker->offer(std::move(task))) reply(respond(busy(), caller));
}

Response Router::explain(const Request& head, Status status) {
  const Entry* entry = entryOf(head);
  if (entry == nullptr) return plainResponse(status);
  if (status != Status::ContentTooLarge) return respond(Failure{status, "malformed"}, callerOf(head));
  const std::string kilobytes = std::to_string(entry->route.bodyBytes / 1024);
  return respond(Failure{status, "body-too-large", {{"limit", kilobytes}}}, callerOf(head));
}

bool Router::isOurs(const Request& head) const {
  return head.path.starts_with("/api/") || routes_.contains(head.path);
}

Router::Entry* Router::entryOf(const Request& head) {
  const auto methods = routes_.find(head.path);
  if (methods == routes_.end()) return nullptr;
  const auto entry = methods->second.find(head.method == "HEAD" ? "GET" : head.method);
  return entry == methods->second.end() ? nullptr : &entry->second;
}

const FileRoute* Router::fileRouteOf(const Request& head) const {
  if (head.method != "GET" && head.method != "HEAD") return nullptr;
  for (const FileRoute& route : fileRoutes_) {
    if (head.path.starts_with(route.prefix)) return &route;
  }
  return nullptr;
}

Admission Router::admitSocket(SocketEntry& entry, const Request& head) const {
  if (auto refusal = refusalIfTooOften(entry.limit, head)) return {.refusal = std::move(refusal)};
  std::optional<Failure> failure = entry.route.refusal(callOf(head));
  if (!failure && (head.method != "GET" || lowerCase(head.header("upgrade")) != "websocket"))
    failure = {.code = "not-a-socket"};
  if (failure) return {.refusal = respond(std::move(*failure), callerOf(head))};
  return {.socket = &entry.route.service};
}

Call Router::callOf(const Request& head) const {
  return {.userAgent = head.header("user-agent"),
          .address = clientAddress(head, trust_),
          .country = clientCountry(head, trust_),
          .isLocal = isFromOwnMachine(head, trust_),
          .isProxied = isProxied(head, trust_)};
}

Router::Caller Router::callerOf(const Request& head) const {
  Caller caller = {preferredLanguage(head.header("accept-language")),
                   isFromAllowedSite(head, trust_) ? head.header("origin") : "", &catalogue_};
  for (const auto& [prefix, catalogue] : catalogueByPrefix_) {
    if (head.path.starts_with(prefix)) caller.words = &catalogue;
  }
  return caller;
}

// An unknown path, an unknown method, or a browser asking what another site may send.
Response Router::withoutRoute(const Request& head) const {
  const Caller caller = callerOf(head);
  const auto methods = routes_.find(head.path);
  if (methods == routes_.end()) return respond(Failure{Status::NotFound, "no-such-route"}, caller);
  std::string allowed;
  for (const auto& entry : methods->second) allowed += entry.first + ", ";
  allowed += "OPTIONS";

  if (head.method != "OPTIONS") {
    Response refusal =
        respond(Failure{Status::MethodNotAllowed, "wrong-method", {{"methods", allowed}}}, caller);
    refusal.headers["allow"] = allowed;
    return refusal;
  }
  Response preflight{.status = Status::NoContent,
                     .headers = {{"allow", allowed},
                                 {"access-control-allow-methods", allowed},
                                 {"access-control-allow-headers", "Content-Type, Accept-Language"},
                                 {"access-control-max-age", "7200"}}};
  allowOrigin(preflight, caller.origin);
  return preflight;
}

Response Router::respond(Answer answer, const Caller& caller) const {
  const auto* failure = std::get_if<Failure>(&answer);
  auto body = unread_.bodyOf(failure == nullptr ? std::get<std::string>(std::move(answer))
                                                : failureText(*failure, *caller.words, caller.language));
  if (!body) return respond(busy(), caller);
  Response response{
      .status = failure == nullptr ? Status::Ok : failure->status,
      .headers = {{"content-type", "application/json; charset=utf-8"}, {"cache-control", "no-store"}},
      .body = std::move(*body)};
  if (response.status == Status::Unavailable) response.headers["retry-after"] = "5";
  allowOrigin(response, caller.origin);
  return response;
}

Answer Router::attempt(const Route& route, const Call& call) {
  try {
    return route.answer(call);
  } catch (const std::exception& error) {
    const auto trouble = storageTroubleOf(error);
    const bool cannotWrite = trouble == StorageTrouble::CannotWrite;
    std::cerr << "recre: " + route.method + " " + route.path + ": " + printable(error.what(), 200) +
                     (cannotWrite ? ". " + catalogue_.word("storage-full", {}, Language::English) : "") +
                     '\n';
    if (!cannotWrite) return trouble ? busy() : Failure{Status::InternalError, "server-fault"};
    unwellUntil_ = steady_clock::now() + unwellTime;
    return Failure{Status::InsufficientStorage, "storage-full"};
  }
}

Answer Router::health() const {
  if (steady_clock::now() < unwellUntil_.load()) return Failure{Status::Unavailable, "storage-full"};
  return R"({"ok":true})";
}

}  // namespace recre::server
