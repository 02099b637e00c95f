// What everyone in a room is told about it, whenever it changes.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "games/gouter/rules/bot_level.hpp"
#include "games/gouter/rules/content.hpp"
#include "games/gouter/rules/tally.hpp"

namespace recre::gouter {

enum class Phase : uint8_t {
  WarmUp,     // Until every person with a seat is ready.
  Countdown,  // Before each round, on its fresh cake.
  Round,
  Pause,     // The scores, while the last player chooses.
  Trophies,  // Until a rematch.
};
inline constexpr std::array<std::string_view, 5> phaseIds = {"warm-up", "countdown", "round", "pause",
                                                             "trophies"};

enum class Rotation : uint8_t { All, Some, Random };
inline constexpr std::array<std::string_view, 3> rotationIds = {"all", "some", "random"};

inline constexpr size_t mostMaps = 64;
inline constexpr size_t mostPlayerNameCharacters = 16;
inline constexpr size_t mostRoomNameCharacters = 40;

// Both ends are allowed.
struct Bounds {
  int min = 0;
  int max = 0;
};

struct Settings {
  static constexpr Bounds roundsBounds = {1, 12};
  static constexpr Bounds roundSecondsBounds = {1, 600};
  static constexpr Bounds pauseSecondsBounds = {1, 60};
  static constexpr Bounds playersBounds = {3, seatCount};

  int rounds = 4;
  int roundSeconds = 180;
  int pauseSeconds = 12;
  int players = 3;  // Bots fill the seats up to this many.
  Rotation rotation = Rotation::All;
  std::vector<std::string> maps;  // For `Some`.
  BotLevel botLevel = BotLevel::Tough;

  bool operator==(const Settings&) const = default;
};

using MemberId = uint32_t;

struct Member {
  MemberId id = 0;
  std::string name;    // Empty for a bot, which goes by its character's.
  Seat seat = nobody;  // `nobody` watches.
  Character character = Character::Castor;
  bool isBot = false;
  bool isReady = false;
  bool isAway = false;  // Their page is gone, and their seat kept for a while.
  bool isOwner = false;
  int score = 0;
  int roundScore = 0;

  bool operator==(const Member&) const = default;
};

// In a pause, the last player picks the next map and the leader's character.
struct CatchUp {
  Seat chooser = nobody;
  Seat leader = nobody;
  std::string map;  // Empty until chosen.
  bool hasImposed = false;
  Character imposed = Character::Castor;

  bool operator==(const CatchUp&) const = default;
};

struct MapCard {
  std::string id;
  Text name;
  bool isInRotation = true;

  bool operator==(const MapCard&) const = default;
};

struct RoomState {
  std::string name;
  Phase phase = Phase::WarmUp;
  int secondsLeft = 0;  // Of a countdown or a pause.
  int round = 0;        // From 1; 0 in the warm-up.
  std::string map;
  Settings settings;
  std::vector<Member> members;
  std::vector<MapCard> maps;  // All that the host has.
  CatchUp catchUp;
  std::vector<Award> awards;  // With the trophies.
};

}  // namespace recre::gouter
