// Small cakes, drawn by hand or at random, and slow but obvious answers to compare with.
#pragma once

#include <initializer_list>
#include <string_view>

#include "engine/core/random.hpp"
#include "games/gouter/terrain/edits.hpp"

namespace recre::gouter {

inline Materials sampleMaterials() {
  Materials materials{};
  for (MaterialId id = 1; id <= material::soggySponge; ++id) materials[id] = {.exists = true, .hardness = id};
  materials[material::plate] = {.exists = true, .hardness = 10};
  return materials;
}

// A digit is a material, "=" the plate and "." the void.
inline Terrain drawnCake(std::initializer_list<std::string_view> rows) {
  std::vector<MaterialId> pixels;
  for (const std::string_view row : rows) {
    for (const char pixel : row)
      pixels.push_back(pixel == '=' ? material::plate : pixel == '.' ? 0 : pixel - '0');
  }
  return {static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size()), std::move(pixels)};
}

// Some reach outside the map.
inline Stroke randomStroke(Random& random, const Terrain& terrain) {
  Stroke stroke{random.below(terrain.width() + 20) - 10, random.below(terrain.height() + 20) - 10,
                random.below(14)};
  if (random.chance(0.6)) {
    stroke.dx = random.below(161) - 80;
    stroke.dy = random.below(161) - 80;
  }
  return stroke;
}

inline Edit randomOp(Random& random, const Terrain& terrain) {
  const Stroke stroke = randomStroke(random, terrain);
  const auto any = static_cast<MaterialId>(1 + random.below(material::soggySponge));
  const double kind = random.unit();
  if (kind < 0.55) return Carve{stroke, 3 + random.below(8)};
  if (kind < 0.85) return Fill{stroke, any};
  return Convert{stroke, any, static_cast<MaterialId>(random.below(3))};
}

// Layers on a plate, over several chunks of which the last are not whole.
inline Terrain layeredCake() {
  Terrain terrain(170, 140);
  for (int layer = 0; layer < 8; ++layer)
    terrain.paint({0, 16 * layer, 170, 16}, static_cast<MaterialId>(1 + layer));
  terrain.paint({50, 128, 60, 12}, material::plate);
  return terrain;
}

// Loose pieces, holes and pixels that touch by a corner, everywhere.
inline Terrain speckledCake(Random& random, int width, int height) {
  const double density = random.between(0.4, 0.75);
  std::vector<MaterialId> pixels(static_cast<size_t>(width) * height);
  for (MaterialId& pixel : pixels) pixel = random.chance(density) ? material::sponge : material::empty;
  for (int count = 0; count < 4; ++count) pixels[random.below(width * height)] = material::plate;
  return {width, height, std::move(pixels)};
}

// The pixels that no path joins to a plate; the others are empty.
inline std::vector<MaterialId> loosePixelsNaively(const Terrain& terrain) {
  std::vector<MaterialId> loose(terrain.pixels().begin(), terrain.pixels().end());
  MaterialId* const pixels = loose.data();
  const int width = terrain.width();
  const int count = width * terrain.height();
  std::vector<int> queue(count);
  int* const first = queue.data();
  int* last = first;
  const auto hold = [&](int index) {
    if (pixels[index] == material::empty) return;
    pixels[index] = material::empty;
    *last++ = index;
  };
  for (int index = 0; index < count; ++index) {
    if (pixels[index] == material::plate) hold(index);
  }
  for (const int* next = first; next != last; ++next) {
    if (*next % width > 0) hold(*next - 1);
    if (*next % width < width - 1) hold(*next + 1);
    if (*next >= width) hold(*next - width);
    if (*next + width < count) hold(*next + width);
  }
  return loose;
}

inline std::vector<MaterialId> pixelsIn(const Terrain& terrain) {
  return {terrain.pixels().begin(), terrain.pixels().end()};
}

}  // namespace recre::gouter
