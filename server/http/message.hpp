// Requests and responses as handlers see them, with no socket or HTTP library in sight.
#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "server/http/web_socket.hpp"

namespace recre::server {

enum class Status {
  Ok = 200,
  NoContent = 204,
  MovedPermanently = 301,
  NotModified = 304,
  BadRequest = 400,
  Forbidden = 403,
  NotFound = 404,
  MethodNotAllowed = 405,
  ContentTooLarge = 413,
  TooManyRequests = 429,
  HeadersTooLarge = 431,
  InternalError = 500,
  Unavailable = 503,
  InsufficientStorage = 507,
};

// Names are in lower case. A repeated header has its values joined by commas.
using Headers = std::map<std::string, std::string>;

struct Request {
  std::string method = "GET";
  std::string path = "/";  // As sent, still percent-encoded.
  std::string query;       // What follows the "?".
  Headers headers;
  std::string body;
  std::string peer;  // The IP address at the other end of the connection.

  // Empty when the header is absent.
  [[nodiscard]] std::string header(const std::string& name) const;
};

// Read a block at a time while it is sent, so that a slow reader holds little memory.
struct Body {
  std::unique_ptr<std::istream> stream;
  uint64_t size = 0;
};

// The listener adds Content-Length and the security headers, and drops the body after a HEAD.
struct Response {
  Status status = Status::Ok;
  Headers headers;
  Body body;
};

using Handler = std::function<Response(const Request&)>;

// Sends the response to one request. Call it once, now or later, from any thread.
using Reply = std::function<void(Response)>;

// What becomes of a request whose head has arrived, and not yet its body.
struct Admission {
  uint64_t bodyBytes = 0;
  std::optional<Response> refusal;
  std::shared_ptr<const void> permit;     // Kept until the request is answered, or its client has gone.
  const SocketService* socket = nullptr;  // It becomes a WebSocket, and gets no other answer.
};

// What a listener serves. It is called on the network's thread, so it must be quick.
class Responder {
 public:
  virtual ~Responder() = default;

  virtual Admission admit(const Request& head) = 0;
  // An exception becomes a 500.
  virtual void answer(Request request, Reply reply) = 0;
  // Words a failure that the listener met after the head, such as a body past its limit.
  virtual Response explain(const Request& head, Status status) = 0;
};

Response textResponse(Status status, const std::string& mediaType, const std::string& text);

// The status and its standard phrase, as plain text.
Response plainResponse(Status status);

const char* reasonPhrase(Status status);

}  // namespace recre::server
