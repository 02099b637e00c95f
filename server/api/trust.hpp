// Whom the server believes: which sites may call it, and which proxies may say who is calling.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/http/message.hpp"

namespace recre::server {

struct Trust {
  std::vector<std::string> origins;  // As `plainOrigin` gives them. The server's own need not be here.
  std::vector<std::string> proxies;  // As `plainAddress` gives them.
  std::string countryHeader;         // In lower case; empty when no proxy gives countries.

  [[nodiscard]] bool knowsCountries() const { return !proxies.empty() && !countryHeader.empty(); }
};

// As a browser would send it: "https://Example.org:443/games/" gives "https://example.org".
// "*", which stands for any site, stays as it is. Gives nothing for what is not a web address.
std::optional<std::string> plainOrigin(std::string_view address);

// True too for a request with no Origin, which no other site's page can write with.
bool isFromAllowedSite(const Request& request, const Trust& trust);

// Whether we stand behind a proxy, or the request says that it came through one.
bool isProxied(const Request& request, const Trust& trust);

// Whether it comes from this machine, and from our own page or from no page at all. The Host must be
// local too: a stranger can point their site's name at 127.0.0.1.
bool isFromOwnMachine(const Request& request, const Trust& trust);

// The peer's address or, behind our proxies, the last forwarded one that is not theirs. Earlier
// ones are the client's own word.
std::string clientAddress(const Request& request, const Trust& trust);

// Two capital letters, or empty when unknown.
std::string clientCountry(const Request& request, const Trust& trust);

}  // namespace recre::server
