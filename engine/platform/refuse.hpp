// How a command gives up.
#pragma once

#include <string>

#include "engine/platform/exit_status.hpp"
#include "engine/platform/terminal.hpp"

namespace recre::platform {

// Says why, and returns the exit status. `place` is a file or an option.
inline int refuse(const Terminal& terminal, const std::string& code, const std::string& place,
                  const Parameters& parameters = {}) {
  terminal.explain({.errors = {{code, place, "", parameters}}});
  return badInput;
}

// For a program built without EGL, or a machine without a driver for it.
inline int refuseToDraw(const Terminal& terminal) { return refuse(terminal, "cannot-draw", "EGL"); }

// For a picture of which GL refused a part.
inline int refuseSpoiltPicture(const Terminal& terminal) {
  return refuse(terminal, "drawing-failed", "OpenGL");
}

}  // namespace recre::platform
