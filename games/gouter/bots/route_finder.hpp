// Finds the quickest way over and through the cake, a slice at a time.
#pragma once

#include <optional>
#include <queue>
#include <vector>

#include "games/gouter/bots/gait.hpp"
#include "games/gouter/bots/nav_grid.hpp"

namespace recre::gouter::bots {

struct Waypoint {
  Vec2 place{};
  Move move = Move::Walk;  // That leads to it.
  double waitSeconds = 0;  // Of a leap, before steering.
};

struct Route {
  std::vector<Waypoint> waypoints;  // The first is the start.
  double seconds = 0;
  bool arrives = false;  // If not, it ends as near as can be.
};

struct Quest {
  const Gait* gait = nullptr;
  Cell start;
  Vec2 goal{};  // In flight, the last refuge, which is favoured so as not to dither.
  bool isFlight = false;
  std::vector<Vec2> threats;  // To flee.
  std::vector<Vec2> snags;    // Where a move has just failed.
  double custardY = 0;
  bool mayFly = false;
};

class RouteFinder {
 public:
  void begin(const NavGrid& grid, Quest quest);

  // Does about `effort` cells' worth of work. Empty until the search is over.
  std::optional<Route> advance(const NavGrid& grid, int effort);

 private:
  struct Visit {
    uint32_t search = 0;  // The others are stale.
    float seconds = 0;
    int from = -1;
    Move move = Move::Walk;
    bool isClosed = false;
    float waitSeconds = 0;
  };
  using Candidate = std::pair<float, int>;  // The hoped-for total, then the cell's index.

  // Both return the effort spent.
  int expand(const NavGrid& grid, Cell cell);
  int tryLeap(const NavGrid& grid, Cell cell, const Leap& leap, int side);
  void tryWalking(const NavGrid& grid, Cell cell, int side);
  void tryDigging(const NavGrid& grid, Cell cell, Cell to);
  void tryNotch(const NavGrid& grid, Cell cell, Cell top, int side);
  void offer(const NavGrid& grid, Cell from, Cell to, Waypoint how, double seconds);

  [[nodiscard]] double riskAt(Vec2 place) const;
  [[nodiscard]] double worthOf(Vec2 place, double seconds) const;
  [[nodiscard]] Route routeTo(const NavGrid& grid, int index, bool arrives) const;

  Quest quest_;
  std::vector<Visit> visits_;
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> frontier_;
  uint32_t search_ = 0;
  int spent_ = 0;
  int best_ = 0;
  double bestWorth_ = 0;
};

}  // namespace recre::gouter::bots
