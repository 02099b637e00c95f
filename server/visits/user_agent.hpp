// What a User-Agent header says, in broad families.
#pragma once

#include <string>
#include <string_view>

namespace recre::server {

// The key for all that has no name of its own in the counts.
inline constexpr std::string_view otherKey = "autres";

bool isRobot(std::string_view userAgent);
std::string browserOf(std::string_view userAgent);  // "Firefox", or `otherKey`
std::string systemOf(std::string_view userAgent);   // "Android", or `otherKey`

}  // namespace recre::server
