// From a file's bytes to a JSON value, forgiving what people's editors add. Private to the reader.
#pragma once

#include <optional>

#include "engine/core/field.hpp"
#include "engine/core/json.hpp"

namespace recre {

// Fills `out`, or returns what stops the file from being JSON at all.
std::optional<Problem> parseJson(const DataFile& file, JsonLimits limits, Json& out);

}  // namespace recre
