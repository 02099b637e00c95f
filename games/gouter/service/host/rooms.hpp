// The rooms that are open, and the door to them. Any thread may use it.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "games/gouter/service/host/live_room.hpp"

namespace recre::gouter {

class Rooms {
 public:
  static constexpr size_t most = 8;

  // `bench` must outlive it.
  explicit Rooms(const Workbench& bench) : bench_(bench) {}
  ~Rooms();
  Rooms(const Rooms&) = delete;
  Rooms& operator=(const Rooms&) = delete;

  // When they are too many, the one that has been empty longest gives way. False when none can.
  bool open(RoomPlan plan);
  // Null when there is none.
  [[nodiscard]] std::shared_ptr<LiveRoom> find(const std::string& id);
  // The oldest first.
  [[nodiscard]] std::vector<Listing> listings();

  // Hears a new connection, and takes it to the room that its greeting names.
  std::unique_ptr<server::Correspondent> greet(std::shared_ptr<server::Channel> channel);

 private:
  void dropClosed();

  const Workbench& bench_;
  std::mutex mutex_;
  std::vector<std::shared_ptr<LiveRoom>> rooms_;
  std::atomic<LinkId> lastLink_ = 0;
};

}  // namespace recre::gouter
