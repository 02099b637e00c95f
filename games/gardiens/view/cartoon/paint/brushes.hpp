// The brushes that a recipe can use: their names, their settings and how they paint.
#pragma once

#include "games/gardiens/view/cartoon/paint/survey.hpp"
#include "games/gardiens/view/cartoon/paint/tile.hpp"

namespace recre::gardiens::cartoon {

// One ground on one tile.
struct Easel {
  // `seed` is the ground's.
  Easel(Tile& onTile, const Grid& ofShape, uint32_t seed);

  Tile& tile;
  const Grid& shape;
  Tile::Nodes distances{};  // To the shape.
  Tile::Nodes tremor{};     // Of the hand, from -1 to 1. Layers share it, so their edges stay parallel.
};

struct BrushSetting {
  std::string_view key;
  double BrushLayer::*member;
  double fallback = 0;
  Range range;
};

struct Brush {
  std::string_view name;
  void (*paint)(Easel& easel, const BrushLayer& layer, uint32_t seed);
  std::vector<BrushSetting> settings;
};

const std::vector<Brush>& brushes();

// Brushes that cover an expanse (washes.cpp).
void paintFlat(Easel& easel, const BrushLayer& layer, uint32_t seed);
void paintPatches(Easel& easel, const BrushLayer& layer, uint32_t seed);
void paintLine(Easel& easel, const BrushLayer& layer, uint32_t seed);
void paintEdgeShade(Easel& easel, const BrushLayer& layer, uint32_t seed);

// Brushes that sow marks (marks.cpp).
void paintDots(Easel& easel, const BrushLayer& layer, uint32_t seed);
void paintStrokes(Easel& easel, const BrushLayer& layer, uint32_t seed);
void paintTufts(Easel& easel, const BrushLayer& layer, uint32_t seed);
void paintPebbles(Easel& easel, const BrushLayer& layer, uint32_t seed);
void paintSlabs(Easel& easel, const BrushLayer& layer, uint32_t seed);

// A colour of the layer's ramp, at the layer's opacity. Beyond the ramp's end, its last.
Color colorOf(const BrushLayer& layer, size_t index);

}  // namespace recre::gardiens::cartoon
