#include "games/gouter/view/show/jolts.hpp"

#include <algorithm>
#include <cmath>

#include "games/gouter/view/show/motion.hpp"

namespace recre::gouter {
namespace {

constexpr double maxShake = 22;
constexpr double freezingStrength = 0.6;
constexpr double catchUpSeconds = 0.1;
constexpr double restBetweenFlashes = 0.5;  // Faster ones can harm people.
constexpr double restBetweenFreezes = 1.2;

}  // namespace

void Jolts::add(const Effect& effect, const Event& event, const Viewport& viewport, const Snapshot& scene) {
  const bool isSeen = viewport.shows(event.place, event.radius);
  shake_ = std::min(maxShake, std::hypot(shake_, effect.shake * event.strength * (isSeen ? 1 : 0.3)));
  if (!isSeen) return;
  if (effect.flash > 0 && sinceFlash_ > restBetweenFlashes) {
    sinceFlash_ = 0;
    flash_ = std::max(flash_, effect.flash * event.strength);
  }
  if (effect.freezes && event.strength >= freezingStrength && sinceFreeze_ > restBetweenFreezes) {
    sinceFreeze_ = 0;
    frozen_ = scene;
  }
}

void Jolts::advance(double seconds) {
  clock_ += seconds;
  sinceFlash_ += seconds;
  sinceFreeze_ += seconds;
  shake_ = std::max(0.0, shake_ * (1 - closing(7, seconds)) - 2 * seconds);
  flash_ = std::max(0.0, flash_ - 2.5 * seconds);
}

Vec2 Jolts::shake() const { return Vec2{0.8 * std::sin(71 * clock_), std::cos(89 * clock_)} * shake_; }

Snapshot Jolts::held(Snapshot scene) const {
  const double hold = std::min(1.0, 1 - (sinceFreeze_ - freezeSeconds) / catchUpSeconds);
  if (hold <= 0) return scene;
  for (Fighter& fighter : scene.fighters) {
    for (const Fighter& caught : frozen_.fighters) {
      if (caught.seat == fighter.seat && caught.presence == fighter.presence)
        fighter.position = lerp(fighter.position, caught.position, hold);
    }
  }
  for (Thing& thing : scene.things) {
    for (const Thing& caught : frozen_.things) {
      if (caught.id == thing.id) thing.position = lerp(thing.position, caught.position, hold);
    }
  }
  return scene;
}

}  // namespace recre::gouter
