#include "engine/gfx/atlas.hpp"

#include <algorithm>
#include <utility>

namespace recre::gfx {

Atlas::Shelf* Atlas::shelfFor(int width, int height) {
  constexpr int heightStep = 8;
  const int shelfHeight = (height + heightStep - 1) / heightStep * heightStep;
  for (Shelf& shelf : shelves_) {
    if (shelf.height == shelfHeight && shelf.used + width <= image_.width) return &shelf;
  }
  const int top = shelves_.empty() ? 0 : shelves_.back().top + shelves_.back().height;
  if (width > image_.width || top + shelfHeight > image_.height) return nullptr;
  return &shelves_.emplace_back(Shelf{top, shelfHeight, 0});
}

std::optional<Rect> Atlas::add(const Image& picture) {
  // A clear border keeps a stretched or leaning picture from showing its neighbour.
  const Rect bordered = Rect{0, 0, picture.width, picture.height}.grown(1);
  Shelf* shelf = shelfFor(bordered.width, bordered.height);
  if (shelf == nullptr) return std::nullopt;

  const Rect place{shelf->used + 1, shelf->top + 1, picture.width, picture.height};
  shelf->used += bordered.width;
  for (int y = bordered.y; y < bordered.bottom(); ++y) {
    for (int x = bordered.x; x < bordered.right(); ++x)
      image_.set(place.x + x, place.y + y, picture.get(x, y));
  }

  const int top = std::min(shelf->top, changes_ ? changes_->y : image_.height);
  const int bottom = std::max(shelf->top + shelf->height, changes_ ? changes_->bottom() : 0);
  changes_ = Rect{0, top, image_.width, bottom - top};
  return place;
}

void Atlas::clear() { shelves_.clear(); }

std::optional<Rect> Atlas::takeChanges() { return std::exchange(changes_, std::nullopt); }

}  // namespace recre::gfx
