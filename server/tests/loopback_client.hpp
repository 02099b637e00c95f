// A client that sends any bytes at all, which no HTTP library would.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace recre::server {

class LoopbackClient {
 public:
  // Connects to 127.0.0.`host`.
  explicit LoopbackClient(uint16_t port, uint8_t host = 1);
  ~LoopbackClient();
  LoopbackClient(const LoopbackClient&) = delete;
  LoopbackClient& operator=(const LoopbackClient&) = delete;

  [[nodiscard]] bool connected() const { return connected_; }

  void send(std::string_view bytes) const;

  // All that comes until the server closes. The test fails if it never does.
  [[nodiscard]] std::string receiveAll() const;

 private:
  int socket_;
  bool connected_ = false;
};

}  // namespace recre::server
