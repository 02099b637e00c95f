// A game as a page plays it: in real time, with what its picture needs besides the state.
#pragma once

#include <optional>
#include <span>

#include "engine/core/step_clock.hpp"
#include "games/gardiens/formats/content.hpp"
#include "games/gardiens/rules/recording.hpp"
#include "games/gardiens/view/style.hpp"

namespace recre::gardiens {

class Session {
 public:
  // `script` holds decisions that are taken by themselves, each at its step.
  Session(Scenario scenario, RecordedGame played, std::vector<TimedDecision> script = {});

  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  [[nodiscard]] const Game& game() const { return played_.game(); }
  [[nodiscard]] const Recording& recording() const { return played_.recording(); }

  // Goes up with each decision, and whenever gold or the phase changes.
  [[nodiscard]] int revision() const { return revision_; }

  [[nodiscard]] std::optional<Refusal> decide(const Decision& decision);
  void retryWave();

  // Real time. At speed 0 the game and its effects wait, and the scenery lives on.
  void advance(double seconds, int speed);

  void glideTo(Ambiance ambiance);

  // The recent events that no earlier call gave. Valid until the session next changes.
  std::span<const RecentEvent> takeUnread();

  // Camera, overlay and motion are the caller's to fill in.
  [[nodiscard]] Frame frame() const;

 private:
  void followScript();
  void playStep();

  Scenario scenario_;
  RecordedGame played_;
  Game previous_;
  std::vector<TimedDecision> script_;
  size_t scriptDone_ = 0;
  StepClock clock_;
  Events events_;
  RecentEvents recent_;
  uint32_t firstUnread_ = 0;
  Daylight daylight_;
  double viewSeconds_ = 0;
  int revision_ = 0;
};

}  // namespace recre::gardiens
