// So many requests a minute from each client. It holds salted hashes, and never an address.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace recre::server {

class RateLimit {
 public:
  using Instant = std::chrono::steady_clock::time_point;

  // Past `mostClients` in one minute, the earliest is forgotten.
  explicit RateLimit(int perMinute, size_t mostClients = 50000);

  // Counts a request. When it is one too many, says how long is left of the client's minute, which
  // starts at its first request.
  std::optional<std::chrono::seconds> take(std::string_view client, Instant now);

  [[nodiscard]] size_t clients() const { return minutes_.size(); }

 private:
  struct Minute {
    Instant end;
    int requests = 0;
  };

  void forgetEarliest();

  int perMinute_;
  size_t mostClients_;
  std::string salt_;
  std::unordered_map<uint64_t, Minute> minutes_;
  std::deque<uint64_t> earliestFirst_;
};

}  // namespace recre::server
