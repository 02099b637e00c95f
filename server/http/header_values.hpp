// Reading the values of request headers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text.hpp"

namespace recre::server {

// The parts, without the blanks round them. Never empty: an empty text is one empty part.
std::vector<std::string_view> split(std::string_view text, char separator);

// ASCII only, as in header names and file extensions.
std::string lowerCase(std::string_view text);

// Whether an Accept-Encoding value allows `coding`, by name or by "*", with a weight above zero.
bool acceptsEncoding(std::string_view acceptEncoding, std::string_view coding);

// French, unless an Accept-Language value puts English above it.
Language preferredLanguage(std::string_view acceptLanguage);

// Whether an If-None-Match value names `entityTag`, which has its quotes.
bool matchesEntityTag(std::string_view ifNoneMatch, std::string_view entityTag);

}  // namespace recre::server
