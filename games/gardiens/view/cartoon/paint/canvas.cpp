#include "games/gardiens/view/cartoon/paint/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/cartoon/paint/brushes.hpp"

namespace recre::gardiens::cartoon {
namespace {

constexpr int swatchSide = 256;
constexpr Area swatchArea{{0, 0}, {6.4, 6.4}};

// The least and the greatest distance to a shape, over a tile.
glm::vec2 distancesOver(const Tile& tile, const Grid& shape) {
  const glm::ivec2 corner = glm::ivec2{tile.origin()} * Grid::nodesPerCell;
  glm::vec2 range{shape.atNode(corner)};
  for (int row = 0; row <= Tile::cells * Grid::nodesPerCell; ++row) {
    for (int column = 0; column <= Tile::cells * Grid::nodesPerCell; ++column) {
      const float away = shape.atNode(corner + glm::ivec2{column, row});
      range = {std::min(range.x, away), std::max(range.y, away)};
    }
  }
  return range;
}

// How far its paint may spill beyond its reach.
double spillOf(const BrushLayer& layer) {
  const bool sowsMarks = layer.count > 0 || layer.share > 0;
  return 0.1 + layer.wobble + layer.blur / 2 + layer.thickness / 2 + (sowsMarks ? 1.3 * layer.size : 0);
}

// Whether it hides all that is under it, on a tile that is nowhere farther than `farthest` from its shape.
bool buries(const BrushLayer& layer, float farthest) {
  return brushes()[layer.brush].paint == paintFlat && layer.opacity >= 1 &&
         farthest < layer.reach - spillOf(layer);
}

void paintGroundOn(Tile& tile, const std::vector<BrushLayer>& layers, const Grid& shape, glm::vec2 away,
                   uint32_t seed) {
  std::optional<Easel> easel;
  for (int number = 0; number < std::ssize(layers); ++number) {
    const BrushLayer& layer = layers[number];
    if (away.x > layer.reach + spillOf(layer)) continue;
    if (layer.count > 0 && away.y < layer.from - spillOf(layer)) continue;
    if (number + 1 < std::ssize(layers) && buries(layers[number + 1], away.y)) continue;
    if (!easel) easel.emplace(tile, shape, seed);
    brushes()[layer.brush].paint(*easel, layer, hashAt(number + 1, 1, seed));
  }
}

void paintTile(Tile& tile, const Recipes& recipes, const Survey& survey) {
  std::array<glm::vec2, groundNames.size()> distances{};
  size_t lowestShown = 0;
  for (size_t ground = 0; ground < groundNames.size(); ++ground) {
    if (survey.shapes[ground].isEmpty()) continue;
    distances[ground] = distancesOver(tile, survey.shapes[ground]);
    for (const BrushLayer& layer : recipes.layers[ground]) {
      if (buries(layer, distances[ground].y)) lowestShown = ground;
    }
  }
  for (size_t ground = lowestShown; ground < groundNames.size(); ++ground) {
    if (survey.shapes[ground].isEmpty()) continue;
    paintGroundOn(tile, recipes.layers[ground], survey.shapes[ground], distances[ground],
                  hashAt(static_cast<int>(ground), 0, survey.seed));
  }
}

int tileAt(int pixel, int side) { return (pixel - (pixel % side + side) % side) / side; }

}  // namespace

Image paintPatch(const Recipes& recipes, const Survey& survey, gfx::Rect patch, int pixelsPerCell) {
  Image image(patch.width, patch.height);
  Tile tile(pixelsPerCell);
  const int side = tile.side();
  for (int row = tileAt(patch.y, side); row * side < patch.bottom(); ++row) {
    for (int column = tileAt(patch.x, side); column * side < patch.right(); ++column) {
      tile.moveTo({column, row});
      paintTile(tile, recipes, survey);
      const int left = std::max(patch.x, column * side);
      const int width = std::min(patch.right(), (column + 1) * side) - left;
      for (int y = std::max(patch.y, row * side); y < std::min(patch.bottom(), (row + 1) * side); ++y) {
        std::copy_n(tile.row(y - row * side) + (left - column * side), width,
                    &image.pixels[static_cast<size_t>(y - patch.y) * patch.width + (left - patch.x)]);
      }
    }
  }
  return image;
}

Image paintGround(const Recipes& recipes, const Landscape& landscape, std::span<const Prop> props) {
  const Level& level = landscape.level();
  const glm::ivec2 margin{14, 12};
  const glm::ivec2 playArea{level.width, level.height};
  const glm::ivec2 corner = -margin * usualPixelsPerCell;
  const glm::ivec2 size = (playArea + 2 * margin) * usualPixelsPerCell;
  const Survey survey =
      surveyOf(landscape, props, {-margin, playArea + margin}, static_cast<int>(level.pedestals.size()));
  return paintPatch(recipes, survey, {corner.x, corner.y, size.x, size.y});
}

Area earthAround(const Recipes& recipes, Vec2 place) {
  double reach = 0;
  for (const BrushLayer& layer : recipes.layers[indexOf(Ground::Earth)])
    reach = std::max(reach, layer.reach + spillOf(layer));
  // A shape is blended between its nodes, so a change at one shows as far as the next.
  return grown({place, place}, reach + 2.0 / Grid::nodesPerCell);
}

Image paintSwatch(const Recipes& recipes, Ground ground) {
  return paintPatch(recipes, sampleOf(ground, swatchArea), {0, 0, swatchSide, swatchSide});
}

Image paintSwatchInside(const Recipes& recipes, Ground ground) {
  constexpr double border = 0.2;
  Image swatch = paintSwatch(recipes, ground);
  const Grid shape = sampleOf(ground, swatchArea).shapes[indexOf(ground)];
  const double inside = recipes.layers[indexOf(ground)].front().reach - border;
  for (int y = 0; y < swatchSide; ++y) {
    for (int x = 0; x < swatchSide; ++x) {
      if (shape.at((glm::vec2{x, y} + 0.5F) / float{usualPixelsPerCell}) > inside) swatch.set(x, y, {});
    }
  }
  return swatch;
}

}  // namespace recre::gardiens::cartoon
