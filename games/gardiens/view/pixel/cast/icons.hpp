// The emblems of powers, of the hero's moves and of blessings.
#pragma once

#include <string_view>

#include "games/gardiens/view/pixel/stage.hpp"

namespace recre::gardiens::pixel {

// Outline included.
inline constexpr int iconSide = 18;

// "meteore", "froid", "onde", "bond" or a blessing's id. Any other name gets a star, so that a new
// blessing needs no drawing.
Picture paintIcon(std::string_view name);

}  // namespace recre::gardiens::pixel
