// What has lost the plate. Pixels hold each other by their four sides.
#pragma once

#include <memory>
#include <vector>

#include "games/gouter/terrain/terrain.hpp"

namespace recre::gouter {

// It remembers how each chunk divides into parts, so a search steps from part to part and not from pixel
// to pixel. It checks what it remembers: one finder can serve any terrains.
class LooseFinder {
 public:
  LooseFinder();
  ~LooseFinder();
  LooseFinder(LooseFinder&& other) noexcept;
  LooseFinder& operator=(LooseFinder&& other) noexcept;

  // The loose pieces that lie in `changed` or touch it. The terrain is left as it is.
  std::vector<Patch> find(const Terrain& terrain, Area changed);

  // The same pieces, each as the runs of its pixels, one pixel high. A map may hold thousands of
  // pieces that are thin and wide, whose patches would not fit in memory.
  std::vector<std::vector<Area>> findRuns(const Terrain& terrain, Area changed);

 private:
  struct Memory;
  std::unique_ptr<Memory> memory_;
};

Area boundsOf(std::span<const Area> runs);
Patch patchOf(const Terrain& terrain, std::span<const Area> runs);

}  // namespace recre::gouter
