#include "engine/core/json_parser.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <nlohmann/json.hpp>

namespace recre {
namespace {

struct Flaw {
  std::string code;
  size_t offset = 0;
  Parameters parameters;
};

constexpr std::string_view blanks = " \t\r\n";

// A value takes two bytes of a file and up to a hundred of memory. Only a text of over 1 MB can have more.
constexpr size_t mostValues = 600'000;

// Rewrites a text in place as strict JSON, and checks the limits before the parser recurses.
// Whatever goes is replaced by spaces, so offsets still point into the author's file.
class Tidier {
 public:
  Tidier(std::string& text, JsonLimits limits) : text_(text), limits_(limits) {}

  std::optional<Flaw> run() {
    while (at_ < text_.size() && !flaw_) {
      if (!skipFiller()) takeToken();
    }
    return flaw_;
  }

 private:
  [[nodiscard]] bool sees(std::string_view start) const {
    return text_.compare(at_, start.size(), start) == 0;
  }

  void blankUpTo(size_t end) {
    for (end = std::min(end, text_.size()); at_ < end; ++at_) text_[at_] = ' ';
  }

  bool skipFiller() {
    // Spaces that word processors and web pages paste in, and the end-of-file mark of DOS.
    constexpr std::array<std::string_view, 5> strays = {"\u00a0", "\u202f", "\u200b", "\ufeff", "\x1a"};
    const size_t start = at_;
    if (text_[at_] >= '0' && text_[at_] <= '~' && text_[at_] != '`') return false;
    if (blanks.find(text_[at_]) != std::string_view::npos) {
      ++at_;
    } else if (sees("//") || sees("#") || sees("```")) {
      blankUpTo(text_.find_first_of("\r\n", at_));
    } else if (sees("/*")) {
      const size_t end = text_.find("*/", at_ + 2);
      if (end == std::string::npos) flaw_ = Flaw{"unclosed-comment", at_};
      blankUpTo(end == std::string::npos ? end : end + 2);
    } else if (const auto* stray =
                   std::find_if(strays.begin(), strays.end(), [&](auto s) { return sees(s); });
               stray != strays.end()) {
      blankUpTo(at_ + stray->size());
    }
    return at_ != start;
  }

  void takeToken() {
    const size_t start = at_;
    const char first = text_[at_++];
    if (first == '"') {
      skipString();
      noteCurledEnd(start);
    } else if (first == '{' || first == '[') {
      keysByDepth_.emplace_back();
      if (static_cast<int>(keysByDepth_.size()) > limits_.depth) {
        flaw_ = Flaw{"too-deep", start, {{"limit", std::to_string(limits_.depth)}}};
      }
    } else if ((first == '}' || first == ']') && !keysByDepth_.empty()) {
      keysByDepth_.pop_back();
      if (text_[lastToken_] == ',') text_[lastToken_] = ' ';
    } else if (first == ',' && ++commas_ >= mostValues) {
      flaw_ = Flaw{"too-many-values", start, {{"limit", std::to_string(mostValues)}}};
    } else if (first == ':' && !keysByDepth_.empty() && text_[lastToken_] == '"') {
      noteKey(text_.substr(lastToken_ + 1, lastTokenEnd_ - lastToken_ - 2));
    }
    lastToken_ = start;
    lastTokenEnd_ = at_;
  }

  void skipString() {
    while (at_ < text_.size() && text_[at_] != '"') at_ += text_[at_] == '\\' ? 2 : 1;
    ++at_;
  }

  // A word processor curls the quotes that are typed anew. A text that ends on one runs on to the next text.
  void noteCurledEnd(size_t start) {
    const std::string_view string = std::string_view{text_}.substr(start, at_ - start);
    const bool isFollowedWell =
        at_ < text_.size() && std::string_view(":,]} \t\r\n").find(text_[at_]) != std::string_view::npos;
    if (isFollowedWell && string.find('\n') == std::string_view::npos) return;
    for (const std::string_view quote : {"”", "“"}) {
      const size_t at = string.rfind(quote);
      if (at == std::string_view::npos || string.find_first_of(":,]}\r\n", at) != at + quote.size()) continue;
      flaw_ = Flaw{"wrong-quotes", start + at, {{"found", std::string(quote)}}};
    }
  }

