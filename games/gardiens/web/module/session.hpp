// A game as a page plays it: in real time, with what its picture needs besides the state.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "engine/core/step_clock.hpp"
#include "games/gardiens/formats/content.hpp"
#include "games/gardiens/rules/reel.hpp"
#include "games/gardiens/view/style.hpp"

namespace recre::gardiens {

class Session {
 public:
  Session(Scenario scenario, RecordedGame played);
  // Plays the reel from its start. A decision, or a retry, takes the game over from it.
  Session(Scenario scenario, Reel reel);

  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  [[nodiscard]] const Game& game() const { return played().game(); }
  [[nodiscard]] const Recording& recording() const { return played().recording(); }

  // Goes up with each decision, and whenever gold or the phase changes.
  [[nodiscard]] int revision() const { return revision_; }

  [[nodiscard]] std::optional<Refusal> decide(const Decision& decision);
  void retryWave();

  // Null unless one is being watched.
  [[nodiscard]] Reel* reel() { return screening_ ? &screening_->reel : nullptr; }
  [[nodiscard]] bool hasReelEnded() const { return screening_ && screening_->hasEnded; }
  // `moment` comes from `reel()`.
  void jumpTo(Playback moment);

  // Real time. At speed 0 the game and its effects wait, and the scenery lives on.
  void advance(double seconds, int speed);

  void glideTo(Ambiance ambiance);

  enum class Reader { News, Sound };

  // The recent events that no earlier call gave this reader. Valid until the session next changes.
  std::span<const RecentEvent> takeUnread(Reader reader);

  // Camera, overlay and motion are the caller's to fill in.
  [[nodiscard]] Frame frame() const;

 private:
  struct Screening {
    Reel reel;
    Playback playback;
    int stepsWaited = 0;
    bool hasEnded = false;
  };

  [[nodiscard]] const RecordedGame& played() const {
    return screening_ ? screening_->playback.played() : played_;
  }
  void takeOver();
  void forgetWhatWasSeen();
  void playStep();
  void followReel(Screening& screening);

  Scenario scenario_;
  RecordedGame played_;
  Game previous_;
  std::optional<Screening> screening_;
  StepClock clock_;
  Events events_;
  RecentEvents recent_;
  std::array<uint32_t, 2> firstUnread_{};  // By reader.
  Daylight daylight_;
  double viewSeconds_ = 0;
  int revision_ = 0;
};

}  // namespace recre::gardiens
