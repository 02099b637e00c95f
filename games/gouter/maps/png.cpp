#include "games/gouter/maps/png.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <memory>
#include <span>

#include <spng.h>

namespace recre::gouter {
namespace {

using Codec = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

struct Indexed {
  std::vector<Color> colors;
  std::vector<uint8_t> pixels;
};

std::optional<Indexed> indexColors(const Image& image) {
  Indexed indexed;
  indexed.pixels.reserve(image.pixels.size());
  size_t index = 0;
  for (const Color color : image.pixels) {
    if (indexed.colors.empty() || indexed.colors[index] != color) {
      index = std::find(indexed.colors.begin(), indexed.colors.end(), color) - indexed.colors.begin();
      if (index == 256) return std::nullopt;
      if (index == indexed.colors.size()) indexed.colors.push_back(color);
    }
    indexed.pixels.push_back(static_cast<uint8_t>(index));
  }
  return indexed;
}

void setPalette(spng_ctx* codec, const std::vector<Color>& colors) {
  spng_plte palette{};
  spng_trns alphas{};
  for (const Color color : colors) {
    palette.entries[palette.n_entries++] = {color.r, color.g, color.b, 0};
    alphas.type3_alpha[alphas.n_type3_entries++] = color.a;
  }
  spng_set_plte(codec, &palette);
  const auto isOpaque = [](Color color) { return color.a == 255; };
  if (!std::all_of(colors.begin(), colors.end(), isOpaque)) spng_set_trns(codec, &alphas);
}

}  // namespace

std::string encodeSmallPng(const Image& image) {
  const auto indexed = indexColors(image);
  const Codec codec(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
  spng_set_option(codec.get(), SPNG_ENCODE_TO_BUFFER, 1);
  spng_set_option(codec.get(), SPNG_IMG_COMPRESSION_LEVEL, 9);
  spng_ihdr header{.width = static_cast<uint32_t>(image.width),
                   .height = static_cast<uint32_t>(image.height),
                   .bit_depth = 8,
                   .color_type = static_cast<uint8_t>(indexed ? SPNG_COLOR_TYPE_INDEXED
                                                              : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA)};
  spng_set_ihdr(codec.get(), &header);
  if (indexed) setPalette(codec.get(), indexed->colors);

  const auto rows =
      indexed ? std::as_bytes(std::span(indexed->pixels)) : std::as_bytes(std::span(image.pixels));
  int error = spng_encode_image(codec.get(), rows.data(), rows.size(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
  assert(error == 0);
  size_t size = 0;
  const std::unique_ptr<void, decltype(&std::free)> bytes(spng_get_png_buffer(codec.get(), &size, &error),
                                                          std::free);
  return {static_cast<const char*>(bytes.get()), size};
}

}  // namespace recre::gouter
