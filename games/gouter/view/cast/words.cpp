#include <string>

#include "games/gouter/view/cast/cast.hpp"
#include "games/gouter/view/pen/lettering.hpp"

namespace recre::gouter {

Sticker wordSticker(std::string_view word, StickerBook& book) {
  return book.get("word " + std::string(word), [word] {
    const std::vector<Path> strokes = lettering(word, 19);
    Pen pen;
    pen.placed({{0.8, 1.6}}, [&] {
      for (const Path& stroke : strokes) pen.line(stroke, 9.4);
    });
    for (const Path& stroke : strokes) pen.line(stroke, 9.4);
    for (const Path& stroke : strokes) pen.line(stroke, 4.5, rgb(0xffffff));
    return pen.drawing();
  });
}

}  // namespace recre::gouter
