#include "server/tests/client/socket_client.hpp"

#include <algorithm>

namespace recre::server {
namespace {

// RFC 6455.
constexpr uint8_t binaryOpcode = 2;
constexpr uint8_t closeOpcode = 8;
constexpr uint8_t pingOpcode = 9;
constexpr uint8_t pongOpcode = 10;
constexpr uint8_t highBit = 0x80;
constexpr size_t twoByteLength = 126;
constexpr size_t eightByteLength = 127;

}  // namespace

SocketClient::SocketClient(const Endpoint& to, const std::string& path, const std::string& headers)
    : stream_(to) {
  stream_.send("GET " + path + " HTTP/1.1\r\nHost: " + to.address + ":" + std::to_string(to.port) +
               "\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
               "Sec-WebSocket-Key: cmVjcmUgdGVzdCBub25jZQ==\r\n" +
               headers + "\r\n");
  while (input_.find("\r\n\r\n") == std::string::npos) {
    if (!readMore(std::chrono::seconds(10))) return;
  }
  status_ = std::stoi(input_.substr(input_.find(' ')));
  input_.erase(0, input_.find("\r\n\r\n") + 4);
}

void SocketClient::send(std::string_view message) const { sendFrame(binaryOpcode, message); }

// Up to 65,535 bytes. Its mask is zero, which leaves the payload as it is.
void SocketClient::sendFrame(uint8_t opcode, std::string_view payload) const {
  const size_t size = payload.size();
  std::string frame = {static_cast<char>(highBit | opcode),
                       static_cast<char>(highBit | std::min(size, twoByteLength))};
  if (size >= twoByteLength) frame += {static_cast<char>(size >> 8U), static_cast<char>(size)};
  stream_.send(frame.append(4, '\0').append(payload));
}

std::optional<std::string> SocketClient::receive(std::chrono::milliseconds patience) {
  using std::chrono::steady_clock;
  const auto deadline = steady_clock::now() + patience;
  while (true) {
    if (auto frame = takeFrame()) {
      if (frame->opcode == binaryOpcode) return std::move(frame->payload);
      sendFrame(frame->opcode == pingOpcode ? pongOpcode : closeOpcode, frame->payload);
      continue;
    }
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - steady_clock::now());
    if (!readMore(std::max(left, {}))) return std::nullopt;
  }
}

std::optional<SocketClient::Frame> SocketClient::takeFrame() {
  if (input_.size() < 2) return std::nullopt;
  const auto byteAt = [&](size_t index) { return static_cast<uint8_t>(input_[index]); };
  size_t size = byteAt(1);
  size_t start = 2;
  if (size >= twoByteLength) {
    start += size == eightByteLength ? 8 : 2;
    if (input_.size() < start) return std::nullopt;
    size = 0;
    for (size_t index = 2; index < start; ++index) size = size << 8U | byteAt(index);
  }
  if (input_.size() < start + size) return std::nullopt;
  Frame frame = {static_cast<uint8_t>(byteAt(0) & 0x0fU), input_.substr(start, size)};
  input_.erase(0, start + size);
  return frame;
}

bool SocketClient::readMore(std::chrono::milliseconds patience) {
  const auto block = stream_.receive(patience);
  if (!block) return false;
  input_ += *block;
  isClosed_ = block->empty();
  return !isClosed_;
}

}  // namespace recre::server
