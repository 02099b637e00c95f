// Tells a picture's type and size from its bytes, whatever its name says. It decodes nothing.
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace recre::camping {

inline constexpr std::array<std::string_view, 6> pictureExtensions = {".png",  ".jpg", ".jpeg",
                                                                      ".webp", ".gif", ".svg"};
inline constexpr int maxPictureKilobytes = 1024;
inline constexpr size_t longestPictureSide = 4096;  // A small file may hold more pixels than a tab can.

struct PictureKind {
  std::string_view mediaType;
  bool isWhole = false;    // False when the file stops before its end.
  size_t longestSide = 0;  // In pixels; 0 when the file does not say.
};

std::optional<PictureKind> kindOfPicture(std::string_view bytes);

}  // namespace recre::camping
