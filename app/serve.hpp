// `recre serve`.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/gouter/service/host/party_options.hpp"

namespace recre::app {

struct ServeOptions {
  uint16_t port = 47100;
  std::string dataFolder;
  std::string siteFolder;
  std::string studioFolder;  // Empty without one.
  bool lan = false;
  bool noOpen = false;
  std::string page;  // From the site's root.
  bool reuse = false;
  std::vector<std::string> origins;
  std::vector<std::string> proxies;
  std::string countryHeader;
  // From one client; 0 sets no limit.
  int scoresPerMinute = 6;
  int recordingsPerMinute = 12;
  int visitsPerMinute = 30;
  gouter::PartyOptions party;
};

// Serves until Ctrl-C or SIGTERM, and returns the exit status.
int serve(const ServeOptions& options);

}  // namespace recre::app
