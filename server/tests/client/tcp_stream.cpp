#include "server/tests/client/tcp_stream.hpp"

#include <array>

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace recre::server {

TcpStream::TcpStream(int acceptedSocket) : socket_(acceptedSocket) {
  const int on = 1;
  setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

TcpStream::TcpStream(const Endpoint& to) : TcpStream(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(to.port)};
  connected_ = inet_pton(AF_INET, to.address.c_str(), &address.sin_addr) == 1 &&
               connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

TcpStream::~TcpStream() { close(socket_); }

bool TcpStream::send(std::string_view bytes) const {
  return ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

std::optional<std::string> TcpStream::receive(std::chrono::milliseconds patience) const {
  pollfd awaited{.fd = socket_, .events = POLLIN};
  if (poll(&awaited, 1, static_cast<int>(patience.count())) <= 0) return std::nullopt;
  std::array<char, 16384> block{};
  const ssize_t count = recv(socket_, block.data(), block.size(), 0);
  return std::string(block.data(), count > 0 ? count : 0);
}

}  // namespace recre::server
