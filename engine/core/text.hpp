// Text as people save and type it. Every std::string in the project is UTF-8.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace recre {

enum class Language { French, English };

// A text from a data file: a plain string there fills both languages.
struct Text {
  std::string fr;
  std::string en;

  [[nodiscard]] const std::string& in(Language language) const {
    return language == Language::French ? fr : en;
  }
  bool operator==(const Text&) const = default;
};

// UTF-8 from UTF-8, UTF-16 (either with or without a byte order mark) or Windows-1252.
std::string decodeText(std::string_view bytes);

// A name without its case, its accents or the spaces round it: " Étincelle" gives "etincelle".
std::string foldName(std::string_view name);

// The candidate that `name` most likely misspells, if any is close.
std::optional<std::string_view> nearestName(std::string_view name,
                                            std::span<const std::string_view> candidates);

// "a, b, c"
std::string joinNames(std::span<const std::string_view> names);

size_t countCharacters(std::string_view text);

// Safe to show on one line of a terminal or a log: control characters become U+FFFD, and what
// passes `maxCharacters` an ellipsis.
std::string printable(std::string_view text, size_t maxCharacters = 60);

// The shortest form up to ten significant digits, with a decimal point whatever the locale.
std::string formatNumber(double value);

}  // namespace recre
