// All that differs between operating systems, written once in linux/ and once in windows/. Native only.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/core/text.hpp"

namespace recre::platform {

// The folder above the program's own, once links to the program are followed.
std::filesystem::path installFolder();

// The built-in data, a folder for each game, and the pages. Under the install folder, a package has
// share/recre and share/recre/site; a build has share and site.
std::filesystem::path shareFolder();
std::filesystem::path siteFolder();

// Where this user's programs keep their data, with "recre" appended. It may not exist yet.
std::filesystem::path userDataFolder();

// Has the terminal show UTF-8 until the program ends.
void prepareTerminal();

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

// Allows this process as many open files as it may have, and timers fine enough for 60 steps a second.
// A write past its limit on file size then fails, as on a full disk, rather than end it.
void prepareToServe();

// Shows a page in the user's browser; false when there is none. It can block until the browser quits.
bool openInBrowser(const std::string& address);

}  // namespace recre::platform
