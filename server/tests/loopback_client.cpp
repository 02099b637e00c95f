#include "server/tests/loopback_client.hpp"

#include <array>
#include <cerrno>

#include <gtest/gtest.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace recre::server {

LoopbackClient::LoopbackClient(uint16_t port, uint8_t host) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
  const timeval patience{.tv_sec = 10};  // Shorter than the server's usual timeouts.
  setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  const sockaddr_in address{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK - 1 + host)}};
  connected_ = connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

LoopbackClient::~LoopbackClient() { close(socket_); }

void LoopbackClient::send(std::string_view bytes) const {
  EXPECT_EQ(::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL), std::ssize(bytes));
}

std::string LoopbackClient::receiveAll() const {
  std::string received;
  std::array<char, 65536> block{};
  while (true) {
    const ssize_t count = recv(socket_, block.data(), block.size(), 0);
    if (count < 0 && errno == EAGAIN) ADD_FAILURE() << "The server kept the connection open.";
    if (count <= 0) return received;
    received.append(block.data(), static_cast<size_t>(count));
  }
}

}  // namespace recre::server
