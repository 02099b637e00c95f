// A real `recre serve` on a scratch folder, and connections to it. Linux only.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace recre::gardiens {

class Served {
 public:
  // With no rate limits.
  explicit Served(const std::filesystem::path& dataFolder);
  ~Served();
  Served(const Served&) = delete;
  Served& operator=(const Served&) = delete;

  [[nodiscard]] uint16_t port() const { return port_; }
  [[nodiscard]] double residentMegabytes() const;
  [[nodiscard]] double cpuSeconds() const;

 private:
  pid_t process_ = 0;
  int output_ = -1;
  uint16_t port_ = 0;
};

// One request at a time, to 127.0.0.1. Anything but a 200 throws.
class Client {
 public:
  explicit Client(uint16_t port);
  ~Client();
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;

  // A POST when there is a body.
  void send(const std::string& target, const std::string& body = "") const;
  // Reads once, and gives the answer's body when it is whole.
  std::optional<std::string> receive();
  std::string ask(const std::string& target, const std::string& body = "");

  [[nodiscard]] int socket() const { return socket_; }

 private:
  int socket_;
  std::string input_;
};

struct Load {
  double perSecond = 0;
  double p99Ms = 0;
  double cpuMicrosecondsEach = 0;  // Of the whole server.
};

// Each connection sends its next request as soon as it has its answer.
Load underLoad(const Served& server, int connections, std::chrono::seconds duration,
               const std::function<void(const Client&)>& sendOne);

}  // namespace recre::gardiens
