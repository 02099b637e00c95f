// What happened in a recorded game, for those who tune the numbers. It names characters by id, so
// that stories of different numbers can be compared and added up.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/gardiens/bots/story/flexible_reader.hpp"
#include "games/gardiens/rules/recording.hpp"

namespace recre::gardiens {

// Stands for the Meteor among guardians and the hero.
inline constexpr std::string_view meteorDealer = "meteore";

struct Dealer {
  std::string id;
  double damage = 0;
  double share = 0;  // Of all the damage.
  int kills = 0;     // Last blows.
};

// What the player did, and what came of it.
struct Deeds {
  int built = 0;  // A purchase that was taken back does not count.
  int upgraded = 0;
  int sold = 0;
  int meteors = 0;
  int meteorVictims = 0;
  int frosts = 0;
  int frostVictims = 0;
  int combos = 0;  // Meteors that fell on frozen monsters.
  int comboVictims = 0;
  int heroOrders = 0;
  int shockwaves = 0;
  int leaps = 0;
  int knockOuts = 0;

  Deeds& operator+=(const Deeds& other);
};

struct DeedName {
  std::string_view name;
  int Deeds::*count;
};

inline constexpr auto deedNames = std::to_array<DeedName>({
    {"built", &Deeds::built},
    {"upgraded", &Deeds::upgraded},
    {"sold", &Deeds::sold},
    {"meteors", &Deeds::meteors},
    {"meteorVictims", &Deeds::meteorVictims},
    {"frosts", &Deeds::frosts},
    {"frostVictims", &Deeds::frostVictims},
    {"combos", &Deeds::combos},
    {"comboVictims", &Deeds::comboVictims},
    {"heroOrders", &Deeds::heroOrders},
    {"shockwaves", &Deeds::shockwaves},
    {"leaps", &Deeds::leaps},
    {"knockOuts", &Deeds::knockOuts},
});

// A wave, with the break before it.
struct WaveStory {
  int64_t steps = 0;  // Of fighting.
  int kills = 0;
  int gold = 0;        // At its end.
  double closest = 0;  // The share of the path that the furthest monster covered.
  Deeds deeds;
  std::vector<Dealer> dealers;
};

struct BlessingStory {
  int afterWave = 0;
  std::string taken;
  std::vector<std::string> left;
};

struct Story {
  Game end;
  std::vector<WaveStory> waves;  // All that were launched.
  std::vector<BlessingStory> blessings;
  Deeds deeds;
  std::vector<Dealer> dealers;  // Those that did damage, most first.
  std::optional<int64_t> divergedAt;
  Departures departures;
};

Story tellStory(std::shared_ptr<const Setup> setup, const Recording& recording);

// The game that `FlexibleReader` makes of the recording.
Story tellWhatIf(std::shared_ptr<const Setup> setup, const Recording& recording);

// Adds up those of the same id, works out the shares and puts the most damage first.
std::vector<Dealer> rankDealers(const std::vector<Dealer>& dealers);

}  // namespace recre::gardiens
