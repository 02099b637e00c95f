// The `--size` of the commands that draw.
#pragma once

#include <optional>
#include <string_view>

#include "engine/platform/terminal.hpp"

namespace recre::platform {

struct PictureSize {
  int width = 0;
  int height = 0;
};

// From a text such as "1280x720". Empty, once it has said why, for anything else.
std::optional<PictureSize> pictureSizeOrExplain(const Terminal& terminal, std::string_view text);

}  // namespace recre::platform
