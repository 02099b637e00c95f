// An emblem is the pixel era's drawing, with a cube for each pixel.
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

}  // namespace

void makeEmblem(const Part& middle, std::string_view name) {
  const Image drawing = pixel::paintIcon(name).image;
  const Part corner = middle.moved({.size = glm::vec3{1.0F / drawing.width}})
                          .moved({.at = {0.5F - drawing.width / 2.0F, drawing.height / 2.0F - 1, 0}});
  for (int y = 0; y < drawing.height; ++y) {
    for (int x = 0; x < drawing.width; ++x) {
      Color color = drawing.get(x, y);
      if (color.a == 0) continue;
      color.a = 255;
      box(corner, {plain(color), 0.5, 0}, {x, -y, 0}, {1, 1, 1 + 1.2F * inlandAt(drawing, x, y)});
    }
  }
}

}  // namespace recre::gardiens::voxel::cast
