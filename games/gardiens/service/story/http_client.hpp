// Fetches one address over HTTP or HTTPS.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace recre::gardiens {

struct HttpLimits {
  long connectSeconds = 5;
  long totalSeconds = 20;
  size_t bytes = size_t{1024} * 1024;  // Once decompressed.
};

struct HttpAnswer {
  enum class Kind { Answered, TooLong, Failed, NoLibrary };
  Kind kind = Kind::Failed;
  long status = 0;
  std::string body;
  std::string reason;  // Of a failure, in libcurl's words.
};

// It follows no redirection, so it speaks to no host but the one named.
HttpAnswer httpGet(const std::string& url, std::string_view language, const HttpLimits& limits = {});

// For a value in a query string.
std::string escapeForUrl(std::string_view value);

}  // namespace recre::gardiens
