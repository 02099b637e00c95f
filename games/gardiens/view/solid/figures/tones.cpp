#include "games/gardiens/view/solid/figures/tones.hpp"

#include <algorithm>

#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include "engine/gfx/scene/setting.hpp"

namespace recre::gardiens::solid {
namespace {

Color colorOfShares(glm::vec3 shares) {
  const glm::vec<3, uint8_t> bytes{glm::round(glm::clamp(shares, 0.0F, 1.0F) * 255.0F)};
  return {bytes.x, bytes.y, bytes.z, 255};
}

// A power deepens a colour where a factor would only grey it.
Color deepened(Color color, glm::vec3 factors) {
  return colorOfShares(glm::pow(gfx::factorsOf(color), glm::vec3{1.3}) * factors);
}

}  // namespace

Tones tonesOf(Color color) {
  const Color dark = deepened(color, {0.74, 0.7, 0.86});
  // Nothing is lighter than white, so a pale colour steps down to leave room for its light tone.
  const double pallor = std::max(0, std::min({color.r, color.g, color.b}) - 160) / 95.0;
  return {mix(color, rgb(0xfffce8), 0.4), mix(color, dark, 0.4 * pallor), dark};
}

Tones fireOf(Color color) {
  return {colorOfShares(gfx::factorsOf(color) * 1.25F + 0.26F), color, deepened(color, {0.96, 0.66, 0.96})};
}

}  // namespace recre::gardiens::solid
