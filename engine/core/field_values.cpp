// The reader's single values: numbers, flags, colours, ids, texts and choices.
#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/field.hpp"
#include "engine/core/field_node.hpp"

namespace recre {
namespace {

// Opens a field that holds one value. Until something better is read, it is understood as `fallback`.
const Json* openValue(FieldNode& node, const char* kind, std::optional<Range> range, Json fallback,
                      Names choices = {}) {
  node.document(kind, range, fallback, choices);
  node.shape = FieldNode::Shape::Value;
  node.value = std::move(fallback);
  return node.take();
}

Json plainNumber(double value) {
  const bool isWhole = std::abs(value) < 1e15 && value == std::floor(value);
  return isWhole ? Json(static_cast<int64_t>(value)) : Json(value);
}

// "1,234" is a thousand and some to an English reader, and one and a bit to a French one.
bool isAmbiguous(std::string_view typed) {
  const size_t comma = typed.find(',');
  const bool underOne = typed.starts_with("0,") || typed.starts_with("-0,");
  return comma != std::string_view::npos && typed.size() - comma == 4 && !underOne;
}

// A number in quotes, as typed: "12", " 0,5", "+.5", "1 000".
std::optional<double> parseTyped(std::string typed) {
  std::erase(typed, ' ');
  std::replace(typed.begin(), typed.end(), ',', '.');
  if (typed.starts_with('+')) typed.erase(0, 1);
  const size_t firstDigit = typed.starts_with('-') ? 1 : 0;
  if (typed.find('.') == firstDigit) typed.insert(firstDigit, "0");
  if (typed.find_first_not_of("0123456789+-.e") != std::string::npos) return std::nullopt;
  const Json parsed = Json::parse(typed, nullptr, false);
  return parsed.is_number() ? std::optional(parsed.get<double>()) : std::nullopt;
}

std::optional<double> numberIn(FieldNode& node) {
  const Json& found = *node.found;
  if (found.is_number()) return found.get<double>();
  const std::string typed = found.is_string() ? foldName(found.get_ref<const std::string&>()) : "";
  const auto value = parseTyped(typed);
  if (value && !isAmbiguous(typed)) return value;
  node.mistyped(value ? "ambiguous-number" : "not-number");
  return std::nullopt;
}

double readNumber(FieldNode& node, double fallback, Range range, bool whole) {
  if (openValue(node, whole ? "integer" : "number", range, plainNumber(fallback)) == nullptr) return fallback;
  const auto value = numberIn(node);
  if (!value) return fallback;
  if (*value < range.min || *value > range.max) {
    Field(node).fail("out-of-range", {{"found", formatNumber(*value)},
                                      {"min", formatNumber(range.min)},
                                      {"max", formatNumber(range.max)}});
    return fallback;
  }
  if (whole && *value != std::floor(*value)) {
    node.mistyped("not-integer");
    return fallback;
  }
  node.value = plainNumber(*value);
  return *value + 0.0;  // −0 becomes 0, as it would on being written and read again.
}

// The word in a field, folded. A number counts as a word, since ids such as 12 get typed bare.
std::string wordIn(const Json& found) {
  if (found.is_string()) return foldName(found.get_ref<const std::string&>());
  return found.is_structured() ? "" : toText(found);
}

std::string hexOf(Color color) {
  std::string hex = "#";
  for (const unsigned channel : {color.r, color.g, color.b}) {
    hex += "0123456789abcdef"[channel >> 4U];
    hex += "0123456789abcdef"[channel & 15U];
  }
  return hex;
}

// macOS may save "é" as an "e" and an accent, which would count as two letters, and which typefaces lack.
std::string withJoinedAccents(std::string text) {
  struct Accent {
    std::string_view mark;
    std::string_view letters;
    std::string_view joined;  // Two bytes for each of the letters.
  };
  constexpr auto accents = std::to_array<Accent>({{"\u0300", "aeiouAEIOU", "àèìòùÀÈÌÒÙ"},
                                                  {"\u0301", "aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ"},
                                                  {"\u0302", "aeiouAEIOU", "âêîôûÂÊÎÔÛ"},
                                                  {"\u0303", "anoANO", "ãñõÃÑÕ"},
                                                  {"\u0308", "aeiouyAEIOUY", "äëïöüÿÄËÏÖÜŸ"},
                                                  {"\u0327", "cC", "çÇ"}});
  if (text.find('\xcc') == std::string::npos) return text;  // The first byte of every mark.
  std::string joined;
  for (size_t at = 0; at < text.size(); ++at) {
    const std::string_view next = std::string_view{text}.substr(at + 1, 2);
    const auto* accent =
        std::find_if(accents.begin(), accents.end(), [&](const Accent& each) { return each.mark == next; });
    const size_t letter = accent == accents.end() ? std::string_view::npos : accent->letters.find(text[at]);
    if (letter == std::string_view::npos) {
      joined += text[at];
    } else {
      joined += accent->joined.substr(2 * letter, 2);
      at += next.size();
    }
  }
  return joined;
}

}  // namespace

void Field::number(double& out, Range range) const { out = readNumber(*node_, out, range, false); }

void Field::integer(int& out, Range range) const {
  out = static_cast<int>(readNumber(*node_, out, range, true));
}

void Field::seed(uint32_t& out) const {
  out = static_cast<uint32_t>(readNumber(*node_, out, {0, UINT32_MAX}, true));
}

void Field::flag(bool& out) const {
  const Json* found = openValue(*node_, "flag", {}, out);
  if (found == nullptr) return;
  constexpr std::array<std::string_view, 5> yes = {"true", "vrai", "oui", "yes", "1"};
  constexpr std::array<std::string_view, 5> no = {"false", "faux", "non", "no", "0"};
  const std::string word = wordIn(*found);
  const bool isYes = std::find(yes.begin(), yes.end(), word) != yes.end();
  if (!isYes && std::find(no.begin(), no.end(), word) == no.end()) return node_->mistyped("not-flag");
  node_->value = out = isYes;
}

void Field::color(Color& out) const {
  const Json* found = openValue(*node_, "color", {}, out.a == 0 ? Json() : Json(hexOf(out)));
  if (found == nullptr) return;
  std::string digits = found->is_string() ? wordIn(*found) : "";
  if (digits.starts_with('#')) digits.erase(0, 1);
  if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
    return node_->mistyped("not-color");
  }
  out = rgb(static_cast<uint32_t>(std::stoul(digits, nullptr, 16)));
  node_->value = hexOf(out);
}

