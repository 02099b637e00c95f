// An emblem is the pixel era's drawing, with a cube for each pixel; from afar it stays flat.
#include <algorithm>

#include "games/gardiens/view/pixel/cast/icons.hpp"
#include "games/gardiens/view/voxel/cast/blocks.hpp"
#include "games/gardiens/view/voxel/cast/cast.hpp"

namespace recre::gardiens::voxel::cast {
namespace {

// How many pixels lie between one and the edge of its drawing, up to 3.
int inlandAt(const Image& drawing, int x, int y) {
  constexpr int deepest = 3;
  int nearest = deepest + 1;
  for (int down = -deepest; down <= deepest; ++down) {
    for (int right = -deepest; right <= deepest; ++right) {
      if (drawing.get(x + right, y + down).a == 0)
        nearest = std::min(nearest, std::abs(right) + std::abs(down));
    }
  }
  return nearest - 1;
}

// A pixel's alpha holds marks for the pixel era's stage.
Stuff stuffOfPixel(Color color) { return {plain({color.r, color.g, color.b, 255}), 0.5, 0}; }

void carveRow(const Part& corner, const Image& drawing, int y) {
  for (int x = 0; x < drawing.width; ++x) {
    if (drawing.get(x, y).a == 0) continue;
    const int inland = inlandAt(drawing, x, y);
    // The drawing's outline stays thin, as a plate behind the rest.
    box(corner, stuffOfPixel(drawing.get(x, y)), {x + 0.5F, -y, 0},
        {1, 1, inland == 0 ? 0.6F : 1.2F + 1.8F * inland});
  }
}

void tileRow(const Part& corner, const Image& drawing, int y) {
  for (int x = 0; x < drawing.width;) {
    const Color color = drawing.get(x, y);
    const int first = x;
    while (x < drawing.width && drawing.get(x, y) == color) ++x;
    if (color.a > 0) tile(corner, stuffOfPixel(color), {first, -y}, {x - first, 1});
  }
}

}  // namespace

void makeEmblem(const Part& middle, std::string_view name) {
  const Image drawing = pixel::paintIcon(name).image;
  const Part corner = middle.moved({.size = glm::vec3{1.0F / drawing.width}})
                          .moved({.at = {-drawing.width / 2.0F, drawing.height / 2.0F - 1, 0}});
  for (int y = 0; y < drawing.height; ++y)
    (middle.shows(Detail::Portrait) ? carveRow : tileRow)(corner, drawing, y);
}

}  // namespace recre::gardiens::voxel::cast
