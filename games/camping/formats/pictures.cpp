#include "games/camping/formats/pictures.hpp"

#include <string>

#include "engine/core/text.hpp"

namespace recre::camping {
namespace {

bool contains(std::string_view bytes, std::string_view part) {
  return bytes.find(part) != std::string_view::npos;
}

bool isWholeRiff(std::string_view bytes) {
  size_t declared = 0;
  for (size_t index = 7; index >= 4; --index)
    declared = declared << 8U | static_cast<unsigned char>(bytes[index]);
  return bytes.size() - 8 >= declared;
}

// The last end-of-image mark must follow the last scan: a thumbnail has marks of its own.
bool isWholeJpeg(std::string_view bytes) {
  const size_t scan = bytes.rfind("\xFF\xDA");
  return scan != std::string_view::npos && contains(bytes.substr(scan), "\xFF\xD9");
}

// Without its namespace, a browser shows nothing.
std::optional<PictureKind> kindOfMarkup(const std::string& text) {
  const size_t start = text.find_first_not_of(" \t\r\n");
  const bool isSvg = start != std::string::npos && text[start] == '<' && contains(text, "<svg") &&
                     contains(text, "http://www.w3.org/2000/svg") && !contains(text, "<html");
  if (!isSvg) return std::nullopt;
  return PictureKind{"image/svg+xml", contains(text, "</svg")};
}

}  // namespace

std::optional<PictureKind> kindOfPicture(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG\r\n\x1A\n")) return PictureKind{"image/png", contains(bytes, "IEND")};
  if (bytes.starts_with("\xFF\xD8\xFF")) return PictureKind{"image/jpeg", isWholeJpeg(bytes)};
  if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a"))
    return PictureKind{"image/gif", contains(bytes, std::string_view("\0;", 2))};
  if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP")
    return PictureKind{"image/webp", isWholeRiff(bytes)};
  return kindOfMarkup(decodeText(bytes));
}

}  // namespace recre::camping
