#include "engine/core/json_layout.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "engine/core/json_parser.hpp"

namespace recre {
namespace {

// By count and not by width, so that one more digit never moves the lines.
constexpr size_t mostKeysOnALine = 6;

std::string scalarText(const Json& value) {
  if (value.is_number_float()) {
    constexpr double largestWhole = 1e15;
    const auto number = value.get<double>();
    if (std::abs(number) < largestWhole && number == std::floor(number))
      return std::to_string(static_cast<int64_t>(number));
  }
  return toText(value);
}

bool fitsOnALine(const Json& container) {
  if (container.is_object() && container.size() > mostKeysOnALine) return false;
  return std::none_of(container.begin(), container.end(),
                      [](const Json& item) { return item.is_structured(); });
}

void appendLaidOut(std::string& text, const Json& value, const std::string& margin) {
  if (!value.is_structured() || value.empty()) {
    text += scalarText(value);
    return;
  }
  const bool isInline = !margin.empty() && fitsOnALine(value);
  const std::string inner = margin + "  ";
  const std::string padding = value.is_object() ? " " : "";
  const std::string between = isInline ? ", " : ",\n" + inner;
  std::string before = (value.is_object() ? "{" : "[") + (isInline ? padding : "\n" + inner);
  for (const auto& [key, item] : value.items()) {
    text += before;
    if (value.is_object()) text += toText(key) + ": ";
    appendLaidOut(text, item, inner);
    before = between;
  }
  text += isInline ? padding : "\n" + margin;
  text += value.is_object() ? '}' : ']';
}

}  // namespace

std::string layOut(const Json& json) {
  std::string text;
  appendLaidOut(text, json, "");
  return text + '\n';
}

Report readDocument(const DataFile& file, Json& out, JsonLimits limits) {
  if (auto problem = parseJson(file, limits, out)) return {.errors = {std::move(*problem)}};
  return {};
}

}  // namespace recre
