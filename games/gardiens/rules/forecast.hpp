// What a player may want to know before a wave, and after losing one.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "games/gardiens/rules/game.hpp"

namespace recre::gardiens {

enum class Trait { Boss, Flies, Fast, Tough, Armoured, Burrows, BreathesFire, CarriesChildren };
inline constexpr std::array<std::string_view, 8> traitNames = {
    "boss", "flies", "fast", "tough", "armoured", "burrows", "breathes-fire", "carries-children"};

std::vector<Trait> traitsOf(const MonsterType& type);

// How a monster's life and speed compare with an ordinary one's, for its card.
enum class Grade { VeryLow, Low, Middling, High, VeryHigh };
inline constexpr std::array<std::string_view, 5> gradeNames = {"very-low", "low", "middling", "high",
                                                               "very-high"};
Grade lifeGrade(const MonsterType& type);
Grade speedGrade(const MonsterType& type);

enum class Hole { NobodyAttacks, NobodyHitsFlyers, OnlySmallHits };
inline constexpr std::array<std::string_view, 3> holeNames = {"nobody-attacks", "nobody-hits-flyers",
                                                              "only-small-hits"};

struct Coming {
  MonsterKind kind{};
  int count = 0;
  double strength = 1;  // The greatest among them.
};

// Gold left idle, and one thing it would buy.
struct IdleGold {
  GuardianKind kind{};
  bool isUpgrade = false;
};

struct Forecast {
  std::vector<Coming> monsters;  // One entry a kind, in order of entry.
  std::vector<Hole> holes;
  std::optional<IdleGold> idleGold;
};

// Of the wave being prepared or fought. The game must not be won.
Forecast forecast(const Game& game);

// The likeliest reason why `Game::breach` got in.
enum class Cause {
  NobodyAttacks,
  NobodyHitsFlyers,
  OnlySmallHits,
  Burrowed,
  Barely,
  TooFast,
  TooTough,
  Outnumbered
};
inline constexpr std::array<std::string_view, 8> causeNames = {
    "nobody-attacks", "nobody-hits-flyers", "only-small-hits", "burrowed",
    "barely",         "too-fast",           "too-tough",       "outnumbered"};

// The game must be lost.
Cause causeOfDefeat(const Game& game);

// Pedestals that are awake, from the one that sees most path to the one that sees least.
std::vector<PedestalId> pedestalsByView(const Game& game);

// The path within an ordinary guardian's range of a pedestal, in cells.
double viewFrom(const Setup& setup, PedestalId pedestal);

}  // namespace recre::gardiens
