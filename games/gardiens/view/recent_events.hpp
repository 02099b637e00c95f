// The events of the last few seconds. An effect is a pure function of an event and its age, so a
// style keeps no memory and can be rebuilt or swapped at any step.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "games/gardiens/rules/events.hpp"

namespace recre::gardiens {

struct RecentEvent {
  Event event;
  double ageSeconds = 0;
  uint32_t serial = 0;  // Seeds the effect's particles.
};

class RecentEvents {
 public:
  // No effect may last longer.
  static constexpr double lifetimeSeconds = 3;

  void add(const Events& events) {
    for (const Event& event : events) list_.push_back({event, 0, nextSerial_++});
  }

  // `seconds` follow the game's speed and stop with a pause, but go on between waves.
  void age(double seconds) {
    for (RecentEvent& recent : list_) recent.ageSeconds += seconds;
    const auto isLive = [](const RecentEvent& recent) { return recent.ageSeconds < lifetimeSeconds; };
    list_.erase(list_.begin(), std::find_if(list_.begin(), list_.end(), isLive));
  }

  // Oldest first.
  [[nodiscard]] const std::vector<RecentEvent>& list() const { return list_; }

 private:
  std::vector<RecentEvent> list_;
  uint32_t nextSerial_ = 0;
};

}  // namespace recre::gardiens
