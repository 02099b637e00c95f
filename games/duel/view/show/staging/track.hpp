// A number that changes over the life of a part.
#pragma once

#include <algorithm>
#include <vector>

namespace recre::duel::theatre {

// One key or more, evenly spaced. The curve between them is smooth, and never overshoots.
struct Track {
  std::vector<float> keys{0};

  // `share` goes from 0 to 1.
  [[nodiscard]] float at(float share) const {
    if (keys.size() == 1) return keys.front();
    const float place = std::clamp(share, 0.0F, 1.0F) * static_cast<float>(keys.size() - 1);
    const size_t key = std::min(static_cast<size_t>(place), keys.size() - 2);
    const float t = place - static_cast<float>(key);
    const float rise = keys[key + 1] - keys[key];
    const float in = key == 0 ? rise : slopeBetween(keys[key] - keys[key - 1], rise);
    const float out = key + 2 == keys.size() ? rise : slopeBetween(rise, keys[key + 2] - keys[key + 1]);
    return keys[key] + t * (in + t * (3 * rise - 2 * in - out + t * (in + out - 2 * rise)));
  }

  bool operator==(const Track&) const = default;

 private:
  static float slopeBetween(float before, float after) {
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
  }
};

}  // namespace recre::duel::theatre
