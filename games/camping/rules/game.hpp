// The state of a game, and what one camper knows of it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/random.hpp"
#include "games/camping/rules/content.hpp"

namespace recre::camping {

enum class Camper : uint8_t { Blue, Red };
inline constexpr std::array<std::string_view, 2> camperNames = {"blue", "red"};

constexpr Camper enemyOf(Camper camper) { return camper == Camper::Blue ? Camper::Red : Camper::Blue; }

template <typename Value>
struct ByCamper {
  std::array<Value, 2> values{};

  Value& operator[](Camper camper) { return values[static_cast<size_t>(camper)]; }
  const Value& operator[](Camper camper) const { return values[static_cast<size_t>(camper)]; }
  bool operator==(const ByCamper&) const = default;
};

// Free exactly when its strength is 0.
struct Pitch {
  std::optional<Camper> owner;
  int8_t strength = 0;

  bool operator==(const Pitch&) const = default;
};

enum class Ending : uint8_t { AllPitches, Closing };
inline constexpr std::array<std::string_view, 2> endingNames = {"all-pitches", "closing"};

struct Outcome {
  std::optional<Camper> winner;
  Ending by = Ending::AllPitches;

  bool operator==(const Outcome&) const = default;
};

// All that is in plain sight.
struct Site {
  std::array<Pitch, pitchCount> pitches{};  // Row by row.
  ByCamper<Special> specials;
  ByCamper<int> glasses;
  ByCamper<int> turnsToSkip;
  int turn = 1;
  Camper first = Camper::Blue;
  Camper toMove = Camper::Blue;
  std::optional<Outcome> outcome;

  bool operator==(const Site&) const = default;
};

using Hand = std::array<CardId, handSize>;

struct Game {
  Site site;
  ByCamper<Hand> hands;
  Random draws{0};

  bool operator==(const Game& other) const {
    return site == other.site && hands == other.hands && draws.state() == other.draws.state();
  }
};

struct Observation {
  Site site;
  Camper camper = Camper::Blue;
  Hand hand{};

  bool operator==(const Observation&) const = default;
};

struct Setup {
  uint32_t seed = 0;
  Camper first = Camper::Blue;
  ByCamper<Special> specials;
};

// The seed also decides who starts, and both specials.
Setup drawSetup(uint32_t seed);

Game startGame(const Content& content, const Setup& setup);

CardId drawCard(const Content& content, Random& draws);

Observation observe(const Game& game, Camper camper);

// A game in which the other hand, and the draws to come, are dealt by `random`.
Game sampleGame(const Content& content, const Observation& observation, Random& random);

int pitchesOf(const Site& site, Camper camper);

// 1 in the low season. It multiplies attacks.
inline int stakesOf(const Tuning& tuning, int turn) {
  return turn < tuning.highSeasonTurn ? 1 : 2 + (turn - tuning.highSeasonTurn) / tuning.turnsPerStake;
}

// The first turn after this one at which they rise.
inline int nextStakesTurn(const Tuning& tuning, int turn) {
  return tuning.highSeasonTurn + (stakesOf(tuning, turn) - 1) * tuning.turnsPerStake;
}

// Recordings keep it, so its list of fields never changes.
std::string hashOf(const Game& game);

}  // namespace recre::camping
