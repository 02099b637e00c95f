// What has lost the plate. Pixels hold each other by their four sides.
#pragma once

#include <memory>
#include <vector>

#include "games/gouter/terrain/terrain.hpp"

namespace recre::gouter {

// It keeps its working memory between searches.
class LooseFinder {
 public:
  LooseFinder();
  ~LooseFinder();

  // The loose pieces that lie in `changed` or touch it. The terrain is left as it is.
  std::vector<Patch> find(const Terrain& terrain, Area changed);

 private:
  struct Memory;
  std::unique_ptr<Memory> memory_;
};

}  // namespace recre::gouter
