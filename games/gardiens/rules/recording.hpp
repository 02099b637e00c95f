// Every game is a recording: a setup, a seed and decisions by step. State is never stored, so
// resuming, retrying and seeking all replay a prefix.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/gardiens/rules/decisions.hpp"

namespace recre::gardiens {

// Taken when `Game::steps` was `step`.
struct TimedDecision {
  int64_t step = 0;
  Decision decision;
};

// The game just after the step that ended a wave, held or lost.
struct Checkpoint {
  int64_t step = 0;
  int gold = 0;
  int kills = 0;
  std::string hash;

  bool operator==(const Checkpoint&) const = default;
};

struct Recording {
  uint32_t seed = 0;
  int64_t steps = 0;  // How far the game went.
  std::vector<TimedDecision> decisions;
  std::vector<Checkpoint> checks;
};

// A game that writes its own recording as it is played.
class RecordedGame {
 public:
  RecordedGame(std::shared_ptr<const Setup> setup, uint32_t seed);

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const Recording& recording() const { return recording_; }

  [[nodiscard]] std::optional<Refusal> decide(const Decision& decision, Events& events);
  void step(Events& events);

 private:
  Game game_;
  Recording recording_;
};

struct Replayed {
  RecordedGame played;  // Ready to be played on.
  // The first step at which a decision was refused, a check differed or the game stopped short.
  std::optional<int64_t> divergedAt;
};

// A replay, one move at a time, for those who watch it or cannot wait for its end.
class Playback {
 public:
  // `script` must outlive it.
  Playback(std::shared_ptr<const Setup> setup, const Recording& script);

  [[nodiscard]] const RecordedGame& played() const { return replayed_.played; }

  // Takes one decision or plays one step. False, with nothing done, at the end.
  bool advance(Events& events);

  // Plays what is left, and compares the checks.
  [[nodiscard]] Replayed finish() &&;

 private:
  void divergeAt(int64_t step);

  const Recording* script_;
  size_t decisionsDone_ = 0;
  Replayed replayed_;
};

Replayed replay(std::shared_ptr<const Setup> setup, const Recording& recording);

// The recording up to the moment before its last wave was launched, to try that wave again.
Recording beforeLastWave(const Recording& recording);

}  // namespace recre::gardiens
