// IP addresses as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace recre::server {

// One spelling for each address, so that two can be compared. Takes "[::1]:80" and "10.0.0.1:80" too.
// Gives nothing when it is not an address.
std::optional<std::string> plainAddress(std::string_view text);

// "http://192.168.1.5:47100/"
std::string webAddress(const std::string& ipv4, int port);

// Of a plain address.
bool isLoopback(const std::string& address);

// What one household holds: a plain IPv4 address whole, or the first 64 bits of an IPv6 one.
std::string householdOf(const std::string& address);

}  // namespace recre::server
