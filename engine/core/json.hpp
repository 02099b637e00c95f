// The JSON type by name only. The library is slow to compile and to lint, so only the files that
// build JSON include <nlohmann/json.hpp>; readers go through field.hpp.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "engine/core/problem.hpp"
#include "engine/core/text.hpp"

namespace recre {

using Json = nlohmann::ordered_json;

Json toJson(const Text& text);        // {"fr", "en"}
Json toJson(const Problem& problem);  // {"code", "file", "path", "parameters": {}}
Json toJson(const Report& report);    // {"ok", "errors": [], "advice": []}

// On one line, or with `indent` spaces a level. Bytes that are not UTF-8 become U+FFFD.
std::string toText(const Json& json, int indent = -1);

}  // namespace recre
