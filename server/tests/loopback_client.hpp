// A client that sends any bytes at all, which no HTTP library would.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "server/tests/client/tcp_stream.hpp"

namespace recre::server {

class LoopbackClient {
 public:
  // Connects to 127.0.0.`host`.
  explicit LoopbackClient(uint16_t port, uint8_t host = 1)
      : stream_(Endpoint{"127.0.0." + std::to_string(host), port}) {}

  [[nodiscard]] bool connected() const { return stream_.connected(); }

  void send(std::string_view bytes) const;

  // All that comes until the server closes. The test fails if it never does.
  [[nodiscard]] std::string receiveAll() const;

 private:
  TcpStream stream_;
};

}  // namespace recre::server
