// What a guest may tell the host.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/json.hpp"
#include "games/gouter/protocol/room_state.hpp"

namespace recre::gouter {

// Raise it with any change to a message, to the meaning of an edit, or to the list of an enum.
inline constexpr int protocolVersion = 1;
inline constexpr size_t mostRequestBytes = 8 * 1024;

struct Greeting {
  std::string room;
  std::string token;  // Secret, and kept by the page: the same one gets its seats back.
  std::string name;
  Character character = Character::Castor;
  std::string ownerKey;  // From the making of the room; empty for the others.
};

// `local` counts the players of one screen, from 0.
namespace request {

struct Press {
  int local = 0;
  Input input;
};

// The answer to an audit.
struct Proof {
  uint32_t audit = 0;
  uint32_t edits = 0;  // How many it has applied to this cake.
  std::string hash;
};

struct Ready {
  int local = 0;
  bool isReady = true;
};

struct Become {
  int local = 0;
  Character character = Character::Castor;
};

struct Rename {
  std::string name;
};

struct Join {
  Character character = Character::Castor;
};

struct Leave {
  int local = 0;
};

// What is absent stays as it is.
struct Adjust {
  std::optional<int> rounds;
  std::optional<int> roundSeconds;
  std::optional<int> pauseSeconds;
  std::optional<int> players;
  std::optional<Rotation> rotation;
  std::optional<std::vector<std::string>> maps;
  std::optional<BotLevel> botLevel;
};

struct Remove {
  MemberId member = 0;
};

struct Choose {
  std::optional<std::string> map;
  std::optional<Character> character;
};

struct Rematch {
  bool viaWarmUp = false;
};

// Stops a match, for as long as no other screen is connected.
struct Hold {
  bool isHeld = true;
};

}  // namespace request

using Request = std::variant<Greeting, request::Press, request::Proof, request::Ready, request::Become,
                             request::Rename, request::Join, request::Leave, request::Adjust, request::Remove,
                             request::Choose, request::Rematch, request::Hold>;

std::string encodeRequest(Request request);
// Empty when it is too long, or when any field is missing, extra, of another type or out of range.
std::optional<Request> decodeRequest(std::string_view bytes);
// In every version, a greeting starts with 0 and then its version.
bool greetsInOtherVersion(std::string_view bytes);

// A page's command, such as {"do": "ready"}. Empty when it is none.
std::optional<Request> requestOf(const Json& command);

// One line of `most` characters or fewer, with no blank at either end.
std::string tidyName(std::string_view typed, size_t most);

}  // namespace recre::gouter
