#include "games/gardiens/view/measures/blobs.hpp"

namespace recre::gardiens {

std::vector<Blob> blobsIn(gfx::Rect area, const std::function<bool(int x, int y)>& belongs) {
  std::vector<bool> isVisited(static_cast<size_t>(area.width) * area.height);
  const auto takes = [&](glm::ivec2 pixel) {
    if (!area.contains({pixel.x, pixel.y, 1, 1})) return false;
    const size_t index = static_cast<size_t>(pixel.y - area.y) * area.width + pixel.x - area.x;
    if (isVisited[index]) return false;
    isVisited[index] = true;
    return belongs(pixel.x, pixel.y);
  };
  const auto grow = [&takes](Blob& blob) {
    for (size_t next = 0; next < blob.size(); ++next) {
      for (int around = 0; around < 9; ++around) {
        const glm::ivec2 neighbour = blob[next] + glm::ivec2{around % 3 - 1, around / 3 - 1};
        if (takes(neighbour)) blob.push_back(neighbour);
      }
    }
  };

  std::vector<Blob> blobs;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (takes({x, y})) grow(blobs.emplace_back(1, glm::ivec2{x, y}));
    }
  }
  return blobs;
}

}  // namespace recre::gardiens
