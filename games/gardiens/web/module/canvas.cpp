#include "games/gardiens/web/module/canvas.hpp"

#include <emscripten/html5_webgl.h>

namespace recre::gardiens {

std::unique_ptr<Canvas> Canvas::attach(const std::string& selector) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  // Styles compose in targets of their own, so the canvas only receives a finished picture.
  attributes.alpha = EM_FALSE;
  attributes.depth = EM_FALSE;
  attributes.antialias = EM_FALSE;

  const auto context = emscripten_webgl_create_context(selector.c_str(), &attributes);
  if (context <= 0) return nullptr;
  emscripten_webgl_make_context_current(context);
  return std::make_unique<Canvas>(context);
}

Canvas::~Canvas() {
  style_.reset();
  studio_.reset();
  emscripten_webgl_destroy_context(context_);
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
