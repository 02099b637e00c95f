#include "engine/platform/picture_size.hpp"

#include <charconv>
#include <string>

#include "engine/core/text.hpp"

namespace recre::platform {
namespace {

constexpr int smallestSide = 64;
constexpr int largestSide = 4096;

std::optional<int> sideOf(std::string_view text) {
  int side = 0;
  const char* end = text.data() + text.size();
  const bool isNumber = std::from_chars(text.data(), end, side).ptr == end;
  return isNumber && side >= smallestSide && side <= largestSide ? std::optional(side) : std::nullopt;
}

}  // namespace

std::optional<PictureSize> pictureSizeOrExplain(const Terminal& terminal, std::string_view text) {
  const size_t cross = text.find_first_of("xX");
  if (cross != std::string_view::npos) {
    const auto width = sideOf(text.substr(0, cross));
    const auto height = sideOf(text.substr(cross + 1));
    if (width && height) return PictureSize{*width, *height};
  }
  const Parameters parameters = {{"found", printable(text)},
                                 {"min", std::to_string(smallestSide)},
                                 {"max", std::to_string(largestSide)}};
  terminal.explain({.errors = {{"bad-size", "--size", "", parameters}}});
  return std::nullopt;
}

}  // namespace recre::platform
