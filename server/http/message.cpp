#include "server/http/message.hpp"

#include <sstream>

namespace recre::server {

std::string Request::header(const std::string& name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string() : found->second;
}

Response textResponse(Status status, const std::string& mediaType, const std::string& text) {
  return {.status = status,
          .headers = {{"content-type", mediaType}, {"cache-control", "no-cache"}},
          .body = {std::make_unique<std::istringstream>(text), text.size()}};
}

Response plainResponse(Status status) {
  return textResponse(status, "text/plain; charset=utf-8",
                      std::to_string(static_cast<int>(status)) + " " + reasonPhrase(status) + "\n");
}

const char* reasonPhrase(Status status) {
  switch (status) {
    case Status::Ok: return "OK";
    case Status::NoContent: return "No Content";
    case Status::MovedPermanently: return "Moved Permanently";
    case Status::NotModified: return "Not Modified";
    case Status::BadRequest: return "Bad Request";
    case Status::Forbidden: return "Forbidden";
    case Status::NotFound: return "Not Found";
    case Status::MethodNotAllowed: return "Method Not Allowed";
    case Status::ContentTooLarge: return "Content Too Large";
    case Status::TooManyRequests: return "Too Many Requests";
    case Status::HeadersTooLarge: return "Request Header Fields Too Large";
    case Status::InternalError: return "Internal Server Error";
    case Status::Unavailable: return "Service Unavailable";
    case Status::InsufficientStorage: return "Insufficient Storage";
  }
  return "";
}

}  // namespace recre::server
