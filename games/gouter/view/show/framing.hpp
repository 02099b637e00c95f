// Where the camera looks.
#pragma once

#include <optional>

#include "games/gouter/rules/sight.hpp"
#include "games/gouter/view/show/screen.hpp"

namespace recre::gouter {

// It holds every player of this screen, and the cherry unless that would make them too small. For someone
// who watches, it holds all of `cake` that is above the custard, and follows no one up into the sky.
Camera framingOf(const Sight& sight, const Screen& screen, Area cake);

// Glides after `framingOf`.
class Follower {
 public:
  void advance(const Sight& sight, const Screen& screen, Area cake, double seconds);

  [[nodiscard]] Camera camera() const { return camera_.value_or(Camera{}); }

 private:
  std::optional<Camera> camera_;
  Camera lead_;  // The camera follows this, which follows the framing: so it starts gently too.
  Vec2 screenSize_{};
};

}  // namespace recre::gouter
