#include "engine/core/text.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <numeric>
#include <vector>

namespace recre {
namespace {

constexpr char32_t replacement = 0xfffd;
constexpr char32_t byteOrderMark = 0xfeff;

void appendUtf8(std::string& out, char32_t code) {
  if (code < 0x80) {
    out.push_back(static_cast<char>(code));
    return;
  }
  const unsigned trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  out.push_back(static_cast<char>((0xff80U >> trailing) | (code >> (6 * trailing))));
  for (unsigned left = trailing; left-- > 0;)
    out.push_back(static_cast<char>(0x80U | ((code >> (6 * left)) & 0x3fU)));
}

bool isSurrogate(char32_t code) { return code >= 0xd800 && code < 0xe000; }

// Takes one character off the front; a malformed one costs a single byte.
std::optional<char32_t> takeUtf8(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const unsigned trailing = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
  if (lead < 0xc2 || lead > 0xf4 || text.size() < trailing) return std::nullopt;
  char32_t code = lead & (0x3fU >> trailing);
  for (unsigned index = 0; index < trailing; ++index) {
    const auto byte = static_cast<unsigned char>(text[index]);
    if ((byte & 0xc0U) != 0x80) return std::nullopt;
    code = (code << 6U) | (byte & 0x3fU);
  }
  constexpr std::array<char32_t, 4> smallest = {0, 0x80, 0x800, 0x10000};
  if (code < smallest[trailing] || code > 0x10ffff || isSurrogate(code)) return std::nullopt;
  text.remove_prefix(trailing);
  return code;
}

bool isUtf8(std::string_view text) {
  while (!text.empty()) {
    if (!takeUtf8(text)) return false;
  }
  return true;
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
  const auto wordAt = [&](size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return replacement;
    const unsigned first = static_cast<unsigned char>(bytes[at]);
    const unsigned second = static_cast<unsigned char>(bytes[at + 1]);
    return bigEndian ? (first << 8U) | second : (second << 8U) | first;
  };
  std::string text;
  for (size_t at = 0; at < bytes.size(); at += 2) {
    char32_t code = wordAt(at);
    if ((code & 0xfc00U) == 0xd800 && (wordAt(at + 2) & 0xfc00U) == 0xdc00) {
      at += 2;
      code = 0x10000 + ((code & 0x3ffU) << 10U) + (wordAt(at) & 0x3ffU);
    }
    if (code != byteOrderMark) appendUtf8(text, isSurrogate(code) ? replacement : code);
  }
  return text;
}

std::string fromWindows1252(std::string_view bytes) {
  // The only part of the code page that differs from Latin-1: 0x80 to 0x9f.
  constexpr std::u32string_view upperControls = U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
  std::string text;
  for (const char signedByte : bytes) {
    const auto byte = static_cast<unsigned char>(signedByte);
    appendUtf8(text, byte >= 0x80 && byte < 0xa0 ? upperControls[byte - 0x80] : char32_t{byte});
  }
  return text;
}

bool isBlank(char32_t code) {
  return code <= ' ' || code == 0xa0 || (code >= 0x2000 && code <= 0x200b) || code == 0x202f ||
         code == byteOrderMark;
}

char32_t plainLetter(char32_t code) {
  // Latin-1 letters from U+00C0 on, without their accents; "." keeps the character.
  constexpr std::string_view latin = "aaaaaa.ceeeeiiii.nooooo.ouuuuy..aaaaaa.ceeeeiiii.nooooo.ouuuuy.y";
  if (code >= 'A' && code <= 'Z') return code - 'A' + 'a';
  if (code >= 0xc0 && code <= 0xff && latin[code - 0xc0] != '.') return latin[code - 0xc0];
  if (code == U'Œ') return U'œ';
  return code == U'Ÿ' ? U'y' : code;
}

// Insertions, deletions, substitutions and swaps of neighbours.
size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<size_t> beforeLast(to.size() + 1);
  std::vector<size_t> last(to.size() + 1);
  std::vector<size_t> row(to.size() + 1);
  std::iota(last.begin(), last.end(), 0);
  for (size_t i = 1; i <= from.size(); ++i) {
    row[0] = i;
    for (size_t j = 1; j <= to.size(); ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
      if (swapped) row[j] = std::min(row[j], beforeLast[j - 2] + 1);
    }
    std::swap(beforeLast, last);
    std::swap(last, row);
  }
  return last.back();
}

}  // namespace

std::string decodeText(std::string_view bytes) {
  if (bytes.size() >= 2) {
    // Our formats all begin with an ASCII character, which betrays UTF-16 even without a mark.
    if (bytes.starts_with("\xff\xfe") || (bytes[0] != 0 && bytes[1] == 0)) return fromUtf16(bytes, false);
    if (bytes.starts_with("\xfe\xff") || (bytes[0] == 0 && bytes[1] != 0)) return fromUtf16(bytes, true);
  }
  while (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
  return isUtf8(bytes) ? std::string(bytes) : fromWindows1252(bytes);
}

std::string foldName(std::string_view name) {
  std::string folded;
  size_t lengthWithoutBlanks = 0;
  while (!name.empty()) {
    const char32_t code = takeUtf8(name).value_or(replacement);
    const bool isCombiningAccent = code >= 0x300 && code < 0x370;
    if (isCombiningAccent || (isBlank(code) && folded.empty())) continue;
    appendUtf8(folded, isBlank(code) ? U' ' : plainLetter(code));
    if (!isBlank(code)) lengthWithoutBlanks = folded.size();
  }
  folded.resize(lengthWithoutBlanks);
  return folded;
}

std::optional<std::string_view> nearestName(std::string_view name,
                                            std::span<const std::string_view> candidates) {
  constexpr size_t longestCompared = 64;
  const std::string folded = foldName(name).substr(0, longestCompared);
  std::optional<std::string_view> nearest;
  size_t smallest = 2 + folded.size() / 3;
  for (const std::string_view candidate : candidates) {
    const std::string other = foldName(candidate);
    if (other.size() >= folded.size() + smallest || folded.size() >= other.size() + smallest) continue;
    const size_t edits = editDistance(folded, other);
    if (edits < smallest && edits < candidate.size()) {
      smallest = edits;
      nearest = candidate;
    }
  }
  return nearest;
}

std::string joinNames(std::span<const std::string_view> names) {
  std::string list;
  for (const std::string_view name : names) list.append(list.empty() ? "" : ", ").append(name);
  return list;
}

size_t countCharacters(std::string_view text) {
  size_t count = 0;
  for (; !text.empty(); ++count) takeUtf8(text);
  return count;
}

std::string printable(std::string_view text, size_t maxCharacters) {
  std::string shown;
  for (size_t count = 0; !text.empty(); ++count) {
    if (count == maxCharacters) return shown + "…";
    const char32_t code = takeUtf8(text).value_or(replacement);
    const bool isControl = code < 0x20 || (code >= 0x7f && code < 0xa0);
    const bool turnsDirection = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    appendUtf8(shown, isControl || turnsDirection ? replacement : code);
  }
  return shown;
}

std::string formatNumber(double value) {
  std::array<char, 32> digits{};
  const int length = std::snprintf(digits.data(), digits.size(), "%.10g", value == 0 ? 0.0 : value);
  return {digits.data(), static_cast<size_t>(length)};
}

}  // namespace recre
