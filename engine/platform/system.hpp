// All that differs between operating systems. Native only.
#pragma once

#include <filesystem>

#include "engine/core/text.hpp"

namespace recre::platform {

// The folder above the program's own. It holds bin/, share/ and site/.
std::filesystem::path installFolder();

// French when the terminal's locale is, English otherwise.
Language terminalLanguage();

// Whether a person is watching standard error, so that a progress bar makes sense.
bool errorsGoToTerminal();

}  // namespace recre::platform
