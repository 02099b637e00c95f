#include "server/http/url_path.hpp"

#include <algorithm>
#include <charconv>

#include "server/http/header_values.hpp"

namespace recre::server {
namespace {

std::optional<std::string> percentDecoded(std::string_view text) {
  constexpr int hexadecimal = 16;
  std::string decoded;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '%') {
      decoded += text[at];
      continue;
    }
    const std::string_view digits = text.substr(at + 1, 2);
    unsigned char byte = 0;
    const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), byte, hexadecimal).ptr;
    if (end - digits.data() != 2) return std::nullopt;
    decoded += static_cast<char>(byte);
    at += 2;
  }
  return decoded;
}

bool isPlainName(std::string_view name) {
  const auto isSpecial = [](unsigned char byte) {
    return byte < ' ' || byte == '/' || byte == '\\' || byte == ':';
  };
  return name != "." && name != ".." && std::none_of(name.begin(), name.end(), isSpecial);
}

}  // namespace

std::optional<std::vector<std::string>> pathSegments(std::string_view path) {
  if (!path.starts_with('/')) return std::nullopt;
  std::vector<std::string> segments;
  while (!path.empty()) {
    path.remove_prefix(1);
    const std::string_view encoded = path.substr(0, path.find('/'));
    path.remove_prefix(encoded.size());
    auto segment = percentDecoded(encoded);
    if (!segment || !isPlainName(*segment)) return std::nullopt;
    if (segment->empty() && !path.empty()) return std::nullopt;
    segments.push_back(std::move(*segment));
  }
  return segments;
}

std::optional<Query> parseQuery(std::string_view query) {
  std::string spaced(query);
  std::replace(spaced.begin(), spaced.end(), '+', ' ');
  Query values;
  for (const std::string_view pair : split(spaced, '&')) {
    const size_t equals = std::min(pair.find('='), pair.size());
    auto name = percentDecoded(pair.substr(0, equals));
    auto value = percentDecoded(pair.substr(std::min(equals + 1, pair.size())));
    if (!name || !value) return std::nullopt;
    if (!name->empty()) values.emplace(std::move(*name), std::move(*value));
  }
  return values;
}

}  // namespace recre::server
