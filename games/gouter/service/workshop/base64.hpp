// Files inside JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace recre::gouter {

std::string toBase64(std::span<const uint8_t> bytes);
std::optional<std::string> fromBase64(std::string_view text);

}  // namespace recre::gouter
