// A tiny level for tests of the rules, played through `decide` and `step` with the shipped numbers.
// The path runs along y = 5 from x = 0, so a monster's x is also how far it has travelled.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "games/gardiens/rules/decisions.hpp"

namespace recre::gardiens {

// Places in numbers.json; a test holds them to their ids.
inline constexpr GuardianKind braise{0};
inline constexpr GuardianKind givrine{1};
inline constexpr GuardianKind grondin{2};
inline constexpr GuardianKind etincelle{3};
inline constexpr GuardianKind bourrasque{4};
inline constexpr GuardianKind pepite{5};
inline constexpr GuardianKind prisme{6};
inline constexpr MonsterKind gluant{0};
inline constexpr MonsterKind filou{1};
inline constexpr MonsterKind cuirasse{2};
inline constexpr MonsterKind voltigeur{3};
inline constexpr MonsterKind gigogne{4};
inline constexpr MonsterKind colosse{5};
inline constexpr MonsterKind carapace{6};
inline constexpr MonsterKind taupe{7};
inline constexpr MonsterKind dragon{8};

// One cell below the path, at x = 10, 11 and 12.
inline constexpr PedestalId firstPedestal{0};
inline constexpr PedestalId secondPedestal{1};
inline constexpr PedestalId thirdPedestal{2};

inline constexpr double pathY = 5;
inline constexpr double pathLength = 40;

struct MatchOptions {
  int gold = 10000;
  // By default, one wave that stays open for ten minutes, for the monsters that a test puts down.
  std::vector<Wave> waves = {{{.kind = gluant, .delaySeconds = 600}}};
  bool standing = false;  // Monsters keep their place, so distances stay as the test set them.
  bool arena = false;     // Survival, powers, blessings and the hero.
  uint32_t seed = 1;
  std::function<void(Numbers&, Level&)> tweak;
};

class Match {
 public:
  explicit Match(const MatchOptions& options = {});

  // The test fails if it is refused.
  void play(const Decision& decision);
  std::optional<Refusal> attempt(const Decision& decision);

  // Brings a monster in at `x` with the next step, launching the wave if need be.
  MonsterId put(MonsterKind kind, double x, double strength = 1);

  void steps(int count);
  void seconds(double duration);

  // Steps until one more such event, and returns it. The test fails after a minute without.
  template <typename Happening>
  Happening until() {
    const size_t before = all<Happening>().size();
    stepUntil([&] { return all<Happening>().size() > before; });
    return all<Happening>().at(before);
  }

  // Launches the wave and plays it to its end.
  void playWave();

  template <typename Happening>
  [[nodiscard]] std::vector<Happening> all() const {
    std::vector<Happening> found;
    for (const Event& event : events_) {
      if (const auto* happening = std::get_if<Happening>(&event)) found.push_back(*happening);
    }
    return found;
  }

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] int gold() const { return game_.gold; }
  [[nodiscard]] std::string hash() const { return hashOf(game_); }
  [[nodiscard]] double now() const;  // In seconds.
  [[nodiscard]] const Monster& monster(MonsterId id) const;
  [[nodiscard]] double damageTo(MonsterId id) const { return monster(id).fullLife - monster(id).life; }
  [[nodiscard]] const Guardian& guardian(PedestalId pedestal) const;
  [[nodiscard]] const Hero& hero() const { return game_.hero.value(); }

  // In cells a second, over the next step.
  double speedOf(MonsterId id);

  // Chooses a blessing as if it had been offered.
  void bless(std::string_view id);

 private:
  void stepUntil(const std::function<bool()>& isDone);

  Game game_;
  Events events_;
  uint32_t monstersPut_ = 0;
};

// A timer rounds up to a whole step, and can start a step late.
inline constexpr double twoSteps = 2.01 / 60;
inline constexpr double tiny = 1e-6;

}  // namespace recre::gardiens
