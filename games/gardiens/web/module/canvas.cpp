#include "games/gardiens/web/module/canvas.hpp"

namespace recre::gardiens {

std::unique_ptr<Canvas> Canvas::attach(const std::string& selector) {
  auto context = GlContext::attach(selector);
  return context ? std::make_unique<Canvas>(std::move(context)) : nullptr;
}

Style& Canvas::styleFor(const std::shared_ptr<const Art>& art, const std::shared_ptr<const Setup>& setup,
                        Manner manner) {
  if (setup != drawnSetup_ || manner != drawnManner_ || !style_) {
    style_.reset();  // Two styles never share the heap.
    style_ = makeStyle(manner.era, art, setup, manner.quality);
    drawnManner_ = manner;
    drawnSetup_ = setup;
  }
  return *style_;
}

Studio& Canvas::studioFor(const std::shared_ptr<const Art>& art) {
  if (art != studioArt_) {
    studio_ = std::make_unique<Studio>(art);
    studioArt_ = art;
  }
  return *studio_;
}

}  // namespace recre::gardiens
