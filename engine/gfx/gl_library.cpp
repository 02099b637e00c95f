#include "engine/gfx/gl_library.hpp"

#include <cassert>
#include <cstdlib>
#include <string_view>

#ifdef RECRE_HAS_EGL
#include <dlfcn.h>
#endif

namespace recre::gfx {

#ifdef RECRE_HAS_EGL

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

#else

bool hasGlLibraries() { return false; }

void* glLibraryFunction(const char* /*name*/) { std::abort(); }

#endif

}  // namespace recre::gfx
