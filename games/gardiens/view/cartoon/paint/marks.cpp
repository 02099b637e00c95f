#include <cmath>

#include <glm/geometric.hpp>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/cartoon/paint/brushes.hpp"

namespace recre::gardiens::cartoon {
namespace {

float drawBetween(Random& random, double low, double high) {
  return static_cast<float>(random.between(low, high));
}

Color anyColorOf(const BrushLayer& layer, Random& random) {
  return colorOf(layer, random.below(static_cast<int>(layer.ramp.size())));
}

// Nearly east, by a slope of up to `tilt`.
glm::vec2 tilted(Random& random, double tilt) {
  return glm::normalize(glm::vec2{1, random.between(-tilt, tilt)});
}

// Calls `visit(column, row)` for the squares, `spacing` wide, that come within `margin` of the tile.
template <typename Visit>
void eachSquare(const Tile& tile, glm::vec2 spacing, float margin, Visit visit) {
  const glm::ivec2 first{glm::floor((tile.origin() - margin) / spacing)};
  const glm::ivec2 last{glm::floor((tile.origin() + float{Tile::cells} + margin) / spacing)};
  for (int row = first.y; row <= last.y; ++row) {
    for (int column = first.x; column <= last.x; ++column) visit(column, row);
  }
}

// Calls `mark(foot, size, random)` for each mark that may touch the tile. Each has a square of the land
// and a generator of its own, so that every tile it touches paints it alike.
template <typename Mark>
void sow(const Easel& easel, const BrushLayer& layer, uint32_t seed, Mark mark) {
  constexpr double bedSize = 1.7;
  const auto spacing = static_cast<float>(1 / std::sqrt(layer.count));
  const auto margin = static_cast<float>(1.3 * layer.size + layer.thickness / 2);
  eachSquare(easel.tile, glm::vec2{spacing}, margin, [&](int column, int row) {
    Random random(hashAt(column, row, seed));
    const glm::vec2 foot = glm::vec2{column + random.unit(), row + random.unit()} * spacing;
    const double away = easel.shape.at(foot) + random.between(-0.5, 0.5) * layer.wobble;
    if (away > layer.reach || away < layer.from) return;
    if (layer.threshold > 0 && valueNoise(foot.x / bedSize, foot.y / bedSize, seed) < layer.threshold) return;
    const float size = drawBetween(random, 0.6 * layer.size, 1.2 * layer.size);
    mark(foot, size, random);
  });
}

// The way the shape's edge runs, or east where it has none.
glm::vec2 grainAt(const Grid& shape, glm::vec2 place) {
  constexpr float step = 0.15;
  const float here = shape.at(place);
  const glm::vec2 along{shape.at(place + glm::vec2{0, step}) - here,
                        here - shape.at(place + glm::vec2{step, 0})};
  return glm::length(along) > 0.01F ? glm::normalize(along) : glm::vec2{1, 0};
}

// A stone lit from the top left: its shadow, its lit edge, then its face.
void stampStone(Tile& tile, const Blob& stone, float relief, const std::array<Color, 3>& colors) {
  Blob shadow = stone;
  shadow.centre += glm::vec2{0.5, 1} * relief;
  shadow.half += relief / 3;
  Blob face = stone;
  face.centre += glm::vec2{0.3, 0.5} * relief;
  face.half -= relief / 2;
  tile.stamp(shadow, colors[0]);
  tile.stamp(stone, colors[2]);
  tile.stamp(face, colors[1]);
}

// The ramp's first colour is the shadow and its last the light; the face takes one of those between.
std::array<Color, 3> stoneColors(const BrushLayer& layer, Random& random) {
  const int faces = std::max(1, static_cast<int>(layer.ramp.size()) - 2);
  return {colorOf(layer, 0), colorOf(layer, 1 + random.below(faces)), colorOf(layer, layer.ramp.size())};
}

}  // namespace

void paintDots(Easel& easel, const BrushLayer& layer, uint32_t seed) {
  sow(easel, layer, seed, [&](glm::vec2 foot, float size, Random& random) {
    const Blob dot{foot, size * glm::vec2{0.5, random.between(0.32, 0.48)}, tilted(random, 0.5)};
    easel.tile.stamp(dot, anyColorOf(layer, random));
  });
}

void paintStrokes(Easel& easel, const BrushLayer& layer, uint32_t seed) {
  sow(easel, layer, seed, [&](glm::vec2 foot, float size, Random& random) {
    const glm::vec2 grain = grainAt(easel.shape, foot);
    const glm::vec2 turn = tilted(random, 0.2);
    const Blob stroke{
        foot, {size / 2, layer.thickness / 2}, grain * turn.x + glm::vec2{-grain.y, grain.x} * turn.y};
    easel.tile.stamp(stroke, anyColorOf(layer, random));
  });
}

void paintTufts(Easel& easel, const BrushLayer& layer, uint32_t seed) {
  sow(easel, layer, seed, [&](glm::vec2 foot, float size, Random& random) {
    const Color color = anyColorOf(layer, random);
    const float lean = drawBetween(random, -0.15, 0.25);
    for (const float side : {-1.0F, 1.0F, 0.0F}) {
      const float length = size * drawBetween(random, 0.8, 1) * (1 - 0.3F * side * side);
      const glm::vec2 root = foot + glm::vec2{0.16F * side * size, 0};
      easel.tile.stamp(Blade{root, root + glm::vec2{lean + 0.5F * side, -1} * length, 0.25F * size}, color);
    }
  });
}

void paintPebbles(Easel& easel, const BrushLayer& layer, uint32_t seed) {
  sow(easel, layer, seed, [&](glm::vec2 foot, float size, Random& random) {
    const Blob pebble{foot, size * glm::vec2{0.5, random.between(0.34, 0.46)}, tilted(random, 0.6)};
    stampStone(easel.tile, pebble, 0.2F * size, stoneColors(layer, random));
  });
}

void paintSlabs(Easel& easel, const BrushLayer& layer, uint32_t seed) {
  const auto size = static_cast<float>(layer.size);
  const glm::vec2 spacing{size, 0.8F * size};
  eachSquare(easel.tile, spacing, size, [&](int column, int row) {
    const auto jointAt = [&](int joint) {
      return size * static_cast<float>(joint + (row % 2 == 0 ? -0.5 : 0) + 0.5 * unitAt(joint, row, seed));
    };
    Random random(hashAt(column, row, seed + 1));
    const float left = jointAt(column);
    const float right = jointAt(column + 1);
    const glm::vec2 centre{(left + right) / 2, (row + random.between(0.44, 0.56)) * spacing.y};
    // Missing slabs come in stretches.
    const double wear = 0.75 * valueNoise(centre.x / 1.3, centre.y / 1.3, seed) + 0.25 * random.unit();
    if (easel.shape.at(centre) > layer.reach || wear > layer.share) return;
    const float joint = size * drawBetween(random, 0.05, 0.09);
    const Blob slab{centre, glm::vec2{right - left, spacing.y} / 2.0F - joint, tilted(random, 0.13),
                    size * drawBetween(random, 0.12, 0.2)};
    stampStone(easel.tile, slab, 0.08F * size, stoneColors(layer, random));
  });
}

}  // namespace recre::gardiens::cartoon
