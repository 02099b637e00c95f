// Simulated players. They see what a person sees and act through the same decisions.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <string_view>

#include "games/gardiens/rules/recording.hpp"

namespace recre::gardiens {

enum class PlayerKind {
  Good,
  NoUpgrades,
  Braise,
  Etincelle,
  Prisme,
  BraiseMisplaced,
  Misplaced,
  Grondin,
  Givrine,
  Expert,
};

inline constexpr std::array<std::string_view, 10> playerNames = {
    "good",      "no-upgrades", "braise",  "etincelle", "prisme", "braise-misplaced",
    "misplaced", "grondin",     "givrine", "expert"};

// A player with nothing to buy sits the level out.
bool canPlay(PlayerKind kind, const Setup& setup);

// One player's mind, for one game.
class Player {
 public:
  Player(PlayerKind kind, const Game& game);
  ~Player();

  // Takes the decisions that are due (between waves: buys, then launches), then plays one step.
  // `events` is cleared first.
  void playStep(RecordedGame& game, Events& events);

 private:
  struct Mind;
  std::unique_ptr<Mind> mind_;
};

// A whole game. `watch` sees the game and its events after each step.
RecordedGame playGame(PlayerKind kind, std::shared_ptr<const Setup> setup, uint32_t seed,
                      const std::function<void(const Game&, const Events&)>& watch = {});

}  // namespace recre::gardiens
