#include "server/tests/loopback_client.hpp"

#include <gtest/gtest.h>

namespace recre::server {

void LoopbackClient::send(std::string_view bytes) const { EXPECT_TRUE(stream_.send(bytes)); }

std::string LoopbackClient::receiveAll() const {
  constexpr auto patience = std::chrono::seconds(10);  // Shorter than the server's usual timeouts.
  std::string received;
  while (const auto block = stream_.receive(patience)) {
    if (block->empty()) return received;
    received += *block;
  }
  ADD_FAILURE() << "The server kept the connection open.";
  return received;
}

}  // namespace recre::server
