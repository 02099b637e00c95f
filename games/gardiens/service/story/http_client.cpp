#include "games/gardiens/service/story/http_client.hpp"

#include <cctype>
#include <cstdlib>
#include <memory>

#include <fmt/format.h>

#include "games/gardiens/service/story/curl_library.hpp"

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
  const std::optional<CurlLibrary> curl = loadCurl();
  if (!curl) return {.kind = HttpAnswer::Kind::NoLibrary};
  const std::unique_ptr<CURL, decltype(curl->cleanUp)> handle(curl->init(), curl->cleanUp);
  if (!handle) return {.reason = curl->describe(CURLE_FAILED_INIT)};
  const std::unique_ptr<curl_slist, decltype(curl->freeList)> headers(
      curl->append(nullptr, ("Accept-Language: " + std::string(language)).c_str()), curl->freeList);
  Download download{.limit = limits.bytes};

  const auto set = [&](CURLoption option, auto value) { curl->setOption(handle.get(), option, value); };
  set(CURLOPT_URL, url.c_str());
  set(CURLOPT_PROTOCOLS_STR, "http,https");
  set(CURLOPT_NOPROXY, hostsWithoutProxy().c_str());
  set(CURLOPT_HTTPHEADER, headers.get());
  set(CURLOPT_USERAGENT, "recre");
  set(CURLOPT_ACCEPT_ENCODING, "");
  set(CURLOPT_CONNECTTIMEOUT, limits.connectSeconds);
  set(CURLOPT_TIMEOUT, limits.totalSeconds);
  set(CURLOPT_WRITEFUNCTION, receive);
  set(CURLOPT_WRITEDATA, &download);

  const CURLcode result = curl->perform(handle.get());
  if (result == CURLE_WRITE_ERROR) return {.kind = HttpAnswer::Kind::TooLong};
  if (result != CURLE_OK) return {.reason = curl->describe(result)};
  HttpAnswer answer{.kind = HttpAnswer::Kind::Answered, .body = std::move(download.bytes)};
  curl->getInfo(handle.get(), CURLINFO_RESPONSE_CODE, &answer.status);
  return answer;
}

std::string escapeForUrl(std::string_view value) {
  std::string escaped;
  for (const char letter : value) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool isPlain =
        std::isalnum(byte) != 0 || std::string_view("-._~").find(letter) != std::string::npos;
    escaped += isPlain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return escaped;
}

}  // namespace recre::gardiens
