// All that is in the air: the stagings being performed, their shards, and the dice.
#pragma once

#include <vector>

#include "games/duel/view/show/physics/throws.hpp"
#include "games/duel/view/show/staging/sketch.hpp"

namespace recre::duel::theatre {

class Effects {
 public:
  // Once it has stopped, a die rises to show its face for this long.
  static constexpr float dieShownSeconds = 0.75F;

  explicit Effects(const Repertoire& repertoire) : repertoire_(&repertoire) {}

  void clear();
  void setBoard(const Tableau& tableau) { arena_ = Arena(tableau); }

  // `start` is on the show's clock.
  void perform(Performance performance, double start, const Look& look);
  void roll(Throw thrown, Side side, double start);

  void advance(double now);

  [[nodiscard]] bool isEmpty() const { return running_.empty() && shards_.empty() && dice_.empty(); }
  [[nodiscard]] Sketch sketchAt(double now, const Onlooker& onlooker) const;

 private:
  struct Running {
    Performance performance;
    double start = 0;
    double end = 0;
  };

  struct Shard {
    Body body;
    Bit bit{};
    Color color;
    double birth = 0;
    double death = 0;
  };

  struct Die {
    Throw thrown;
    Side side{};
    double start = 0;
  };

  void scatter(const Performance& performance, const Part& part, const Shards& shards, double start,
               const Look& look);
  void addDie(Sketch& sketch, const Die& die, float age, const Onlooker& onlooker) const;

  const Repertoire* repertoire_;
  Arena arena_;
  std::vector<Running> running_;
  std::vector<Shard> shards_;
  std::vector<Die> dice_;
  double steppedUntil_ = 0;
};

}  // namespace recre::duel::theatre
