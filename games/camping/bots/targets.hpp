// Short lists of targets, with no allocation.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "games/camping/rules/move.hpp"

namespace recre::camping {

// Those that `keep(target)` accepts, in rising order.
class Targets {
 public:
  template <typename Keep>
  explicit Targets(Keep keep) {
    for (Target target = 0; target < targetCount; ++target) {
      targets_[size_] = static_cast<uint8_t>(target);
      size_ += static_cast<int>(keep(target));
    }
  }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] auto begin() const { return targets_.begin(); }
  [[nodiscard]] auto end() const { return targets_.begin() + size_; }
  Target operator[](int index) const { return targets_[index]; }
  Target any(Random& random) const { return targets_[random.below(size_)]; }

 private:
  std::array<uint8_t, targetCount> targets_{};
  int size_ = 0;
};

// The bin is always among them, and last.
inline Targets legalTargets(const Site& site, Category category) {
  return Targets([&](Target target) { return !checkTarget(site, category, target); });
}

// The free ones when `owner` is nobody.
inline Targets pitchesHeldBy(const Site& site, std::optional<Camper> owner) {
  return Targets([&](Target target) { return isPitch(target) && site.pitches[target].owner == owner; });
}

}  // namespace recre::camping
