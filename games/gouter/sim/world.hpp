// One round, or the warm-up, on one cake. Native only: this is where Box2D runs.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "games/gouter/rules/content.hpp"
#include "games/gouter/rules/event.hpp"
#include "games/gouter/rules/map.hpp"
#include "games/gouter/rules/snapshot.hpp"
#include "games/gouter/rules/tally.hpp"

namespace recre::gouter {

struct RoundOptions {
  uint32_t seed = 1;
  bool isWarmUp = false;  // No clock, cherry or item, and the custard stays low.
  double seconds = 180;
  Tallies tallies{};  // Of the rounds before.
};

// A step appends to these.
struct StepNews {
  std::vector<Edit> edits;  // In the order that they were applied.
  Events events;
  std::vector<double> opMilliseconds;  // Each op, with its flood fill and its colliders.
};

class World {
 public:
  // `content` and `map` must outlive it.
  World(const Content& content, const Map& map, const RoundOptions& options);
  ~World();
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  // At a spawn, or by the spoon once the round is under way. A seat that is taken changes character.
  void enter(Seat seat, Character character);
  void leave(Seat seat);

  // Advances 1/60 s.
  void step(const Inputs& inputs, StepNews& news);

  [[nodiscard]] bool isOver() const;
  [[nodiscard]] const Snapshot& snapshot() const;
  [[nodiscard]] const Terrain& terrain() const;
  [[nodiscard]] const std::map<BlockId, Patch>& blocks() const;
  [[nodiscard]] const Tallies& tallies() const;  // With those of the rounds before.

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace recre::gouter
