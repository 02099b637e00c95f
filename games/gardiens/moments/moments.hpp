// Moments of the good player's game that are worth a picture.
#pragma once

#include <vector>

#include "games/gardiens/view/style.hpp"

namespace recre::gardiens {

struct Moment {
  Game game;
  RecentEvents recent;
  double liveliness = -1;

  // With no shake or flash. The moment must outlive it.
  [[nodiscard]] Frame frame(const Camera& camera, Ambiance ambiance) const;
};

// The start, then the liveliest moment of each wave that the good player gets to.
std::vector<Moment> momentsOf(const std::shared_ptr<const Setup>& setup);

// A late one, with the defence built.
inline int usualWaveOf(const std::vector<Moment>& moments) {
  const int last = static_cast<int>(moments.size()) - 1;
  return last - last / 4;
}

}  // namespace recre::gardiens
