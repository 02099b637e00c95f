// The one place where an address from the network is decoded.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace recre::server {

// "/a/b%20c/" gives {"a", "b c", ""}: the last segment is empty when the path ends in a slash.
// Gives nothing for a broken escape, or for a segment that a file system could take for more than
// a name: ".", "..", an empty one before the last, or one with a slash, backslash, colon or control.
std::optional<std::vector<std::string>> pathSegments(std::string_view path);

using Query = std::map<std::string, std::string>;

// "a=b+c&d" gives {"a": "b c", "d": ""}. Gives nothing for a broken escape.
std::optional<Query> parseQuery(std::string_view query);

}  // namespace recre::server