  // The parser would keep only the last of two equal keys, and say nothing.
  void noteKey(std::string key) {
    if (key.find('\\') != std::string::npos) {
      const Json unescaped = Json::parse('"' + key + '"', nullptr, false);
      if (unescaped.is_string()) key = unescaped.get<std::string>();
    }
    auto& keys = keysByDepth_.back();
    if (!keys.insert(foldName(key)).second)
      flaw_ = Flaw{"duplicate-key", lastToken_, {{"key", printable(key)}}};
    if (keys.size() > limits_.keysPerObject) {
      flaw_ = Flaw{"too-many-keys", lastToken_, {{"limit", std::to_string(limits_.keysPerObject)}}};
    }
  }

  std::string& text_;
  JsonLimits limits_;
  size_t at_ = 0;
  size_t commas_ = 0;
  size_t lastToken_ = 0;
  size_t lastTokenEnd_ = 0;
  std::vector<std::set<std::string>> keysByDepth_;
  std::optional<Flaw> flaw_;
};

// Names the likely cause of a syntax error from what stands at it.
Flaw syntaxFlaw(std::string_view text, size_t offset) {
  if (offset >= text.size()) return {"cut-short", text.size()};
  while (offset > 0 && (static_cast<unsigned char>(text[offset]) & 0xc0U) == 0x80) --offset;
  const std::string_view rest = text.substr(offset);
  for (const std::string_view quote : {"'", "“", "”", "‘", "’", "«", "»"}) {
    if (rest.starts_with(quote)) return {"wrong-quotes", offset, {{"found", std::string(quote)}}};
  }
  if (rest.starts_with('\n') || rest.starts_with('\r') || rest.starts_with('\t'))
    return {"unclosed-text", offset};
  constexpr size_t context = 24;
  const size_t lineStart = text.find_last_of("\r\n", offset) + 1;
  size_t from = std::max(text.find_first_not_of(blanks, lineStart), offset > context ? offset - context : 0);
  from = std::min(from, offset);
  while (from < offset && (static_cast<unsigned char>(text[from]) & 0xc0U) == 0x80) ++from;
  const size_t to = std::min(text.find_first_of("\r\n", offset), text.size());
  return {"not-json", offset, {{"found", printable(text.substr(from, to - from), context + 8)}}};
}

Problem located(const DataFile& file, std::string_view text, Flaw flaw) {
  size_t line = 1;
  size_t lineStart = 0;
  for (size_t at = 0; at < flaw.offset; ++at) {
    const bool endsLine = text[at] == '\n' || (text[at] == '\r' && text.substr(at + 1, 1) != "\n");
    if (!endsLine) continue;
    ++line;
    lineStart = at + 1;
  }
  const size_t column = countCharacters(text.substr(lineStart, flaw.offset - lineStart)) + 1;
  flaw.parameters.emplace_back("line", std::to_string(line));
  flaw.parameters.emplace_back("column", std::to_string(column));
  return {std::move(flaw.code), file.name, "", std::move(flaw.parameters)};
}

}  // namespace

std::optional<Problem> parseJson(const DataFile& file, JsonLimits limits, Json& out) {
  if (!file.bytes) return Problem{"unreadable", file.name};
  if (file.bytes->size() > limits.bytes) {
    return Problem{"too-large", file.name, "", {{"limit", std::to_string(limits.bytes / 1024)}}};
  }
  const std::string text = decodeText(*file.bytes);
  if (text.find('\0') != std::string::npos) return Problem{"not-text-file", file.name};
  if (text.starts_with("{\\rtf")) return Problem{"rich-text-file", file.name};
  std::string strict = text;
  const std::optional<Flaw> flaw = Tidier(strict, limits).run();
  // An earlier syntax error may be its cause, so what comes before a flaw is parsed all the same.
  if (flaw) strict.resize(flaw->offset);
  if (!flaw && strict.find_first_not_of(blanks) == std::string::npos) return Problem{"empty-file", file.name};
  try {
    out = Json::parse(strict);
  } catch (const Json::parse_error& error) {
    if (!flaw || error.byte <= flaw->offset) return located(file, text, syntaxFlaw(text, error.byte - 1));
  } catch (const Json::out_of_range&) {
    return Problem{"number-overflow", file.name};
  }
  if (flaw) return located(file, text, *flaw);
  return std::nullopt;
}

}  // namespace recre
