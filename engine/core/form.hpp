// What a format's description makes of one file, for a page to build its controls from.
#pragma once

#include <functional>

#include "engine/core/data_file.hpp"
#include "engine/core/json.hpp"

namespace recre {

// Whichever reader then reads the file leaves {"document", "root"} in `form`: see web/module/form.ts.
// The document is the file with its known keys and values in their plain form, and nothing added or removed.
// The root leaves out the fields whose keys `isOmitted`: those of a large file take long to describe.
DataFile withForm(DataFile file, Json& form, std::function<bool(const Json& keys)> isOmitted = {});

}  // namespace recre
