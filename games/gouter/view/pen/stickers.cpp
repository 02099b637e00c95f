#include "games/gouter/view/pen/stickers.hpp"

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

void StickerBook::clear() {
  atlas_.clear();
  named_.clear();
  sketched_.clear();
  isFull_ = false;
}

Sticker StickerBook::stick(const Drawing& drawing) {
  const std::optional<gfx::Rect> place = atlas_.add(drawing.image);
  if (!place) isFull_ = true;
  return place ? Sticker{*place, drawing.pivot} : Sticker{};
}

}  // namespace recre::gouter
