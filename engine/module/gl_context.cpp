#include "engine/module/gl_context.hpp"

#include <emscripten/html5_webgl.h>

namespace recre {

std::unique_ptr<GlContext> GlContext::attach(const std::string& selector) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  // A game that needs any of these composes its picture in a target of its own.
  attributes.alpha = EM_FALSE;
  attributes.depth = EM_FALSE;
  attributes.antialias = EM_FALSE;

  const auto handle = emscripten_webgl_create_context(selector.c_str(), &attributes);
  if (handle <= 0) return nullptr;
  emscripten_webgl_make_context_current(handle);
  return std::make_unique<GlContext>(handle);
}

GlContext::~GlContext() { emscripten_webgl_destroy_context(handle_); }

}  // namespace recre
