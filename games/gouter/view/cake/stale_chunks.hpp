// Which parts of the cake have changed since someone last looked.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "games/gouter/rules/sight.hpp"

namespace recre::gouter {

class StaleChunks {
 public:
  // Whether this is another cake than the last one taken, so that all of it is stale.
  [[nodiscard]] bool isAnother(const Sight& sight) const;

  // Each is a row of whole chunks. Changes to `lining`, which is the size of the cake, count too.
  std::vector<Area> take(const Sight& sight, const Terrain* lining = nullptr);

 private:
  std::optional<uint32_t> serving_;
  Area whole_;
  std::vector<std::pair<uint32_t, uint32_t>> revisions_;
};

}  // namespace recre::gouter
