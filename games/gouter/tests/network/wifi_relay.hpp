// Carries one connection from loopback to a host, 30 ± 15 ms late each way and in order, as Wi-Fi would.
#pragma once

#include <thread>

#include "server/tests/client/tcp_stream.hpp"

namespace recre::gouter {

// It ends when its client hangs up.
class WifiRelay {
 public:
  WifiRelay(const server::Endpoint& host, uint32_t seed);
  ~WifiRelay();
  WifiRelay(const WifiRelay&) = delete;
  WifiRelay& operator=(const WifiRelay&) = delete;

  [[nodiscard]] server::Endpoint endpoint() const { return {.port = port_}; }

 private:
  int listener_;
  uint16_t port_ = 0;
  std::thread thread_;
};

}  // namespace recre::gouter
