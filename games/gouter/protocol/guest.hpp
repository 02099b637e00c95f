// A player's end of the connection, with no socket: the page, the tests and the benchmarks all use it.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/json.hpp"
#include "games/gouter/protocol/requests.hpp"
#include "games/gouter/protocol/room_state.hpp"
#include "games/gouter/rules/sight.hpp"

namespace recre::gouter {

// Times are in seconds, on any clock that only goes forward.
class Guest {
 public:
  // `content` must outlive it. Its greeting is the first message of `takeOutbox`.
  Guest(const Content& content, const Greeting& greeting);
  ~Guest();
  Guest(const Guest&) = delete;
  Guest& operator=(const Guest&) = delete;

  // One WebSocket message from the host.
  void receive(std::string_view message, double now);
  // The messages to send, in order.
  std::vector<std::string> takeOutbox();

  // `local` counts the players of this screen, from 0. Only a change is sent.
  void press(int local, Input input);
  // A command of docs/gouter/protocol.md. False when it is none.
  bool command(const Json& command);
  void ask(Request request);

  // Others are drawn a little in the past, between two snapshots; its own fighters, from the newest.
  // Each call takes the news since the one before. Null until the cake has arrived.
  const Sight* look(double now);

  [[nodiscard]] const RoomState& room() const;
  [[nodiscard]] uint32_t roomRevision() const;          // 0 until the host has answered.
  [[nodiscard]] std::span<const MemberId> own() const;  // By `local`.
  // Why the host refused or dropped us, as a code; empty while it has not.
  [[nodiscard]] const std::string& farewell() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// The fields keep their names. Enums become their ids, and `nobody` null. `limits` holds the
// bounds of the settings.
Json toJson(const RoomState& room);

}  // namespace recre::gouter
