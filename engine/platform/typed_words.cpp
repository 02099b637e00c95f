#include "engine/platform/typed_words.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "engine/core/text.hpp"

namespace recre::platform {
namespace {

std::string asTyped(std::string_view typed) { return '"' + printable(typed) + '"'; }

}  // namespace

Problem unknownName(const std::string& place, std::string_view typed, std::span<const std::string_view> names,
                    const std::string& kind) {
  if (const auto nearest = nearestName(typed, names); nearest && *nearest != typed)
    return {"misspelt-" + kind, place, "", {{"found", asTyped(typed)}, {"nearest", std::string(*nearest)}}};
  return {"unknown-" + kind, place, "", {{"found", asTyped(typed)}, {"choices", joinNames(names)}}};
}

Problem unknownName(const std::string& place, std::string_view typed, std::span<const std::string> names,
                    const std::string& kind) {
  return unknownName(place, typed, std::vector<std::string_view>(names.begin(), names.end()), kind);
}

size_t indexOfName(const std::string& place, std::string_view typed,
                   std::span<const std::string_view> names) {
  const auto isMeant = [folded = foldName(typed)](std::string_view name) { return foldName(name) == folded; };
  const auto found = std::find_if(names.begin(), names.end(), isMeant);
  if (found == names.end()) throw UsageError(unknownName(place, typed, names));
  return static_cast<size_t>(found - names.begin());
}

int64_t wholeNumber(const std::string& place, std::string_view typed, int64_t min, int64_t max) {
  int64_t number = 0;
  const char* end = typed.data() + typed.size();
  const auto [stop, error] = std::from_chars(typed.data(), end, number);
  if (stop != end || error == std::errc::invalid_argument)
    throw UsageError({"not-integer", place, "", {{"found", asTyped(typed)}}});
  if (error == std::errc() && number >= min && number <= max) return number;
  const Parameters range = {
      {"min", std::to_string(min)}, {"max", std::to_string(max)}, {"found", printable(typed)}};
  throw UsageError({"out-of-range", place, "", range});
}

double realNumber(const std::string& place, std::string_view typed, double min, double max) {
  double number = 0;
  const char* end = typed.data() + typed.size();
  const auto [stop, error] = std::from_chars(typed.data(), end, number);
  if (stop != end || error != std::errc())
    throw UsageError({"not-number", place, "", {{"found", asTyped(typed)}}});
  if (number >= min && number <= max) return number;  // Which "nan" is not.
  const Parameters range = {
      {"min", formatNumber(min)}, {"max", formatNumber(max)}, {"found", printable(typed)}};
  throw UsageError({"out-of-range", place, "", range});
}

}  // namespace recre::platform
