#include "games/gouter/view/pen/stickers.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace recre::gouter {

Sticker StickerBook::get(std::string_view name, const std::function<Drawing()>& paint) {
  if (const auto found = named_.find(name); found != named_.end()) return found->second;
  return named_.emplace(name, stick(paint())).first->second;
}

Sticker StickerBook::get(Sketch sketch) {
  if (const auto found = sketched_.find(sketch); found != sketched_.end()) return found->second;
  Pen pen;
  sketch(pen);
  return sketched_.emplace(sketch, stick(pen.drawing())).first->second;
}

Stamp StickerBook::backingOf(Sketch sketch, const Placement& placement) {
  constexpr double margin = 2.3;
  constexpr double scale = 1;
  const auto [entry, isNew] = backings_.try_emplace(sketch);
  if (isNew) {
    Pen pen;
    sketch(pen);
    entry->second = stick(pen.backing(margin, scale));
  }
  return {entry->second, placement.scaled(texelsPerPixel / scale)};
}

void StickerBook::clear() {
  atlas_.clear();
  named_.clear();
  sketched_.clear();
  backings_.clear();
  isFull_ = false;
}

Sticker StickerBook::stick(const Drawing& drawing) {
  // The atlas gives every height a shelf of its own, so pictures are padded to one of a few.
  constexpr std::array shelfHeights{30, 54, 78, 110, 190};
  const auto shelf = std::lower_bound(shelfHeights.begin(), shelfHeights.end(), drawing.image.height);
  Image padded(drawing.image.width, shelf == shelfHeights.end() ? drawing.image.height : *shelf);
  std::copy(drawing.image.pixels.begin(), drawing.image.pixels.end(), padded.pixels.begin());

  const std::optional<gfx::Rect> place = atlas_.add(padded);
  if (!place) {
    isFull_ = true;
    return {};
  }
  return {{place->x, place->y, drawing.image.width, drawing.image.height}, drawing.pivot};
}

}  // namespace recre::gouter
