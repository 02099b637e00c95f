#include "games/gardiens/view/solid/actors/kits/bitmaps.hpp"

#include <array>
#include <string_view>

namespace recre::gardiens::solid::actors {
namespace {

// Shapes of one width side by side, with a space between.
using Strip = std::array<std::string_view, bitmapSide - 2>;

// clang-format off
constexpr Strip signStrip = {
    "...#... ####### .#####. ..###.. ...###.",
    "..###.. ####### ####### ..###.. ...####",
    ".#####. ####### #..#..# ..###.. ...####",
    "####### ####### #..#..# ####### ...#...",
    "###.### .#####. ####### .#####. ...#...",
    "##...## ..###.. .#####. ..###.. ...#...",
    "#.....# ...#... .#.#.#. ...#... ...#...",
};
constexpr Strip numeralStrip = {
    ".###. ..##. ####. ####. ##.## ##### .###. ##### .###. .###. ..... .....",
    "##.## .###. ...## ...## ##.## ##... ##... ...## ##.## ##.## ..#.. .....",
    "##.## ..##. ...## ...## ##.## ####. ####. ...## ##.## ##.## ..#.. .....",
    "##.## ..##. .###. .###. ##### ...## ##.## ..##. .###. ##.## ##### .####",
    "##.## ..##. ##... ...## ...## ...## ##.## ..##. ##.## .#### ..#.. .....",
    "##.## ..##. ##... ...## ...## ...## ##.## .##.. ##.## ...## ..#.. .....",
    ".###. .#### ##### ####. ...## ####. .###. .##.. .###. .###. ..... .....",
};
// clang-format on

constexpr int signCount = static_cast<int>(Bitmap::FirstNumeral);
constexpr int numeralCount = 12;

// Lighter at the top, with a dark outline.
void stamp(Image& sheet, const Strip& strip, int width, int firstTile) {
  for (int row = 0; row < static_cast<int>(strip.size()); ++row) {
    for (int column = 0; column < static_cast<int>(strip[row].size()); ++column) {
      if (strip[row][column] != '#') continue;
      const int x =
          (firstTile + column / (width + 1)) * bitmapSide + (bitmapSide - width) / 2 + column % (width + 1);
      for (int around = 0; around < 9; ++around) {
        const int nearX = x + around % 3 - 1;
        if (sheet.get(nearX, row + around / 3).a == 0) sheet.set(nearX, row + around / 3, rgb(0x281c30));
      }
      sheet.set(x, row + 1, row < 4 ? rgb(0xffffff) : rgb(0xf0d0c8));
    }
  }
}

}  // namespace

Image paintBitmaps() {
  Image sheet((signCount + numeralCount) * bitmapSide, bitmapSide);
  stamp(sheet, signStrip, 7, 0);
  stamp(sheet, numeralStrip, 5, signCount);
  return sheet;
}

}  // namespace recre::gardiens::solid::actors
