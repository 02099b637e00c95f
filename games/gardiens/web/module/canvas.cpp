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
  emscripten_webgl_destroy_context(context_);
}

Style& Canvas::styleFor(const std::shared_ptr<const Art>& art, const std::shared_ptr<const Setup>& setup) {
  if (setup != drawnSetup_) {
    style_.reset();  // Two styles never share the heap.
    style_ = makeStyle(Era::Pixel, art, setup);
    drawnSetup_ = setup;
  }
  return *style_;
}

}  // namespace recre::gardiens
