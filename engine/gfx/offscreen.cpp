#include "engine/gfx/offscreen.hpp"

#include <array>

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>

#include "engine/gfx/gl_library.hpp"

namespace recre::gfx {

OffscreenContext::OffscreenContext() {
  if (!hasGlLibraries()) return;
  display_ = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  if (display_ == EGL_NO_DISPLAY || eglInitialize(display_, nullptr, nullptr) == EGL_FALSE) return;
  eglBindAPI(EGL_OPENGL_ES_API);
  constexpr std::array<EGLint, 3> wanted = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
  isReady_ = context_ != EGL_NO_CONTEXT &&
             eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE;
}

OffscreenContext::~OffscreenContext() {
  if (context_ == EGL_NO_CONTEXT) return;
  // The display stays open: it is the whole process's, and other contexts may be using it.
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display_, context_);
}

bool OffscreenContext::takeError() { return glGetError() != GL_NO_ERROR; }

}  // namespace recre::gfx
