// `recre export`.
#pragma once

#include <string>

namespace recre::app {

struct ExportOptions {
  std::string siteFolder;
  std::string studioFolder;  // Empty for the built-in data alone.
  std::string destination;
  bool json = false;
};

// Writes the static site, and returns the exit status. It removes nothing that a user may have added there.
int exportSite(const ExportOptions& options);

}  // namespace recre::app
