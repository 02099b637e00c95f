#include "games/gardiens/service/story/http_client.hpp"

#include <cstdlib>
#include <memory>

#include <curl/curl.h>

namespace recre::gardiens {
namespace {

struct Download {
  std::string bytes;
  size_t limit = 0;
};

size_t receive(char* data, size_t /*one*/, size_t size, void* destination) {
  Download& download = *static_cast<Download*>(destination);
  if (download.bytes.size() + size > download.limit) return 0;
  download.bytes.append(data, size);
  return size;
}

// A proxy named in the environment could not reach this machine's own server.
std::string hostsWithoutProxy() {
  std::string hosts = "localhost,127.0.0.1,::1";
  for (const char* variable : {"no_proxy", "NO_PROXY"}) {
    const char* listed = std::getenv(variable);
    if (listed == nullptr) continue;
    if (std::string_view(listed) == "*") return listed;
    hosts.append(",").append(listed);
  }
  return hosts;
}

}  // namespace

HttpAnswer httpGet(const std::string& url, std::string_view language, const HttpLimits& limits) {
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle(curl_easy_init(), curl_easy_cleanup);
  if (!handle) return {.reason = curl_easy_strerror(CURLE_FAILED_INIT)};
  const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers(
      curl_slist_append(nullptr, ("Accept-Language: " + std::string(language)).c_str()), curl_slist_free_all);
  Download download{.limit = limits.bytes};

  CURL* curl = handle.get();
  curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(curl, CURLOPT_NOPROXY, hostsWithoutProxy().c_str());
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "recre");
  curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, limits.connectSeconds);
  curl_easy_setopt(curl, CURLOPT_TIMEOUT, limits.totalSeconds);
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &download);

  const CURLcode result = curl_easy_perform(curl);
  if (result == CURLE_WRITE_ERROR) return {.kind = HttpAnswer::Kind::TooLong};
  if (result != CURLE_OK) return {.reason = curl_easy_strerror(result)};
  HttpAnswer answer{.kind = HttpAnswer::Kind::Answered, .body = std::move(download.bytes)};
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &answer.status);
  return answer;
}

std::string escapeForUrl(std::string_view value) {
  if (value.empty()) return "";
  const std::unique_ptr<char, decltype(&curl_free)> escaped(
      curl_easy_escape(nullptr, value.data(), static_cast<int>(value.size())), curl_free);
  return escaped ? escaped.get() : "";
}

}  // namespace recre::gardiens
