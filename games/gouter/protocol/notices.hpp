// What the host tells a guest.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "games/gouter/protocol/room_state.hpp"
#include "games/gouter/rules/event.hpp"
#include "games/gouter/rules/snapshot.hpp"

namespace recre::gouter {

enum class Dismissal : uint8_t {
  OtherVersion,
  NoSuchRoom,
  RoomFull,
  Removed,
  Replaced,  // The same token came in from another page.
  BadMessage,
  Flooding,
  TooSlow,
  RoomClosed,
};
inline constexpr std::array<std::string_view, 9> dismissalIds = {
    "other-version", "no-such-room", "room-full", "removed",    "replaced",
    "bad-message",   "flooding",     "too-slow",  "room-closed"};

// A tick is the room's count of sixtieths of a second. Unlike a world's step, it never starts again.
using Tick = uint32_t;

namespace notice {

// The last message. In every version it is 0 and then a code.
struct Farewell {
  std::string code;
};

// The members that this connection plays.
struct Own {
  std::vector<MemberId> members;
};

// All of it, to join or to be repaired.
struct Cake {
  uint32_t edits = 0;  // How many it has had, which is the number of the next.
  int width = 0;
  int height = 0;
  std::vector<uint8_t> untouchedRuns;
  std::vector<uint8_t> runs;  // Empty while it is untouched.
  std::vector<Detach> blocks;
};

// What happened in one tick.
struct News {
  Tick tick = 0;
  uint32_t firstEdit = 0;
  std::vector<Edit> edits;
  Events events;
};

// The only notice that may be dropped on the way.
struct Frame {
  Tick tick = 0;
  Snapshot scene;
};

// Asks for the hash of the cake as it is at this point of the stream.
struct Audit {
  uint32_t number = 0;
};

}  // namespace notice

using Notice = std::variant<notice::Farewell, notice::Own, RoomState, notice::Cake, notice::News,
                            notice::Frame, notice::Audit>;

// Places are rounded to an eighth of a pixel.
std::string encodeNotice(Notice notice);
std::optional<Notice> decodeNotice(std::string_view bytes);

std::string encodeFarewell(Dismissal dismissal);

}  // namespace recre::gouter
