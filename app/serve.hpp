// `recre serve`.
#pragma once

#include <cstdint>
#include <string>

namespace recre::app {

struct ServeOptions {
  uint16_t port = 47100;
  std::string dataFolder;
  std::string siteFolder;
  bool lan = false;
  bool noOpen = false;
};

// Serves until Ctrl-C or SIGTERM, and returns the exit status.
int serve(const ServeOptions& options);

}  // namespace recre::app
