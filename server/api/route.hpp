// What a service offers the router: functions from a call to JSON, or to a failure.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>

#include "engine/core/field.hpp"
#include "server/api/worker.hpp"
#include "server/http/message.hpp"
#include "server/http/url_path.hpp"

namespace recre::server {

struct Call {
  Query query;
  std::string body;
  std::string userAgent;
  std::string address;   // The client's. It must never be stored or logged.
  std::string country;   // Empty when unknown.
  bool isLocal = false;  // As `isFromOwnMachine` says.
  bool isProxied = false;
};

// The router sends it as {"erreur", "code"}, in the caller's language.
struct Failure {
  Status status = Status::BadRequest;
  std::string code;
  Parameters parameters;
  std::optional<Problem> cause;        // Worded as the parameter {cause}.
  std::map<std::string, int> figures;  // More fields for the answer.
};

using Answer = std::variant<std::string, Failure>;  // The string is JSON.

struct Route {
  std::string method;
  std::string path;
  std::function<Answer(const Call&)> answer;
  Worker* worker = nullptr;  // Where `answer` runs. Without one: on the network's thread.
  uint64_t bodyBytes = 0;
  int perMinute = 0;  // From one client; 0 sets no limit.
};

struct SocketRoute {
  std::string path;
  std::function<std::optional<Failure>(const Call&)> refusal;  // Asked before the handshake.
  SocketService service;
  int perMinute = 0;  // Handshakes from one client; 0 sets no limit.
};

// Answers GET and HEAD for every path that starts with `prefix`, on the network's thread.
struct FileRoute {
  std::string prefix;
  Handler answer;
};

// These read a call with the checked reader, and fail with its first error. A query reads as an
// object of texts, less its empty values.
std::optional<Failure> readBody(const Call& call, const std::function<void(Field)>& describe);
std::optional<Failure> readQuery(const Call& call, const std::function<void(Field)>& describe);

}  // namespace recre::server
