// Where a cake is put together, shape by shape.
#pragma once

#include <functional>
#include <vector>

#include "engine/core/random.hpp"
#include "games/gouter/terrain/terrain.hpp"
#include "games/gouter/view/pen/paths.hpp"

namespace recre::gouter {

class Tin {
 public:
  static constexpr int width = 2048;
  static constexpr int height = 1024;
  static constexpr double middle = width / 2.0;

  // Over anything but the plate.
  void put(const Path& shape, MaterialId material);
  // Only where the tin is empty.
  void putBehind(const Path& shape, MaterialId material);
  // Only where `shape` and `within` overlap.
  void inlay(const Path& shape, const Path& within, MaterialId material);
  // Only over `old`.
  void replace(const Path& shape, MaterialId old, MaterialId material);

  // Runs `work` twice, and mirrors the second time left to right.
  void onBothSides(const std::function<void()>& work);

  // The first solid pixel from a point, going down, or to the right.
  [[nodiscard]] double groundUnder(Vec2 point) const;
  [[nodiscard]] double wallAfter(Vec2 point) const;

  // What a hand would do: never twice the same, but the same at each baking.
  double between(double low, double high) { return random_.between(low, high); }

  // Without the slivers that are left where shapes nearly meet.
  [[nodiscard]] Terrain turnOut() const;

 private:
  [[nodiscard]] size_t indexOf(int x, int y) const;
  void paint(const Path& shape, MaterialId material, const std::function<bool(int x, int y)>& isAllowed);

  std::vector<MaterialId> pixels_ = std::vector<MaterialId>(size_t{width} * height);
  bool isMirrored_ = false;
  Random random_;
};

}  // namespace recre::gouter
