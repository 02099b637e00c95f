#include "server/api/trust.hpp"

#include <algorithm>

#include "engine/core/lists.hpp"
#include "server/http/header_values.hpp"
#include "server/http/ip_address.hpp"

namespace recre::server {
namespace {

// "example.org", "example.org:8080" or "[::1]:8080", in lower case.
bool isHostAndPort(std::string_view text) {
  const bool isIpv6 = text.starts_with('[');
  const size_t hostEnd = isIpv6 ? text.find(']') + 1 : std::min(text.find(':'), text.size());
  const std::string_view host = text.substr(0, hostEnd);
  const std::string_view port = text.substr(hostEnd);
  constexpr size_t none = std::string_view::npos;
  if (host.empty() || host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_:[]") != none)
    return false;
  return port.empty() ||
         (port.size() > 1 && port[0] == ':' && port.find_first_not_of("0123456789", 1) == none);
}

}  // namespace

std::optional<std::string> plainOrigin(std::string_view address) {
  if (address == "*") return "*";
  const std::string lower = lowerCase(address);
  const bool isSecure = lower.starts_with("https://");
  if (!isSecure && !lower.starts_with("http://")) return std::nullopt;
  const size_t hostStart = lower.find("//") + 2;
  std::string origin = lower.substr(0, lower.find_first_of("/?#", hostStart));
  if (!isHostAndPort(std::string_view{origin}.substr(hostStart))) return std::nullopt;
  if (origin.ends_with(isSecure ? ":443" : ":80")) origin.erase(origin.rfind(':'));
  return origin;
}

bool isFromAllowedSite(const Request& request, const Trust& trust) {
  const std::string origin = request.header("origin");
  if (origin.empty() || isAmong(origin, trust.origins) || isAmong("*", trust.origins)) return true;
  // Browsers say so only over HTTPS and on loopback, but it holds behind a proxy that rewrites Host.
  if (request.header("sec-fetch-site") == "same-origin") return true;
  const std::string host = request.header("host");
  return origin == plainOrigin("http://" + host) || origin == plainOrigin("https://" + host);
}

bool isProxied(const Request& request, const Trust& trust) {
  return !trust.proxies.empty() || request.headers.contains("x-forwarded-for") ||
         request.headers.contains("forwarded");
}

bool isFromOwnMachine(const Request& request, const Trust& trust) {
  const std::string host = lowerCase(request.header("host"));
  const std::string origin = request.header("origin");
  const bool hasLocalName =
      host.substr(0, host.find(':')) == "localhost" || isLoopback(plainAddress(host).value_or(""));
  return isLoopback(request.peer) && !isProxied(request, trust) && hasLocalName &&
         (origin.empty() || origin == plainOrigin("http://" + host));
}

std::string clientAddress(const Request& request, const Trust& trust) {
  std::string address = request.peer;
  const std::string forwarded = request.header("x-forwarded-for");
  for (auto hops = split(forwarded, ','); !hops.empty() && isAmong(address, trust.proxies); hops.pop_back()) {
    const auto earlier = plainAddress(hops.back());
    if (!earlier) break;
    address = *earlier;
  }
  return address;
}

std::string clientCountry(const Request& request, const Trust& trust) {
  if (!trust.knowsCountries() || !isAmong(request.peer, trust.proxies)) return "";
  std::string code = lowerCase(request.header(trust.countryHeader));
  const bool isCode =
      code.size() == 2 && code.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
  if (!isCode || code == "xx") return "";  // "XX" is how proxies say that they do not know.
  for (char& letter : code) letter = static_cast<char>(letter - 'a' + 'A');
  return code;
}

}  // namespace recre::server
