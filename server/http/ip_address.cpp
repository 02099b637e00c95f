#include "server/http/ip_address.hpp"

#include <algorithm>

#include <boost/asio/ip/address.hpp>

namespace recre::server {

std::optional<std::string> plainAddress(std::string_view text) {
  namespace ip = boost::asio::ip;
  if (text.starts_with('[')) {
    text = text.substr(1, text.find(']') - 1);
  } else if (text.find(':') == text.rfind(':')) {
    text = text.substr(0, text.find(':'));
  }
  boost::system::error_code error;
  const ip::address address = ip::make_address(std::string(text), error);
  if (error) return std::nullopt;
  if (address.is_v6() && address.to_v6().is_v4_mapped())
    return ip::make_address_v4(ip::v4_mapped, address.to_v6()).to_string();
  return address.to_string();
}

std::string webAddress(const std::string& ipv4, int port) {
  return "http://" + ipv4 + ":" + std::to_string(port) + "/";
}

bool isLoopback(const std::string& address) {
  boost::system::error_code error;
  return boost::asio::ip::make_address(address, error).is_loopback() && !error;
}

std::string householdOf(const std::string& address) {
  boost::system::error_code error;
  auto bytes = boost::asio::ip::make_address_v6(address, error).to_bytes();
  if (error) return address;
  std::fill(bytes.begin() + bytes.size() / 2, bytes.end(), 0);
  return boost::asio::ip::address_v6(bytes).to_string();
}

}  // namespace recre::server
