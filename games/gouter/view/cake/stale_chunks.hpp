// Which parts of the cake have changed since someone last looked.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/gouter/rules/sight.hpp"

namespace recre::gouter {

class StaleChunks {
 public:
  // Whether this is another cake than the last one taken, so that all of it is stale.
  [[nodiscard]] bool isAnother(const Sight& sight) const;

  // Each is a row of whole chunks.
  std::vector<Area> take(const Sight& sight);

 private:
  std::optional<uint32_t> serving_;
  Area whole_;
  std::vector<uint32_t> revisions_;
};

}  // namespace recre::gouter
