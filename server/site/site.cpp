#include "server/site/site.hpp"

#include <array>
#include <fstream>
#include <optional>
#include <stdexcept>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "engine/platform/files.hpp"
#include "server/http/header_values.hpp"
#include "server/http/url_path.hpp"
#include "server/site/media_type.hpp"

namespace recre::server {
namespace {

namespace fs = std::filesystem;

struct Compression {
  const char* coding;
  const char* suffix;
};

// Smallest first.
constexpr auto compressions = std::to_array<Compression>({{"br", ".br"}, {"gzip", ".gz"}});

constexpr const char* fallbackNotFoundPage = R"(<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>404 · Récré</title>
<h1>404</h1>
<p lang="fr">Cette page n’existe pas. <a href="/">Retourne à l’accueil.</a>
<p lang="en">There is no such page. <a href="/">Go back home.</a>
)";

// Follows every link first, then looks where the file really is.
std::optional<Body> openInside(const fs::path& folder, const fs::path& file) {
  std::error_code error;
  const fs::path realFolder = fs::canonical(folder, error);
  if (error) return std::nullopt;
  const fs::path realFile = fs::canonical(realFolder / file, error);
  if (error || !fs::is_regular_file(realFile, error)) return std::nullopt;
  if (*realFile.lexically_relative(realFolder).begin() == "..") return std::nullopt;

  auto stream = std::make_unique<std::ifstream>(realFile, std::ios::binary | std::ios::ate);
  const std::streamoff size = stream->tellg();
  if (!stream->seekg(0)) throw std::runtime_error("cannot read " + platform::toUtf8(realFile));
  return Body{std::move(stream), static_cast<uint64_t>(size)};
}

std::optional<Response> fileResponse(const fs::path& folder, const fs::path& file, const Request& request) {
  auto plain = openInside(folder, file);
  if (!plain) return std::nullopt;
  Response response{.headers = {{"content-type", mediaTypeOf(file)},
                                {"cache-control", "no-cache"},
                                {"vary", "Accept-Encoding"}},
                    .body = std::move(*plain)};
  for (const auto& [coding, suffix] : compressions) {
    if (!acceptsEncoding(request.header("accept-encoding"), coding)) continue;
    if (auto compressed = openInside(folder, fs::path(file).concat(suffix))) {
      response.headers["content-encoding"] = coding;
      response.body = std::move(*compressed);
      break;
    }
  }
  return response;
}

// From the content: two builds of a page can have the same size and, once packaged, the same date.
std::string entityTagOf(std::istream& content) {
  std::array<char, 16384> block{};
  XXH64_hash_t hash = 0;
  while (content.read(block.data(), block.size()).gcount() > 0) {
    hash = XXH64(block.data(), static_cast<size_t>(content.gcount()), hash);
  }
  content.clear();
  content.seekg(0);
  return '"' + std::to_string(hash) + '"';
}

Response cachedForGood(Response response) {
  response.headers["cache-control"] = "public, max-age=31536000, immutable";
  return response;
}

Response revalidated(Response response, const Request& request) {
  const std::string tag = entityTagOf(*response.body.stream);
  response.headers["etag"] = tag;
  if (!matchesEntityTag(request.header("if-none-match"), tag)) return response;
  return {.status = Status::NotModified, .headers = std::move(response.headers)};
}

Response notFound(const fs::path& folder, const Request& request) {
  auto page = fileResponse(folder, "404.html", request);
  if (!page) return textResponse(Status::NotFound, mediaTypeOf("404.html"), fallbackNotFoundPage);
  page->status = Status::NotFound;
  return std::move(*page);
}

// A page's relative links need its folder's final slash.
Response redirectToFolder(const Request& request) {
  Response response = plainResponse(Status::MovedPermanently);
  response.headers["location"] = request.path + (request.query.empty() ? "/" : "/?" + request.query);
  return response;
}

Response methodNotAllowed() {
  Response response = plainResponse(Status::MethodNotAllowed);
  response.headers["allow"] = "GET, HEAD";
  return response;
}

}  // namespace

Response serveSite(const fs::path& folder, const Request& request) {
  if (request.method != "GET" && request.method != "HEAD") return methodNotAllowed();
  const auto segments = pathSegments(request.path);
  if (!segments) return plainResponse(Status::BadRequest);

  fs::path file;
  for (const std::string& segment : *segments) {
    if (segment.starts_with('.')) return notFound(folder, request);
    file /= platform::pathFromUtf8(segment.empty() ? "index.html" : segment);
  }
  if (auto response = fileResponse(folder, file, request)) {
    const bool hasHashedName = segments->front() == "assets";
    return hasHashedName ? cachedForGood(std::move(*response)) : revalidated(std::move(*response), request);
  }
  if (!segments->back().empty() && openInside(folder, file / "index.html")) return redirectToFolder(request);
  return notFound(folder, request);
}

Response serveFile(const fs::path& file, const Request& request) {
  auto response = fileResponse(file.parent_path(), file.filename(), request);
  return response ? revalidated(std::move(*response), request) : plainResponse(Status::NotFound);
}

}  // namespace recre::server
