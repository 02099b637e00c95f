// "What if?": a real game's decisions, taken again in a game with other numbers or another level.
// With the setup it was played on, it is exactly the real game. Otherwise:
//   - what followed the end of a wave waits for the end of that wave, and the rest shifts with it;
//   - a purchase that lacks gold is set aside for up to a minute, and holds nothing else up;
//   - a blessing that is no longer offered gives way to the first that is;
//   - anything else is done at its moment, or not at all.
// It is a hint and no more: the real player would have seen the difference, and chosen otherwise.
#pragma once

#include <memory>
#include <vector>

#include "games/gardiens/rules/recording.hpp"

namespace recre::gardiens {

// How many decisions could not be taken as they were.
struct Departures {
  int late = 0;      // Purchases made once the gold came.
  int dropped = 0;   // Up to the end of this game: what comes after an earlier defeat is not counted.
  int replaced = 0;  // Blessings chosen for the player.

  bool operator==(const Departures&) const = default;
};

// A job that can be run in slices, like `Playback`.
class FlexibleReader {
 public:
  // `script` must outlive it, and name guardians and blessings by their places in `setup`.
  FlexibleReader(std::shared_ptr<const Setup> setup, const Recording& script);

  [[nodiscard]] const RecordedGame& played() const { return played_; }
  [[nodiscard]] const Departures& departures() const { return departures_; }

  // Takes one decision or plays one step. False at the end: the game is over, or the player left here.
  bool advance(Events& events);

 private:
  struct SetAside {
    Decision purchase;
    PedestalId pedestal{};
    int64_t untilStep = 0;
  };

  [[nodiscard]] const Game& game() const { return played_.game(); }
  [[nodiscard]] int wavesEndedBy(int64_t scriptStep) const;
  [[nodiscard]] bool isDue(int64_t scriptStep) const;
  bool buyWhatWasSetAside(Events& events);
  void take(const TimedDecision& timed, Events& events);
  void trade(const Decision& decision, PedestalId pedestal, Events& events);
  void playStep(Events& events);

  const Recording* script_;
  RecordedGame played_;
  size_t decisionsDone_ = 0;
  int64_t shiftSteps_ = 0;  // This game's clock, less the script's.
  std::vector<SetAside> setAside_;
  Departures departures_;
};

}  // namespace recre::gardiens
