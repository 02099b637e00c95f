#include "engine/platform/png_reader.hpp"

#include <algorithm>
#include <memory>
#include <string>

#include <spng.h>

namespace recre::platform {

Loaded<Image> decodePng(const DataFile& file) {
  const auto refuse = [&](const char* code, Parameters parameters = {}) {
    return Loaded<Image>{std::nullopt, {.errors = {{code, file.name, "", std::move(parameters)}}}};
  };
  if (!file.bytes) return refuse("unreadable");
  const std::string& bytes = *file.bytes;
  if (bytes.empty()) return refuse("empty-file");
  if (bytes.size() > largestPngBytes)
    return refuse("too-large", {{"limit", std::to_string(largestPngBytes / 1024)}});
  if (!bytes.starts_with("\x89PNG")) return refuse("not-png");

  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> codec(spng_ctx_new(0), spng_ctx_free);
  spng_set_chunk_limits(codec.get(), largestPngBytes, largestPngBytes);
  spng_set_png_buffer(codec.get(), bytes.data(), bytes.size());
  spng_ihdr header{};
  if (spng_get_ihdr(codec.get(), &header) != 0) return refuse("broken-png");
  if (std::max(header.width, header.height) > longestPngSide) {
    return refuse("png-too-wide",
                  {{"found", std::to_string(header.width) + "×" + std::to_string(header.height)},
                   {"max", std::to_string(longestPngSide)}});
  }

  Image image(static_cast<int>(header.width), static_cast<int>(header.height));
  const size_t size = image.pixels.size() * sizeof(Color);
  if (spng_decode_image(codec.get(), image.pixels.data(), size, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS) != 0) {
    return refuse("broken-png");
  }
  return {std::move(image), {}};
}

}  // namespace recre::platform
