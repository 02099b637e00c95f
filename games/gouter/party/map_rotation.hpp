// Which of the host's maps may be played next.
#pragma once

#include <string>
#include <vector>

#include "engine/core/random.hpp"
#include "games/gouter/party/packed_map.hpp"
#include "games/gouter/protocol/room_state.hpp"

namespace recre::gouter {

class MapRotation {
 public:
  static constexpr size_t randomMaps = 3;

  // An empty list changes nothing. Call `arrange` afterwards.
  void offer(MapList maps);
  // Draws anew when the rotation is random. A selection with no map left in it stands for all.
  void arrange(const Settings& settings, Random& random);

  // Null when it is not in the rotation.
  [[nodiscard]] SharedMap find(const std::string& id) const;
  // The first, after the last or after one that is not in the rotation.
  [[nodiscard]] SharedMap after(const std::string& id) const;
  [[nodiscard]] SharedMap any(Random& random) const;

  [[nodiscard]] std::vector<MapCard> cards() const;

 private:
  MapList offered_;
  MapList inRotation_;
};

}  // namespace recre::gouter
