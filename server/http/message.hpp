// Requests and responses as handlers see them, with no socket or HTTP library in sight.
#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <map>
#include <memory>
#include <string>

namespace recre::server {

enum class Status {
  Ok = 200,
  MovedPermanently = 301,
  NotModified = 304,
  BadRequest = 400,
  NotFound = 404,
  MethodNotAllowed = 405,
  ContentTooLarge = 413,
  HeadersTooLarge = 431,
  InternalError = 500,
};

// Names are in lower case. A repeated header has its values joined by commas.
using Headers = std::map<std::string, std::string>;

struct Request {
  std::string method = "GET";
  std::string path = "/";  // As sent, still percent-encoded.
  std::string query;       // What follows the "?".
  Headers headers;
  std::string body;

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

// Runs on the network's thread, so it must be quick. An exception becomes a 500.
using Handler = std::function<Response(const Request&)>;

Response textResponse(Status status, const std::string& mediaType, const std::string& text);

// The status and its standard phrase, as plain text.
Response plainResponse(Status status);

const char* reasonPhrase(Status status);

}  // namespace recre::server
