#include "games/gouter/formats/map/mask.hpp"

#include <algorithm>
#include <cstdlib>

namespace recre::gouter {
namespace {

constexpr size_t mostStraysListed = 8;

struct Stray {
  Color color;
  int x = 0;  // Of its first pixel.
  int y = 0;
  int count = 0;
};

// Counts the pixels whose colour is not in the palette, and names the first few colours.
class Strays {
 public:
  void add(Color color, int x, int y, int count) {
    const auto known = std::find_if(listed_.begin(), listed_.end(),
                                    [&](const Stray& stray) { return stray.color == color; });
    if (known != listed_.end()) {
      known->count += count;
    } else if (listed_.size() < mostStraysListed) {
      listed_.push_back({color, x, y, count});
    } else {
      unlisted_ += count;
    }
  }

  [[nodiscard]] Report report(const std::vector<Swatch>& palette, const std::string& file) const {
    Report report;
    for (const Stray& stray : listed_) {
      report.errors.push_back({"stray-color",
                               file,
                               "",
                               {{"color", hexOf(stray.color)},
                                {"x", std::to_string(stray.x)},
                                {"y", std::to_string(stray.y)},
                                {"count", std::to_string(stray.count)},
                                {"nearest", hexOf(nearestTo(stray.color, palette))}}});
    }
    if (unlisted_ > 0)
      report.errors.push_back({"more-strays", file, "", {{"count", std::to_string(unlisted_)}}});
    return report;
  }

 private:
  static Color nearestTo(Color color, const std::vector<Swatch>& palette) {
    const auto gap = [&](const Swatch& swatch) {
      return std::abs(swatch.color.r - color.r) + std::abs(swatch.color.g - color.g) +
             std::abs(swatch.color.b - color.b);
    };
    const auto isNearer = [&](const Swatch& a, const Swatch& b) { return gap(a) < gap(b); };
    return std::min_element(palette.begin(), palette.end(), isNearer)->color;
  }

  std::vector<Stray> listed_;
  int unlisted_ = 0;
};

}  // namespace

Loaded<Terrain> readMask(const Image& mask, const MapSheet& sheet, const std::string& file) {
  if (mask.width != sheet.width || mask.height != sheet.height) {
    const auto size = [](int width, int height) {
      return std::to_string(width) + "×" + std::to_string(height);
    };
    const Parameters sizes = {{"found", size(mask.width, mask.height)},
                              {"expected", size(sheet.width, sheet.height)}};
    return {std::nullopt, {.errors = {{"wrong-map-size", file, "", sizes}}}};
  }

  std::vector<MaterialId> pixels(mask.pixels.size());
  Strays strays;
  for (int y = 0; y < mask.height; ++y) {
    const Color* row = &mask.pixels[static_cast<size_t>(y) * mask.width];
    for (int start = 0, end = 0; start < mask.width; start = end) {
      Color color = row[start];
      while (end < mask.width && row[end] == color) ++end;
      if (color.a < 128) continue;
      color.a = 255;
      const auto swatch = std::find_if(sheet.palette.begin(), sheet.palette.end(),
                                       [&](const Swatch& known) { return known.color == color; });
      if (swatch == sheet.palette.end()) {
        strays.add(color, start, y, end - start);
      } else {
        std::fill_n(pixels.begin() + y * mask.width + start, end - start, swatch->material);
      }
    }
  }
  return loadedIfOk(Terrain(mask.width, mask.height, std::move(pixels)), strays.report(sheet.palette, file));
}

Image maskOf(const Terrain& terrain, const Materials& materials) {
  std::array<Color, 256> colors{};
  for (const Swatch& swatch : paletteOf(materials)) colors[swatch.material] = swatch.color;
  Image mask(terrain.width(), terrain.height());
  std::transform(terrain.pixels().begin(), terrain.pixels().end(), mask.pixels.begin(),
                 [&](MaterialId pixel) { return colors[pixel]; });
  return mask;
}

}  // namespace recre::gouter
