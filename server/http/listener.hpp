// An HTTP/1.1 and WebSocket server on one thread.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <system_error>

#include "server/http/message.hpp"

namespace recre::server {

struct Limits {
  uint32_t headerBytes = 32 * 1024;  // Past it: 431.
  // One more takes the place of the one that has waited longest for a request, or is closed at once.
  size_t connections = 2000;
  // For a whole request to arrive, from the connection or from the previous response.
  std::chrono::milliseconds requestTime = std::chrono::seconds(15);
  // For a responder to reply.
  std::chrono::milliseconds answerTime = std::chrono::seconds(30);
  // For the client to take each block of a response.
  std::chrono::milliseconds blockTime = std::chrono::seconds(30);
};

struct ListenerOptions {
  uint16_t port = 0;  // 0 takes any free port.
  bool lan = false;   // Every IPv4 interface, rather than 127.0.0.1 alone.
  Limits limits;
};

class Listener {
 public:
  // Connections queue from here on. Throws std::system_error when the port cannot be had.
  explicit Listener(const ListenerOptions& options);
  ~Listener();
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;

  [[nodiscard]] uint16_t port() const;

  // Opens the port to other machines, or closes it and drops them. Only a responder may call it, on the
  // network's thread. After a failure, only 127.0.0.1 answers.
  std::error_code setLan(bool lan);

  // From now on, Ctrl-C and SIGTERM call stop().
  void stopOnSignals();

  // Serves on the calling thread until stop(), which any thread may call.
  void run(Responder& responder);
  void stop();

 private:
  class Network;
  std::unique_ptr<Network> network_;
};

}  // namespace recre::server
