#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/cartoon/paint/brushes.hpp"

namespace recre::gardiens::cartoon {
namespace {

using Nodes = Tile::Nodes;
constexpr int nodesPerSide = Tile::nodesPerSide;
constexpr float nodeSpacing = 1.0F / Tile::blocksPerCell;

// Smooth noise in [0, 1), with features `size` cells wide. Its lattice is sheared, which hides its squares
// and still lets a whole row share its hashes.
Nodes noiseOver(const Tile& tile, double size, uint32_t seed) {
  Nodes noise;
  const double step = nodeSpacing / size;
  for (int row = 0; row < nodesPerSide; ++row) {
    const double y = 1.25 * (tile.origin().y + static_cast<float>(row) * nodeSpacing) / size;
    const auto top = static_cast<int>(std::floor(y));
    const double down = smoothStep(y - top);
    const auto columnAt = [&](int column) {
      return glm::mix(unitAt(column, top, seed), unitAt(column, top + 1, seed), down);
    };
    const double start = tile.origin().x / size + 0.45 * y;
    auto column = static_cast<int>(std::floor(start));
    double across = start - column;
    double left = columnAt(column);
    double right = columnAt(column + 1);
    for (int node = 0; node < nodesPerSide; ++node, across += step) {
      if (across >= 1) {
        across -= 1;
        left = std::exchange(right, columnAt(++column + 1));
      }
      noise[row * nodesPerSide + node] = static_cast<float>(left + (right - left) * smoothStep(across));
    }
  }
  return noise;
}

// From a distance in cells to the cover of an edge `blur` cells wide, or one pixel.
float sharpness(const Easel& easel, double blur) {
  return 1 / std::max(static_cast<float>(blur), 1 / easel.tile.pixelsPerCell());
}

// The cover of all that is within `reach` of the shape; with a negative sharpness, of all that is beyond.
Nodes within(const Easel& easel, double reach, double wobble, float edgeSharpness) {
  Nodes cover;
  const auto edge = static_cast<float>(reach);
  const auto shake = static_cast<float>(wobble);
  for (size_t node = 0; node < cover.size(); ++node)
    cover[node] = 0.5F + (edge + shake * easel.tremor[node] - easel.distances[node]) * edgeSharpness;
  return cover;
}

const Nodes& wholeTile() {
  static const Nodes whole = [] {
    Nodes nodes;
    nodes.fill(1);
    return nodes;
  }();
  return whole;
}

}  // namespace

Easel::Easel(Tile& onTile, const Grid& ofShape, uint32_t seed) : tile(onTile), shape(ofShape) {
  const Nodes slow = noiseOver(tile, 0.9, seed);
  const Nodes quick = noiseOver(tile, 0.32, seed + 1);
  for (size_t node = 0; node < tremor.size(); ++node)
    tremor[node] = 1.3F * slow[node] + 0.7F * quick[node] - 1;

  // Every other node is one of the shape's.
  static_assert(Tile::blocksPerCell == 2 * Grid::nodesPerCell);
  const glm::ivec2 corner = glm::ivec2{tile.origin()} * Grid::nodesPerCell;
  for (int row = 0; row < nodesPerSide; row += 2) {
    float* const nodes = &distances[row * nodesPerSide];
    for (int node = 0; node < nodesPerSide; node += 2)
      nodes[node] = shape.atNode(corner + glm::ivec2{node, row} / 2);
    for (int node = 1; node < nodesPerSide; node += 2) nodes[node] = (nodes[node - 1] + nodes[node + 1]) / 2;
    for (int node = 0; node < nodesPerSide && row > 0; ++node)
      nodes[node - nodesPerSide] = (nodes[node] + nodes[node - 2 * nodesPerSide]) / 2;
  }
}

void paintFlat(Easel& easel, const BrushLayer& layer, uint32_t /*seed*/) {
  easel.tile.wash(within(easel, layer.reach, layer.wobble, sharpness(easel, layer.blur)), wholeTile(),
                  colorOf(layer, 0));
}

void paintPatches(Easel& easel, const BrushLayer& layer, uint32_t seed) {
  const Nodes noise = noiseOver(easel.tile, layer.size, seed);
  const float edgeSharpness = sharpness(easel, layer.blur);
  const Nodes mask = within(easel, layer.reach, std::min(layer.wobble, 0.08), edgeSharpness);
  const auto cellsPerNoise = static_cast<float>(1.2 * layer.size);
  const auto shake = static_cast<float>(layer.wobble);
  for (size_t heart = 0; heart < layer.ramp.size(); ++heart) {
    const auto threshold = static_cast<float>(
        glm::mix(layer.threshold, 0.9, static_cast<double>(heart) / static_cast<double>(layer.ramp.size())));
    Nodes cover;
    for (size_t node = 0; node < cover.size(); ++node)
      cover[node] =
          0.5F + ((noise[node] - threshold) * cellsPerNoise + shake * easel.tremor[node]) * edgeSharpness;
    easel.tile.wash(cover, mask, colorOf(layer, heart));
  }
}

void paintLine(Easel& easel, const BrushLayer& layer, uint32_t seed) {
  const Nodes pressure = noiseOver(easel.tile, 1.1, seed);
  const float edgeSharpness = sharpness(easel, 0);
  const Nodes middle = within(easel, layer.reach, layer.wobble, edgeSharpness);
  Nodes outer;
  Nodes inner;
  for (size_t node = 0; node < middle.size(); ++node) {
    // The line thins away where the hand lifts.
    const double swell = std::min(1.0, (pressure[node] - layer.threshold) * 5);
    const auto half = static_cast<float>(layer.thickness / 2 * swell) * edgeSharpness;
    outer[node] = middle[node] + half;
    inner[node] = 1 - middle[node] + half;
  }
  easel.tile.wash(outer, inner, colorOf(layer, 0));
}

void paintEdgeShade(Easel& easel, const BrushLayer& layer, uint32_t /*seed*/) {
  easel.tile.wash(
      within(easel, layer.reach, layer.wobble, sharpness(easel, 0)),
      within(easel, layer.reach - layer.thickness / 2, layer.wobble, -sharpness(easel, layer.thickness)),
      colorOf(layer, 0));
}

}  // namespace recre::gardiens::cartoon
