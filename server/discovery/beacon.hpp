// Calls out to the local network by UDP broadcast, and hears the others who do. It has its own thread.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace recre::server {

// Both functions are called on the beacon's thread, and must not throw.
struct BeaconOptions {
  uint16_t port = 0;
  std::chrono::milliseconds period = std::chrono::seconds(1);
  // The datagrams to send now, on each interface.
  std::function<std::vector<std::string>()> announcements;
  // Anyone may send anything, and a beacon hears itself too.
  std::function<void(const std::string& address, std::string_view datagram)> hear;
};

class Beacon {
 public:
  static constexpr size_t mostDatagramBytes = 1400;

  explicit Beacon(BeaconOptions options);
  ~Beacon();
  Beacon(const Beacon&) = delete;
  Beacon& operator=(const Beacon&) = delete;

  // Why it hears nothing, when another program keeps the port to itself. It still calls out.
  [[nodiscard]] std::error_code deafness() const;

 private:
  class Station;
  std::unique_ptr<Station> station_;
};

}  // namespace recre::server
