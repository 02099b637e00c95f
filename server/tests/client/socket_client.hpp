// As much of a browser's WebSocket as tests and benchmarks need. It reads only when it is asked to.
#pragma once

#include "server/tests/client/tcp_stream.hpp"

namespace recre::server {

class SocketClient {
 public:
  // `headers` are whole lines, each with its CRLF.
  SocketClient(const Endpoint& to, const std::string& path, const std::string& headers = "");

  [[nodiscard]] int status() const { return status_; }  // 101 when it was accepted.
  [[nodiscard]] bool isClosed() const { return isClosed_; }

  void send(std::string_view message) const;
  // Nothing after `patience`, or once the connection is closed. It answers pings meanwhile.
  std::optional<std::string> receive(std::chrono::milliseconds patience = std::chrono::seconds(10));

 private:
  struct Frame {
    uint8_t opcode = 0;
    std::string payload;
  };

  void sendFrame(uint8_t opcode, std::string_view payload) const;
  std::optional<Frame> takeFrame();
  bool readMore(std::chrono::milliseconds patience);

  TcpStream stream_;
  std::string input_;
  int status_ = 0;
  bool isClosed_ = false;
};

}  // namespace recre::server
