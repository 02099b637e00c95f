#include "engine/gfx/gl_library.hpp"

#include <cassert>
#include <string_view>

#include <dlfcn.h>

namespace recre::gfx {
namespace {

struct GlLibraries {
  void* egl = dlopen("libEGL.so.1", RTLD_LAZY);
  void* gles = dlopen("libGLESv2.so.2", RTLD_LAZY);
};

const GlLibraries& glLibraries() {
  static const GlLibraries libraries;
  return libraries;
}

}  // namespace

bool hasGlLibraries() { return glLibraries().egl != nullptr && glLibraries().gles != nullptr; }

void* glLibraryFunction(const char* name) {
  assert(hasGlLibraries());
  return dlsym(std::string_view(name).starts_with("egl") ? glLibraries().egl : glLibraries().gles, name);
}

}  // namespace recre::gfx
