// A WebSocket as a service sees it: whole binary messages, with no library in sight.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace recre::server {

using SharedBytes = std::shared_ptr<const std::string>;

enum class Delivery : uint8_t {
  Needed,
  Fleeting,  // While it waits, the next fleeting message takes its place.
  Last,      // The connection closes after it.
};

// The way to one client. Any thread may use it, even once the client has gone.
class Channel {
 public:
  virtual ~Channel() = default;
  virtual void send(SharedBytes message, Delivery delivery) = 0;
};

enum class Misconduct : uint8_t { Flooding, TooSlow };

// What hears one client. It is called on the network's thread, so it must be quick. When it throws, the
// client is dropped.
class Correspondent {
 public:
  virtual ~Correspondent() = default;

  virtual void receive(std::string message) = 0;
  // The client is being dropped: what it is told last.
  virtual std::string lastWords(Misconduct misconduct) = 0;
  // Once, however the connection ends, unless the listener stops first. Nothing follows it.
  virtual void hangUp() = 0;
};

struct SocketLimits {
  size_t messageBytes = 8 * 1024;
  // A client may send two seconds' worth at once. Every 256 bytes count as one more message.
  int messagesPerSecond = 600;
  size_t backlogBytes = size_t{1024} * 1024;  // Waiting to be sent, less the largest message.
  size_t sockets = 256;                       // Open at once. One more gets a 503.
  size_t socketsPerPeer = 64;
  std::chrono::milliseconds firstMessageTime = std::chrono::seconds(10);
  // A client that has said nothing for half of this is pinged, and after all of it, dropped.
  std::chrono::milliseconds silenceTime = std::chrono::seconds(12);
};

struct SocketService {
  std::function<std::unique_ptr<Correspondent>(std::shared_ptr<Channel>)> accept;
  SocketLimits limits;
};

}  // namespace recre::server
