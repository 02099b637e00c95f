// A blocking TCP connection, for tests and benchmarks. It shares no code with the server.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace recre::server {

struct Endpoint {
  std::string address = "127.0.0.1";
  uint16_t port = 0;
};

class TcpStream {
 public:
  explicit TcpStream(const Endpoint& to);
  explicit TcpStream(int acceptedSocket);
  ~TcpStream();
  TcpStream(const TcpStream&) = delete;
  TcpStream& operator=(const TcpStream&) = delete;

  [[nodiscard]] bool connected() const { return connected_; }

  // False when the other end has gone.
  bool send(std::string_view bytes) const;
  // What has come, or nothing after `patience`. Empty once the other end has closed.
  [[nodiscard]] std::optional<std::string> receive(std::chrono::milliseconds patience) const;

 private:
  int socket_;
  bool connected_ = true;
};

}  // namespace recre::server
