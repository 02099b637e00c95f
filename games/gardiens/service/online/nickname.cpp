#include "games/gardiens/service/online/nickname.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <vector>

#include <utf8proc.h>

namespace recre::gardiens::online {
namespace {

using CodePoint = utf8proc_int32_t;

// The longest emoji has ten. More is a tower of accents, built to cover the lines above.
constexpr int mostCodePointsInACharacter = 10;

// Empty when `text` is not UTF-8.
std::string normalised(std::string_view text, int options) {
  utf8proc_uint8_t* bytes = nullptr;
  const auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                   static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
  return size > 0 ? std::string(bytes, bytes + size) : "";
}

// Stops at the first byte that is not UTF-8.
std::vector<CodePoint> codePointsOf(std::string_view text) {
  std::vector<CodePoint> codes;
  while (!text.empty()) {
    CodePoint code = 0;
    const auto size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    if (size <= 0) break;
    codes.push_back(code);
    text.remove_prefix(size);
  }
  return codes;
}

void append(std::string& text, CodePoint code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code, bytes.data()));
}

char familyOf(CodePoint code) { return utf8proc_category_string(code)[0]; }

bool isBlank(CodePoint code) {
  constexpr CodePoint emptyBraille = 0x2800;
  return familyOf(code) == 'Z' || (code >= '\t' && code <= '\r') || code == emptyBraille;
}

// Persian and Indic scripts need the two joiners, and so do emoji; some flags need the tags.
bool isDropped(CodePoint code) {
  const bool isJoiner = code == 0x200c || code == 0x200d;
  const bool isTag = code >= 0xe0020 && code <= 0xe007f;
  const bool isHangulFiller = code == 0x115f || code == 0x1160 || code == 0x3164 || code == 0xffa0;
  const utf8proc_category_t category = utf8proc_category(code);
  return category == UTF8PROC_CATEGORY_CC || isHangulFiller ||
         (category == UTF8PROC_CATEGORY_CF && !isJoiner && !isTag);
}

// A code point that we do not know may be a new emoji or ideograph, or else is one set aside to show nothing.
bool isVisible(CodePoint code) {
  const utf8proc_category_t category = utf8proc_category(code);
  if (category == UTF8PROC_CATEGORY_CN) return code >= 0x10000 && code < 0xe0000;
  return familyOf(code) != 'M' && category != UTF8PROC_CATEGORY_CF && !isBlank(code);
}

bool fits(const std::vector<CodePoint>& codes) {
  int characters = 1;
  int inCharacter = 1;
  CodePoint state = 0;
  for (size_t at = 1; at < codes.size(); ++at) {
    if (utf8proc_grapheme_break_stateful(codes[at - 1], codes[at], &state)) {
      ++characters;
      inCharacter = 0;
    }
    if (++inCharacter > mostCodePointsInACharacter) return false;
  }
  return characters <= longestNickname;
}

}  // namespace

std::optional<std::string> cleanNickname(std::string_view typed) {
  std::string kept;
  bool owesSpace = false;
  for (const CodePoint code : codePointsOf(normalised(typed, 0))) {
    if (isBlank(code)) {
      owesSpace = !kept.empty();
    } else if (!isDropped(code)) {
      if (owesSpace) kept += ' ';
      owesSpace = false;
      append(kept, code);
    }
  }
  // Again, since a dropped mark may have stood between a letter and its accent.
  std::string nickname = normalised(kept, 0);
  const std::vector<CodePoint> codes = codePointsOf(nickname);
  if (std::none_of(codes.begin(), codes.end(), isVisible) || !fits(codes)) return std::nullopt;
  return nickname;
}

std::string nicknameKey(std::string_view nickname) {
  return normalised(nickname, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

}  // namespace recre::gardiens::online
