// Many small pictures packed into one, so that a whole scene is drawn from one texture. No GL here.
#pragma once

#include <optional>

#include "engine/core/image.hpp"
#include "engine/gfx/rect.hpp"

namespace recre::gfx {

class Atlas {
 public:
  explicit Atlas(int side) : image_(side, side) {}

  // Where the picture now is; empty when there is no room left.
  std::optional<Rect> add(const Image& picture);

  // Frees all the room.
  void clear();

  [[nodiscard]] const Image& image() const { return image_; }

  // The whole rows that have changed since the last call, if any.
  std::optional<Rect> takeChanges();

 private:
  // A row of pictures of about the same height.
  struct Shelf {
    int top = 0;
    int height = 0;
    int used = 0;
  };

  Shelf* shelfFor(int width, int height);

  Image image_;
  std::vector<Shelf> shelves_;
  std::optional<Rect> changes_;
};

}  // namespace recre::gfx
