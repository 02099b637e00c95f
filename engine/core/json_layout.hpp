// The layout of the data files that we write. Equal values give equal text, and a changed value one changed
// line.
#pragma once

#include <string>

#include "engine/core/field.hpp"
#include "engine/core/json.hpp"

namespace recre {

// Keys keep their order. A list or an object that holds no other goes on one line, however long its values.
std::string layOut(const Json& json);

// A file's JSON as it stands, whatever its fields. It forgives and refuses as `readJson` does.
Report readDocument(const DataFile& file, Json& out, JsonLimits limits = {});

}  // namespace recre
