// The functions that JavaScript sees. Only numbers cross: the rest is read and written in the heap.
#include <emscripten/emscripten.h>

#include "games/gardiens/web/module/module.hpp"

namespace {

// An instance of the WebAssembly module is this one value.
struct Instance {
  recre::gardiens::Module module;
  std::string inbox;
  std::string reply;
};

Instance& instance() {
  static Instance only;
  return only;
}

}  // namespace

extern "C" {

// Room for the next call: its JSON, then its bytes.
EMSCRIPTEN_KEEPALIVE char* inbox(size_t size) {
  instance().inbox.resize(size);
  return instance().inbox.data();
}

EMSCRIPTEN_KEEPALIVE void call(size_t jsonSize) {
  const std::string_view received = instance().inbox;
  instance().reply =
      recre::gardiens::call(instance().module, received.substr(0, jsonSize), received.substr(jsonSize));
}

EMSCRIPTEN_KEEPALIVE const char* reply() { return instance().reply.data(); }
EMSCRIPTEN_KEEPALIVE size_t replySize() { return instance().reply.size(); }
EMSCRIPTEN_KEEPALIVE const void* bytes() { return instance().module.bytes.data(); }
EMSCRIPTEN_KEEPALIVE size_t bytesSize() { return instance().module.bytes.size(); }

EMSCRIPTEN_KEEPALIVE void frame(double seconds, bool draw) {
  auto& module = instance().module;
  if (!module.session) return;
  module.session->advance(seconds, module.speed);

  auto* style = draw ? module.style() : nullptr;
  if (style == nullptr) return;
  auto picture = module.session->frame();
  picture.camera = module.camera;
  picture.overlay = module.overlay;
  picture.reducedMotion = module.reducedMotion;
  module.lastFrame = style->draw(picture, 0);
}
}
