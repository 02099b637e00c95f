#include "games/gardiens/view/pixel/cast/portrait.hpp"

#include <algorithm>

#include "games/gardiens/view/pixel/cast/figure.hpp"

namespace recre::gardiens::pixel {

Image forPage(Image image) {
  for (Color& color : image.pixels) color.a = color.a == 0 ? 0 : 255;
  return image;
}

Image paintPortrait(const Look& look) { return forPage(paintFigure(look, {}).picture.image); }

std::vector<Image> paintParade(const Look& look) {
  std::vector<Picture> pictures;
  int halfWidth = 0;
  int above = 0;
  int below = 0;
  for (int frame = 0; frame < loopFrames; ++frame) {
    Picture& picture = pictures.emplace_back(paintFigure(look, {Action::Move, frame}).picture);
    picture.footY += hopHeight(look, frame);
    halfWidth = std::max({halfWidth, picture.footX, picture.image.width - picture.footX});
    above = std::max(above, picture.footY);
    below = std::max(below, picture.image.height - picture.footY);
  }

  std::vector<Image> frames;
  for (const Picture& picture : pictures) {
    Image frame(2 * halfWidth, above + below);
    const Spot corner = {halfWidth - picture.footX, above - picture.footY};
    for (int y = 0; y < frame.height; ++y) {
      for (int x = 0; x < frame.width; ++x) frame.set(x, y, picture.image.get(x - corner.x, y - corner.y));
    }
    frames.push_back(forPage(std::move(frame)));
  }
  return frames;
}

}  // namespace recre::gardiens::pixel
