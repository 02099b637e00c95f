// All that differs between operating systems. Native only.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/core/text.hpp"

namespace recre::platform {

// The folder above the program's own. It holds bin/, share/ and site/.
std::filesystem::path installFolder();

// Where this user's programs keep their data, with "recre" appended. It may not exist yet.
std::filesystem::path userDataFolder();

// French when the terminal's locale is, English otherwise.
Language terminalLanguage();

// Whether a person is watching standard error, so that a progress bar makes sense.
bool errorsGoToTerminal();

struct LanInterface {
  std::string address;
  std::string broadcast;  // Reaches its whole subnet. Empty on a link that has none, such as a VPN's.
};

// This machine's IPv4 addresses, less the loopback ones.
std::vector<LanInterface> lanInterfaces();

// Allows this process as many open files as it may have, and has a write past its limit on file
// size fail, as on a full disk, rather than end it.
void prepareToServe();

// Shows a page in the user's browser; false when there is none. It can block until the browser quits.
bool openInBrowser(const std::string& address);

}  // namespace recre::platform
