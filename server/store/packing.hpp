// Long texts are stored compressed (zlib), which makes JSON about four times smaller.
#pragma once

#include <string>
#include <string_view>

namespace recre::server {

std::string pack(std::string_view text);

// `size` is the text's. Throws when the bytes are damaged.
std::string unpack(std::string_view packed, size_t size);

}  // namespace recre::server
