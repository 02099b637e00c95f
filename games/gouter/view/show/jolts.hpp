// What a blow does to the whole screen: shake, flash and freeze frame.
#pragma once

#include "games/gouter/rules/snapshot.hpp"
#include "games/gouter/view/show/effects.hpp"
#include "games/gouter/view/show/screen.hpp"

namespace recre::gouter {

inline constexpr double freezeSeconds = 0.05;

class Jolts {
 public:
  // Less for an event that is off screen.
  void add(const Effect& effect, const Event& event, const Viewport& viewport, const Snapshot& scene);
  // A new cake comes out of blank paper.
  void turnPage() { flash_ = 1; }
  void advance(double seconds);

  [[nodiscard]] Vec2 shake() const;  // In pixels of cake.
  [[nodiscard]] double flash() const { return flash_; }
  [[nodiscard]] bool isAboutToFreeze() const { return sinceFreeze_ == 0; }
  [[nodiscard]] bool isFrozen() const { return sinceFreeze_ > 0 && sinceFreeze_ <= freezeSeconds + 1e-6; }

  // The fighters and the things stay where a freeze frame caught them, then catch up. The host never stops.
  [[nodiscard]] Snapshot held(Snapshot scene) const;

 private:
  double clock_ = 0;
  double shake_ = 0;
  double flash_ = 0;
  double sinceFlash_ = 60;
  double sinceFreeze_ = 60;
  Snapshot frozen_;
};

}  // namespace recre::gouter