void Field::id(std::string& out) const {
  constexpr size_t longest = 48;
  const Json* found = openValue(*node_, "id", Range{1, longest}, out.empty() ? Json() : Json(out));
  if (found == nullptr) return;
  const std::string word = found->is_null() ? "" : wordIn(*found);
  const bool isPlain = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
  if (word.empty() || word.size() > longest || !isPlain) return node_->mistyped("not-id");
  node_->value = out = word;
}

void Field::string(std::string& out, size_t maxCharacters) const {
  const Json* found = openValue(*node_, "text", Range{0, static_cast<double>(maxCharacters)}, out);
  if (found == nullptr) return;
  if (!found->is_string() && !found->is_number()) return node_->mistyped("not-text");
  std::string text = found->is_string() ? withJoinedAccents(found->get<std::string>()) : toText(*found);
  text.erase(0, text.find_first_not_of(" \t\r\n"));
  text.erase(text.find_last_not_of(" \t\r\n") + 1);
  if (const size_t length = countCharacters(text); length > maxCharacters) {
    return fail("too-long", {{"found", std::to_string(length)}, {"max", std::to_string(maxCharacters)}});
  }
  if (text.empty() && node_->required) return fail("empty-text");
  node_->value = out = text;
}

void Field::text(Text& out, size_t maxCharacters) const {
  if (node_->found == nullptr || !node_->found->is_object()) {
    string(out.fr, maxCharacters);
    out.en = out.fr;
    return;
  }
  // A missing translation shows the other language rather than nothing.
  optional("fr").string(out.fr, maxCharacters);
  optional("en").string(out.en, maxCharacters);
  if (out.fr.empty()) out.fr = out.en;
  if (out.en.empty()) out.en = out.fr;
  if (out.fr.empty() && node_->required && isSound()) fail("empty-text");
}

size_t Field::chooseIndex(size_t fallback, Names names) const {
  const Json* found =
      openValue(*node_, "choice", {}, fallback < names.size() ? Json(names[fallback]) : Json(), names);
  if (found == nullptr) return fallback;
  const std::string word = wordIn(*found);
  for (size_t index = 0; index < names.size(); ++index) {
    if (foldName(names[index]) != word) continue;
    node_->value = names[index];
    return index;
  }
  if (found->is_structured()) {
    node_->mistyped("not-text");
  } else {
    failAsUnknown(found->is_string() ? found->get<std::string>() : word, names);
  }
  return fallback;
}

void Field::failAsUnknown(std::string_view word, Names names) const {
  const std::string found = quote(word);
  if (const auto nearest = nearestName(word, names)) {
    fail("misspelt-word", {{"found", found}, {"nearest", std::string(*nearest)}});
  } else {
    fail("unknown-word", {{"found", found}, {"choices", joinNames(names)}});
  }
}

}  // namespace recre
