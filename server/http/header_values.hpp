// Reading the values of request headers.
#pragma once

#include <string>
#include <string_view>

namespace recre::server {

// ASCII only, as in header names and file extensions.
std::string lowerCase(std::string_view text);

// Whether an Accept-Encoding value allows `coding`, by name or by "*", with a weight above zero.
bool acceptsEncoding(std::string_view acceptEncoding, std::string_view coding);

// Whether an If-None-Match value names `entityTag`, which has its quotes.
bool matchesEntityTag(std::string_view ifNoneMatch, std::string_view entityTag);

}  // namespace recre::server
