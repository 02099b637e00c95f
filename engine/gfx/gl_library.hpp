// The program is not linked to EGL and GLES, so that a host without them can serve. Each of their
// functions is a stand-in, written by gl_calls.cmake, that finds the real one at its first call.
#pragma once

namespace recre::gfx {

// No EGL or GL function may be called unless this is true.
bool hasGlLibraries();

void* glLibraryFunction(const char* name);

}  // namespace recre::gfx
