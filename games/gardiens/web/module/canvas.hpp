// The page's one WebGL 2 context, and all that lives in it: a style and the studio.
#pragma once

#include <memory>
#include <string>

#include "engine/module/gl_context.hpp"
#include "games/gardiens/view/studio.hpp"
#include "games/gardiens/view/style.hpp"

namespace recre::gardiens {

// How a game is drawn.
struct Manner {
  Era era = Era::Pixel;
  Quality quality = Quality::Full;

  bool operator==(const Manner&) const = default;
};

class Canvas {
 public:
  // Null when the browser has no WebGL 2 to give. `selector` is a CSS one.
  static std::unique_ptr<Canvas> attach(const std::string& selector);

  explicit Canvas(std::unique_ptr<GlContext> context) : context_(std::move(context)) {}

  // Made on first use, and again for another setup or manner.
  Style& styleFor(const std::shared_ptr<const Art>& art, const std::shared_ptr<const Setup>& setup,
                  Manner manner);

  // Made on first use, and again for other art.
  Studio& studioFor(const std::shared_ptr<const Art>& art);

 private:
  std::unique_ptr<GlContext> context_;  // First, so that it outlives the rest.
  std::shared_ptr<const Setup> drawnSetup_;
  Manner drawnManner_;
  std::unique_ptr<Style> style_;
  std::shared_ptr<const Art> studioArt_;
  std::unique_ptr<Studio> studio_;
};

}  // namespace recre::gardiens
