#include "games/gardiens/reports/text_edits.hpp"

#include <algorithm>
#include <vector>

#include <nlohmann/json.hpp>

#include "engine/core/json_layout.hpp"

namespace recre::gardiens {
namespace {

constexpr std::string_view separators = " \t\r\n,:[]{}/";

size_t endOfToken(std::string_view text, size_t start) {
  const auto past = [&](std::string_view mark) {
    return std::min(text.find(mark, start + 2), text.size() - mark.size()) + mark.size();
  };
  if (text.substr(start, 2) == "//") return past("\n");
  if (text.substr(start, 2) == "/*") return past("*/");
  if (separators.find(text[start]) != std::string_view::npos) return start + 1;
  if (text[start] != '"') return std::min(text.find_first_of(separators, start), text.size());
  size_t end = start + 1;
  while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2 : 1;
  return std::min(end + 1, text.size());
}

struct ValueSpan {
  size_t start = 0;
  size_t end = 0;
};

std::vector<ValueSpan> valueSpansIn(std::string_view text) {
  std::vector<ValueSpan> spans;
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  for (size_t start = text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0; start < text.size();) {
    const size_t end = endOfToken(text, start);
    if (text[start] == ':' && !spans.empty()) spans.pop_back();  // It was a key.
    if (separators.find(text[start]) == std::string_view::npos) spans.push_back({start, end});
    start = end;
  }
  return spans;
}

class Rewriter {
 public:
  explicit Rewriter(std::string_view text) : text_(text), spans_(valueSpansIn(text)) {}

  void rewrite(const Json& before, const Json& after) {
    if (before.is_array()) {
      for (size_t index = 0; index < before.size(); ++index) rewrite(before[index], after[index]);
    } else if (before.is_object()) {
      rewriteMembers(before, after);
    } else if (next_ < spans_.size()) {
      const ValueSpan span = spans_[next_++];
      const size_t keptUntil = before == after ? span.end : span.start;
      result_ += text_.substr(copied_, keptUntil - copied_);
      if (before != after) result_ += written(after);
      copied_ = span.end;
    }
  }

  std::string finish() && { return result_.append(text_.substr(copied_)); }

 private:
  static std::string written(const Json& value) {
    std::string line = layOut(value);
    line.pop_back();
    return line;
  }

  // New members follow the last plain one.
  void rewriteMembers(const Json& before, const Json& after) {
    auto plainLeft =
        std::count_if(before.begin(), before.end(), [](const Json& item) { return item.is_primitive(); });
    for (const auto& [key, value] : before.items()) {
      rewrite(value, after[key]);
      if (!value.is_primitive() || --plainLeft > 0) continue;
      for (const auto& [other, added] : after.items()) {
        if (!before.contains(other)) result_ += ", " + written(other) + ": " + written(added);
      }
    }
  }

  std::string_view text_;
  std::vector<ValueSpan> spans_;
  size_t next_ = 0;
  size_t copied_ = 0;
  std::string result_;
};

}  // namespace

std::string withNewValues(std::string_view text, const Json& before, const Json& after) {
  Rewriter rewriter(text);
  rewriter.rewrite(before, after);
  return std::move(rewriter).finish();
}

}  // namespace recre::gardiens
