// Tells a picture's type from its bytes, whatever its name says. The browser does the decoding.
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace recre::camping {

inline constexpr std::array<std::string_view, 6> pictureExtensions = {".png",  ".jpg", ".jpeg",
                                                                      ".webp", ".gif", ".svg"};
inline constexpr int maxPictureKilobytes = 1024;

struct PictureKind {
  std::string_view mediaType;
  bool isWhole = false;  // False when the file stops before its end.
};

std::optional<PictureKind> kindOfPicture(std::string_view bytes);

}  // namespace recre::camping
