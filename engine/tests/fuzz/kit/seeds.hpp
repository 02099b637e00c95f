// Seeds are cut from the shipped data and the tests' fixtures. The smaller they are, the more runs a second.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/core/json.hpp"
#include "engine/tests/fuzz/kit/target.hpp"

namespace recre::fuzz {

// Paths start at the project's root. These throw when a file is missing.
std::string bytesOf(const std::string& path);
Json documentOf(const std::string& path);
std::string compactTextOf(const std::string& path);           // With no comment or blank.
std::vector<std::string> pathsIn(const std::string& folder);  // In order.

// A seed for each, of one part.
std::function<std::vector<Parts>()> seedTexts(std::vector<std::string> texts);
std::function<std::vector<Parts>()> seedDocuments(std::vector<std::string> paths);

// Copies of `document` that share out the members of its object `key`, `share` to each. A copy has its own
// first. The others are left out, or become `stub` unless that is null.
std::vector<Json> shareOut(Json document, const std::string& key, size_t share, const Json& stub);

// Drops the members of the object `key` that nothing names: neither the rest of `document`, nor `elsewhere`,
// nor a member that is kept.
void dropUnnamed(Json& document, const std::string& key, const std::string& elsewhere = "");

}  // namespace recre::fuzz
