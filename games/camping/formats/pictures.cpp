#include "games/camping/formats/pictures.hpp"

#include <algorithm>
#include <string>

#include "engine/core/text.hpp"

namespace recre::camping {
namespace {

bool contains(std::string_view bytes, std::string_view part) {
  return bytes.find(part) != std::string_view::npos;
}

// Past the end of the file, both read zeros.
size_t bigEndianAt(std::string_view bytes, size_t at, size_t count) {
  if (at + count > bytes.size()) return 0;
  size_t value = 0;
  for (const char byte : bytes.substr(at, count)) value = value << 8U | static_cast<unsigned char>(byte);
  return value;
}

size_t littleEndianAt(std::string_view bytes, size_t at, size_t count) {
  size_t value = 0;
  while (count-- > 0) value = value << 8U | bigEndianAt(bytes, at + count, 1);
  return value;
}

size_t sideOfJpeg(std::string_view bytes) {
  for (size_t at = 2; bigEndianAt(bytes, at, 1) == 0xFF;) {
    const size_t mark = bigEndianAt(bytes, at + 1, 1);
    const bool startsFrame = mark >= 0xC0 && mark <= 0xCF && mark != 0xC4 && mark != 0xC8 && mark != 0xCC;
    if (startsFrame) return std::max(bigEndianAt(bytes, at + 5, 2), bigEndianAt(bytes, at + 7, 2));
    at += mark == 0xFF ? 1 : 2 + bigEndianAt(bytes, at + 2, 2);
  }
  return 0;
}

size_t sideOfWebp(std::string_view bytes) {
  constexpr size_t fourteenBits = 0x3FFF;
  const std::string_view coding = bytes.substr(12, 4);
  if (coding == "VP8X") return 1 + std::max(littleEndianAt(bytes, 24, 3), littleEndianAt(bytes, 27, 3));
  if (coding == "VP8L") {
    const size_t both = littleEndianAt(bytes, 21, 4);
    return 1 + std::max(both & fourteenBits, both >> 14U & fourteenBits);
  }
  return std::max(littleEndianAt(bytes, 26, 2) & fourteenBits, littleEndianAt(bytes, 28, 2) & fourteenBits);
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
  if (bytes.starts_with("\x89PNG\r\n\x1A\n"))
    return PictureKind{"image/png", contains(bytes, "IEND"),
                       std::max(bigEndianAt(bytes, 16, 4), bigEndianAt(bytes, 20, 4))};
  if (bytes.starts_with("\xFF\xD8\xFF"))
    return PictureKind{"image/jpeg", isWholeJpeg(bytes), sideOfJpeg(bytes)};
  if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a"))
    return PictureKind{"image/gif", contains(bytes, std::string_view("\0;", 2)),
                       std::max(littleEndianAt(bytes, 6, 2), littleEndianAt(bytes, 8, 2))};
  if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP")
    return PictureKind{"image/webp", bytes.size() - 8 >= littleEndianAt(bytes, 4, 4), sideOfWebp(bytes)};
  return kindOfMarkup(decodeText(bytes));
}

}  // namespace recre::camping
