#include "server/http/header_values.hpp"

#include <algorithm>
#include <charconv>

namespace recre::server {
namespace {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool isZeroWeight(std::string_view parameter) {
  return parameter.starts_with("q=") && parameter.find_first_not_of("0.", 2) == std::string_view::npos;
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (size_t start = 0; start <= text.size();) {
    const size_t end = std::min(text.find(separator, start), text.size());
    parts.push_back(trimmed(text.substr(start, end - start)));
    start = end + 1;
  }
  return parts;
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

bool acceptsEncoding(std::string_view acceptEncoding, std::string_view coding) {
  const std::string offers = lowerCase(acceptEncoding);
  bool acceptsAny = false;
  for (const std::string_view offer : split(offers, ',')) {
    const auto parts = split(offer, ';');
    const bool accepted = !isZeroWeight(parts.back());
    if (parts.front() == coding) return accepted;
    if (parts.front() == "*") acceptsAny = accepted;
  }
  return acceptsAny;
}

Language preferredLanguage(std::string_view acceptLanguage) {
  const std::string offers = lowerCase(acceptLanguage);
  Language preferred = Language::French;
  double bestWeight = 0;
  for (const std::string_view offer : split(offers, ',')) {
    const auto parts = split(offer, ';');
    const std::string_view code = split(parts.front(), '-').front();
    const std::string_view last = parts.back();
    double weight = 1;
    if (last.starts_with("q=")) std::from_chars(last.data() + 2, last.data() + last.size(), weight);
    if ((code != "fr" && code != "en") || weight <= bestWeight) continue;
    bestWeight = weight;
    preferred = code == "fr" ? Language::French : Language::English;
  }
  return preferred;
}

bool matchesEntityTag(std::string_view ifNoneMatch, std::string_view entityTag) {
  const auto tags = split(ifNoneMatch, ',');
  return std::any_of(tags.begin(), tags.end(), [&](std::string_view tag) {
    if (tag.starts_with("W/")) tag.remove_prefix(2);  // Proxies weaken the tags they pass on.
    return tag == "*" || tag == entityTag;
  });
}

}  // namespace recre::server
