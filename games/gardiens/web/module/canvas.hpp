// The page's one WebGL 2 context, and the style that draws into it.
#pragma once

#include <memory>
#include <string>

#include "games/gardiens/view/style.hpp"

namespace recre::gardiens {

class Canvas {
 public:
  // Null when the browser has no WebGL 2 to give. `selector` is a CSS one.
  static std::unique_ptr<Canvas> attach(const std::string& selector);

  explicit Canvas(int context) : context_(context) {}
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  ~Canvas();

  // Made on first use, and again for another setup.
  Style& styleFor(const std::shared_ptr<const Art>& art, const std::shared_ptr<const Setup>& setup);

 private:
  int context_;
  std::shared_ptr<const Setup> drawnSetup_;
  std::unique_ptr<Style> style_;
};

}  // namespace recre::gardiens
