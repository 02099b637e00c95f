#include "games/gardiens/view/textures/ramps.hpp"

namespace recre::gardiens {

void Ramps::choose(Field name, std::vector<Color>& out) const {
  if (names.empty()) return;
  size_t ramp = 0;
  name.choice(ramp, std::vector<std::string_view>(names.begin(), names.end()));
  out = colors[ramp];
}

Ramps describeRamps(Field field) {
  Ramps ramps;
  field.entries({1, 16}, [&](const std::string& name, Field ramp) {
    ramps.names.push_back(name);
    ramp.list(ramps.colors.emplace_back(), {1, 16}, [](Field color, Color& out) { color.color(out); });
  });
  return ramps;
}

}  // namespace recre::gardiens
