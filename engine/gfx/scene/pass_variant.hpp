// One fragment shader, compiled apart for each set of features, so that a feature that is off costs nothing.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "engine/gfx/scene/screen_pass.hpp"

namespace recre::gfx {

struct PassFeature {
  std::string_view macro;  // Defined for the shader when the feature is on.
  bool isOn = false;
};

// Compiled when it is first wanted, and kept in `variants`.
inline ScreenPass& variantOf(std::array<std::optional<ScreenPass>, 4>& variants, std::string_view fragment,
                             PassFeature first, PassFeature second) {
  std::optional<ScreenPass>& variant = variants[(first.isOn ? 1 : 0) + (second.isOn ? 2 : 0)];
  if (variant) return *variant;
  std::string source;
  for (const PassFeature& feature : {first, second}) {
    if (feature.isOn) source.append("#define ").append(feature.macro).append("\n");
  }
  return variant.emplace(source.append(fragment));
}

}  // namespace recre::gfx
