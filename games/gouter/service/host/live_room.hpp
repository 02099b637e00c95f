// A room on a thread of its own, which gives it its clock and carries its letters. A slow or failing room
// thus holds up neither the network nor the other rooms.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <variant>

#include "games/gouter/party/room.hpp"
#include "games/gouter/service/host/listing.hpp"
#include "games/gouter/service/workbench/workbench.hpp"
#include "server/http/web_socket.hpp"

namespace recre::gouter {

// The files of a map that is on no shelf. Either may be empty.
struct Pictures {
  std::string background;
  std::string thumb;
};

struct RoomPlan {
  std::string id;
  RoomOptions options;
  std::function<MapList()> maps;  // Asked each second, on the room's thread.
  Pictures pictures;
  // Once empty for this long, or after an error, a room closes. A standing one starts afresh instead.
  std::chrono::milliseconds emptyTime = std::chrono::minutes(3);
  bool isStanding = false;
};

class LiveRoom {
 public:
  using Clock = std::chrono::steady_clock;

  struct Arrival {
    std::shared_ptr<server::Channel> channel;
    Greeting greeting;
  };
  struct Departure {
    std::optional<Dismissal> why;  // When it was not of their own will.
  };
  using Post = std::variant<Arrival, std::string, Departure>;

  // `bench` must outlive it.
  LiveRoom(const Workbench& bench, RoomPlan plan);

  // Any thread may call the rest. False once the room has closed.
  bool post(LinkId link, Post post);
  // Tells its guests, and waits for its thread.
  void close();

  [[nodiscard]] const RoomPlan& plan() const { return plan_; }
  [[nodiscard]] Listing listing() const;
  [[nodiscard]] bool isClosed() const;
  [[nodiscard]] std::optional<Clock::time_point> emptySince() const;

 private:
  using Inbox = std::vector<std::pair<LinkId, Post>>;

  void live(const std::stop_token& stop);
  bool awaitGuest(const std::stop_token& stop, Clock::time_point until);
  void play(const std::stop_token& stop);
  void takePost(Room& room);
  void deliver(Room& room);
  void publish(const Room* room);
  void dismissAll();

  const Workbench& bench_;
  const RoomPlan plan_;
  std::map<LinkId, std::shared_ptr<server::Channel>> channels_;  // The thread's alone.

  mutable std::mutex mutex_;
  std::condition_variable_any wakeUp_;
  Inbox inbox_;
  Listing listing_;
  std::optional<Clock::time_point> emptySince_;
  bool isClosed_ = false;
  std::jthread thread_;  // Last, so that it is joined first.
};

void sendFarewell(server::Channel& channel, Dismissal why);

}  // namespace recre::gouter
