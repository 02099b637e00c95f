#include "server/site/media_type.hpp"

#include <array>
#include <string_view>

#include "engine/platform/files.hpp"
#include "server/http/header_values.hpp"

namespace recre::server {
namespace {

struct MediaType {
  std::string_view extension;
  std::string_view name;
};

constexpr auto mediaTypes = std::to_array<MediaType>({
    {".css", "text/css; charset=utf-8"},
    {".gif", "image/gif"},
    {".html", "text/html; charset=utf-8"},
    {".ico", "image/x-icon"},
    {".jpeg", "image/jpeg"},
    {".jpg", "image/jpeg"},
    {".js", "text/javascript; charset=utf-8"},
    {".json", "application/json"},
    {".map", "application/json"},
    {".mjs", "text/javascript; charset=utf-8"},
    {".png", "image/png"},
    {".svg", "image/svg+xml"},
    {".txt", "text/plain; charset=utf-8"},
    {".wasm", "application/wasm"},
    {".wav", "audio/wav"},
    {".webmanifest", "application/manifest+json"},
    {".webp", "image/webp"},
    {".woff", "font/woff"},
    {".woff2", "font/woff2"},
});

}  // namespace

std::string mediaTypeOf(const std::filesystem::path& file) {
  const std::string extension = lowerCase(platform::toUtf8(file.extension()));
  for (const MediaType& type : mediaTypes) {
    if (type.extension == extension) return std::string(type.name);
  }
  return "application/octet-stream";
}

}  // namespace recre::server
