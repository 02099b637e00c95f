#include "games/gardiens/view/textures/layer_kinds.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/core/noise.hpp"

namespace recre::gardiens {
namespace {

using Layer = RecipeLayer;

int whole(double setting) { return static_cast<int>(std::lround(setting)); }

// `share` goes from the ramp's darkest colour to its lightest.
Color along(const Layer& layer, double share) {
  const auto last = static_cast<double>(layer.ramp.size() - 1);
  return layer.ramp[static_cast<size_t>(std::clamp(share * (last + 1), 0.0, last))];
}

// Towards a warm white above 0, towards a cool black below.
void lighten(Image& tile, int x, int y, double amount) {
  const Color color = tile.get(x, y);
  tile.set(x, y, mix(color, rgb(amount > 0 ? 0xfff6d0 : 0x181430, color.a), std::min(1.0, std::abs(amount))));
}

template <typename Paint>
void eachPixel(Paint paint) {
  for (int y = 0; y < tileSide; ++y) {
    for (int x = 0; x < tileSide; ++x) paint(x, y);
  }
}

// Places `count` marks of the given size, each whole inside the tile.
template <typename Paint>
void scatter(const Layer& layer, LayerSeeds seeds, int width, int height, Paint paint) {
  for (int mark = 0; mark < layer.count; ++mark) {
    Random random(seeds.own, mark);
    // A count of 1.5 gives a second mark to half the variants.
    if (!random.chance(layer.count - mark)) continue;
    const int x = random.below(tileSide - width + 1);
    const int y = random.below(tileSide - height + 1);
    paint(x, y, random);
  }
}

double noiseAt(int x, int y, const Layer& layer, LayerSeeds seeds) {
  return tileNoise(x + 0.5, y + 0.5, layer.size, seeds);
}

void speckle(Image& tile, const Layer& layer, LayerSeeds seeds) {
  eachPixel([&](int x, int y) {
    if (unitAt(x, y, seeds.own) < layer.share) tile.set(x, y, along(layer, unitAt(x, y, seeds.own + 1)));
  });
}

void fringe(Image& tile, const Layer& layer, LayerSeeds seeds) {
  eachPixel([&](int x, int y) {
    const int depth = whole(layer.height + layer.length * tileNoise(x + 0.5, 0, 2, seeds));
    if (y < depth) tile.set(x, y, along(layer, 1 - (y + unitAt(x, y, seeds.own)) / depth));
    if (y == depth) lighten(tile, x, y, -layer.strength);
  });
}

void patches(Image& tile, const Layer& layer, LayerSeeds seeds) {
  eachPixel([&](int x, int y) {
    const double value = noiseAt(x, y, layer, seeds) + layer.upward * (0.5 - (y + 0.5) / tileSide);
    if (value > layer.threshold)
      tile.set(x, y, along(layer, (value - layer.threshold) / (1.001 - layer.threshold)));
  });
}

// One pixel of a brick or plank, `across` and `down` from its top left. The darkest colour is the joint.
void paintBlock(Image& tile, const Layer& layer, int x, int y, int across, int down, int width,
                double shade) {
  const bool isJoint = across == width - 1 || down == whole(layer.height) - 1;
  const double first = 1.0 / static_cast<double>(layer.ramp.size());
  tile.set(x, y, along(layer, isJoint ? 0 : first + shade * (1 - first)));
  if (!isJoint && (across == 0 || down == 0)) lighten(tile, x, y, layer.strength);
}

void bricks(Image& tile, const Layer& layer, LayerSeeds seeds) {
  const int width = whole(layer.width);
  const int height = whole(layer.height);
  eachPixel([&](int x, int y) {
    const int row = y / height;
    const int shifted = wrapInTile(x + row % 2 * width / 2);
    const bool spansTwoTiles = row % 2 == 1 && shifted < width;
    const double shade = unitAt(shifted / width, row, spansTwoTiles ? seeds.shared : seeds.own);
    paintBlock(tile, layer, x, y, shifted % width, y % height, width, shade);
  });
}

void planks(Image& tile, const Layer& layer, LayerSeeds seeds) {
  const int height = whole(layer.height);
  eachPixel([&](int x, int y) {
    const int joint = static_cast<int>(unitAt(0, y / height, seeds.own) * tileSide);
    paintBlock(tile, layer, x, y, wrapInTile(x - joint), y % height, tileSide,
               unitAt(1, y / height, seeds.shared));
  });
}

template <int PerColumn, int PerRow>
void stripes(Image& tile, const Layer& layer, LayerSeeds seeds) {
  eachPixel([&](int x, int y) {
    const bool isOnStripe = (x * PerColumn + y * PerRow) % whole(layer.size) == 0;
    if (isOnStripe && unitAt(x, y, seeds.own) < layer.share) {
      tile.set(x, y, along(layer, unitAt(x, y, seeds.own + 1)));
    }
  });
}

void strokes(Image& tile, const Layer& layer, LayerSeeds seeds) {
  const int length = whole(layer.length);
  const bool stands = layer.upward >= 0.5;
  scatter(layer, seeds, stands ? 1 : length, stands ? length : 1, [&](int x, int y, Random& random) {
    const Color color = along(layer, random.unit());
    for (int step = 0; step < length; ++step) tile.set(stands ? x : x + step, stands ? y + step : y, color);
  });
}

void border(Image& tile, const Layer& layer, LayerSeeds seeds) {
  eachPixel([&](int x, int y) {
    if (std::min({x, y, tileSide - 1 - x, tileSide - 1 - y}) < layer.width) {
      tile.set(x, y, along(layer, unitAt(x, y, seeds.own)));
    }
  });
}

void halo(Image& tile, const Layer& layer, LayerSeeds /*seeds*/) {
  constexpr double middle = (tileSide - 1) / 2.0;
  eachPixel([&](int x, int y) {
    const double nearness = 1 - std::hypot(x - middle, y - middle) / layer.size;
    if (nearness > 0) tile.set(x, y, along(layer, nearness));
  });
}

// Holes along shared edges would be the same on every tile, and draw a grid.
void holes(Image& tile, const Layer& layer, LayerSeeds seeds) {
  eachPixel([&](int x, int y) {
    const double value = layer.size <= 1
                             ? unitAt(x, y, seeds.own)
                             : valueNoise((x + 0.5) / layer.size, (y + 0.5) / layer.size, seeds.own);
    if (value < layer.share) tile.set(x, y, {});
  });
}

void waves(Image& tile, const Layer& layer, LayerSeeds seeds) {
  for (int wave = 0; wave < whole(layer.count); ++wave) {
    for (int x = 0; x < tileSide; ++x) {
      const double angle = 2 * std::numbers::pi * ((x + 0.5) / tileSide + unitAt(wave, 0, seeds.shared));
      const int y = wrapInTile(whole(wave * tileSide / layer.count + layer.height * std::sin(angle)));
      if (tileNoise(x + 0.5, y + 0.5, 4, seeds) < layer.share)
        tile.set(x, y, along(layer, 0.5 - std::sin(angle) / 2));
    }
  }
}

void gradient(Image& tile, const Layer& layer, LayerSeeds /*seeds*/) {
  eachPixel([&](int x, int y) { lighten(tile, x, y, layer.strength * (1 - 2 * (y + 0.5) / tileSide)); });
}

void relief(Image& tile, const Layer& layer, LayerSeeds seeds) {
  eachPixel([&](int x, int y) {
    const double slope =
        tileNoise(x + 0.5, y + 1, layer.size, seeds) - tileNoise(x + 0.5, y, layer.size, seeds);
    if (std::abs(slope) > layer.threshold) lighten(tile, x, y, std::copysign(layer.strength, slope));
  });
}

void blades(Image& tile, const Layer& layer, LayerSeeds seeds) {
  const int length = whole(layer.length);
  scatter(layer, seeds, 1, length + 1, [&](int x, int y, Random&) {
    tile.set(x, y, layer.ramp.back());
    for (int step = 1; step <= length; ++step) tile.set(x, y + step, layer.ramp.front());
  });
}

void pebbles(Image& tile, const Layer& layer, LayerSeeds seeds) {
  const int largest = whole(layer.size);
  scatter(layer, seeds, largest + 1, largest + 1, [&](int x, int y, Random& random) {
    const int width = std::max(1, largest - random.below(2));
    const int height = std::max(1, width - 1);
    for (int across = 0; across < width; ++across) {
      for (int down = 0; down < height; ++down) tile.set(x + across, y + down, along(layer, 0.5));
      tile.set(x + across + (width > 1 ? 1 : 0), y + height, layer.ramp.front());
    }
    tile.set(x, y, layer.ramp.back());
  });
}

void cracks(Image& tile, const Layer& layer, LayerSeeds seeds) {
  const int length = whole(layer.length);
  scatter(layer, seeds, 1, length, [&](int x, int y, Random& random) {
    for (int step = 0; step < length; ++step) {
      tile.set(x, y + step, layer.ramp.front());
      x += random.below(3) - 1;
    }
  });
}

void tufts(Image& tile, const Layer& layer, LayerSeeds seeds) {
  const int length = whole(layer.length);
  scatter(layer, seeds, 3, length + 2, [&](int x, int y, Random& random) {
    const int shorterSide = 2 * random.below(2);
    for (const int side : {0, 2}) {
      const int tip = side == shorterSide && length > 1 ? 1 : 0;
      tile.set(x + side, y + tip, layer.ramp.back());
      for (int down = tip + 1; down <= length; ++down) tile.set(x + side, y + down, layer.ramp.front());
    }
    tile.set(x + 1, y + length + 1, layer.ramp.front());
  });
}

constexpr Range aShare{0, 1, Unit::Share};

LayerSetting share(double usual) { return {"part", &Layer::share, usual, aShare}; }
LayerSetting threshold(double usual) { return {"seuil", &Layer::threshold, usual, aShare}; }
LayerSetting strength(double usual) { return {"force", &Layer::strength, usual, aShare}; }
LayerSetting count(double usual) { return {"nombre", &Layer::count, usual, {0, 64}}; }
LayerSetting size(double usual) { return {"taille", &Layer::size, usual, {1, 12, Unit::Pixels}}; }
LayerSetting length(double usual) { return {"longueur", &Layer::length, usual, {1, 12, Unit::Pixels}}; }
LayerSetting width(double usual) { return {"largeur", &Layer::width, usual, {1, tileSide, Unit::Pixels}}; }
LayerSetting height(double usual) { return {"hauteur", &Layer::height, usual, {1, tileSide, Unit::Pixels}}; }

}  // namespace

double tileNoise(double x, double y, double size, LayerSeeds seeds) {
  const int cells = std::max(1, whole(tileSide / size));
  const auto node = [&](int column, int row) {
    const int fromSide = std::min(column, cells - column);
    const int fromEnd = std::min(row, cells - row);
    const bool isOnEdge = fromSide == 0 || fromEnd == 0;
    return isOnEdge ? unitAt(fromSide + fromEnd, 0, seeds.shared) : unitAt(column, row, seeds.own);
  };
  const double across = x * cells / tileSide;
  const double down = y * cells / tileSide;
  const int column = std::min(static_cast<int>(across), cells - 1);
  const int row = std::min(static_cast<int>(down), cells - 1);
  const auto alongRow = [&](int atRow) {
    return std::lerp(node(column, atRow), node(column + 1, atRow), smoothStep(across - column));
  };
  return std::lerp(alongRow(row), alongRow(row + 1), smoothStep(down - row));
}

const std::vector<LayerKind>& layerKinds() {
  static const std::vector<LayerKind> kinds = {
      {"hasard", speckle, true, {share(1)}},
      {"frange", fringe, true, {height(3), length(3), strength(0.2)}},
      {"taches", patches, true, {size(3), threshold(0.6), {"haut", &Layer::upward, 0, {-1, 1}}}},
      {"briques", bricks, true, {width(8), height(4), strength(0.1)}},
      {"lames", planks, true, {height(4), strength(0.1)}},
      {"rangees", stripes<0, 1>, true, {size(4), share(1)}},
      {"colonnes", stripes<1, 0>, true, {size(4), share(1)}},
      {"biais", stripes<1, 1>, true, {size(4), share(1)}},
      {"traits", strokes, true, {count(6), length(3), {"debout", &Layer::upward, 0, {0, 1}}}},
      {"bord", border, true, {width(1)}},
      {"halo", halo, true, {size(7)}},
      {"trous", holes, false, {size(1), share(0.15)}},
      {"vagues", waves, true, {count(3), height(1), share(0.6)}},
      {"degrade", gradient, false, {strength(0.1)}},
      {"relief", relief, false, {size(3), strength(0.05), threshold(0.04)}},
      {"brins", blades, true, {count(10), length(1)}},
      {"cailloux", pebbles, true, {count(2), size(2)}},
      {"fissures", cracks, true, {count(1), length(6)}},
      {"touffes", tufts, true, {count(2), length(2)}},
  };
  return kinds;
}

}  // namespace recre::gardiens
