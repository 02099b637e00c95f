// What hosts announce on the local network, and what has been heard of the others.
#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/gouter/protocol/requests.hpp"
#include "games/gouter/service/host/listing.hpp"

namespace recre::gouter {

inline constexpr uint16_t discoveryPort = 47101;

// One datagram. A host with no room still makes itself known.
struct Announcement {
  int protocol = protocolVersion;
  std::string host;  // Drawn at each start: it tells a host that is heard twice, or that is ourselves.
  int port = 0;
  std::optional<Listing> room;
};

std::string encodeAnnouncement(const Announcement& announcement);
// Anyone may have sent it: what it gives is bounded and printable.
std::optional<Announcement> decodeAnnouncement(std::string_view datagram);

struct Neighbour {
  std::string address;  // Where the datagram came from, whatever it says.
  int port = 0;
  int protocol = 0;
  Listing room;
};

// Any thread may use it.
class Neighbours {
 public:
  using Instant = std::chrono::steady_clock::time_point;

  static constexpr size_t most = 64;
  static constexpr int mostFromOneAddress = 16;
  static constexpr auto memory = std::chrono::milliseconds(3500);  // Two announcements may be lost.

  explicit Neighbours(std::string ownHost) : ownHost_(std::move(ownHost)) {}

  void hear(const std::string& address, std::string_view datagram, Instant now);
  // In the order that they were first heard.
  [[nodiscard]] std::vector<Neighbour> list(Instant now);

 private:
  struct Heard {
    std::string host;
    Neighbour neighbour;
    Instant at;
  };

  void forgetOld(Instant now);

  std::string ownHost_;
  std::mutex mutex_;
  std::vector<Heard> heard_;
};

}  // namespace recre::gouter
