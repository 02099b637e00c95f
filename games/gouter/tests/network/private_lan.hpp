// Machines on a bridge, all made of network namespaces. It takes no privilege, and has no way out.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace recre::gouter {

// Leaves the real network for good: nothing that this process does afterwards can reach it. It must have one
// thread. Gives the reason when the system does not allow it.
std::optional<std::string> leaveRealNetwork();

class PrivateLan {
 public:
  // After `leaveRealNetwork`. Machines count from 1. Throws when `ip` fails.
  explicit PrivateLan(int machines);
  ~PrivateLan();
  PrivateLan(const PrivateLan&) = delete;
  PrivateLan& operator=(const PrivateLan&) = delete;

  static std::string addressOf(int machine) { return "10.47.0." + std::to_string(machine); }

  // The sockets, threads and programs that the calling thread starts from now on are on that machine.
  void moveTo(int machine) const;

 private:
  std::vector<int> namespaces_;  // The bridge's, then each machine's.
};

}  // namespace recre::gouter
