// Changes values in a JSON text, and leaves its lines, spaces and comments as their author put them.
#pragma once

#include <string>
#include <string_view>

#include "engine/core/json.hpp"

namespace recre::gardiens {

// `before` is what `text` holds, in its order. `after` may differ by its plain values, and by plain members
// added to objects that already have one. Read the result again: an odd text may come out wrong.
std::string withNewValues(std::string_view text, const Json& before, const Json& after);

}  // namespace recre::gardiens
