#include "games/gouter/bots/route_finder.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace recre::gouter::bots {
namespace {

constexpr int mostEffort = 90000;
constexpr int effortPerCell = 8;
constexpr double arrivalReach = 26;
constexpr double longestFlightSeconds = 3;
// Overrating what is left gives up a little on the best route, for a much shorter search.
constexpr double eagerness = 1.5;

constexpr double drowningHeight = 20;  // Of a body's centre above the custard.
constexpr double waryHeight = 70;
constexpr double threatReach = 110;
constexpr double notchBlows = 4;  // Its two cells, dug at half the usual pace.
constexpr double snagReach = 28;
constexpr double snagSeconds = 2.5;
constexpr double deadEndReach = 120;

}  // namespace

void RouteFinder::begin(const NavGrid& grid, Quest quest) {
  quest_ = std::move(quest);
  visits_.resize(grid.count());
  best_ = grid.indexOf(quest_.start);
  bestWorth_ = std::numeric_limits<double>::lowest();
  visits_[best_] = {.search = ++search_};
  frontier_ = {};
  frontier_.emplace(0, best_);
  spent_ = 0;
}

std::optional<Route> RouteFinder::advance(const NavGrid& grid, int effort) {
  const int pause = spent_ + effort;
  while (!frontier_.empty() && spent_ < mostEffort) {
    if (spent_ >= pause) return std::nullopt;
    const int index = frontier_.top().second;
    frontier_.pop();
    Visit& visit = visits_[index];
    if (visit.isClosed) continue;
    visit.isClosed = true;

    const Cell cell = grid.cellAt(index);
    if (quest_.isFlight && visit.seconds > longestFlightSeconds) break;
    if (!quest_.isFlight && isWithin(centreOf(cell), quest_.goal, arrivalReach))
      return routeTo(grid, index, true);
    const double worth = worthOf(centreOf(cell), visit.seconds);
    const bool isFirm = grid.isOpen(cell) || grid.at(cell).ground != material::empty;
    if (isFirm && worth > bestWorth_) {
      bestWorth_ = worth;
      best_ = index;
    }
    spent_ += expand(grid, cell);
  }
  return routeTo(grid, best_, quest_.isFlight);
}

int RouteFinder::expand(const NavGrid& grid, Cell cell) {
  const Visit& visit = visits_[grid.indexOf(cell)];
  const bool isOpen = grid.isOpen(cell);
  const bool stands = isOpen || visit.from < 0 || grid.at(cell).ground != material::empty;
  // A tunnel that doubled back would eat its own floor.
  const int heading =
      visit.move == Move::Dig || visit.move == Move::Notch ? cell.x - grid.cellAt(visit.from).x : 0;

  int effort = effortPerCell;
  tryDigging(grid, cell, {cell.x, cell.y + 1});
  if (!isOpen && grid.isOpen({cell.x, cell.y + 1}))
    effort += tryLeap(grid, cell, quest_.gait->leaps.front(), 0);
  for (const int side : {-1, 1}) {
    if (side * heading < 0) continue;
    tryDigging(grid, cell, {cell.x + side, cell.y + 1});
    if (!stands) continue;
    tryWalking(grid, cell, side);
    tryDigging(grid, cell, {cell.x + side, cell.y});
    if (!grid.isOpen({cell.x + side, cell.y})) tryDigging(grid, cell, {cell.x + 2 * side, cell.y - 1});
    for (const Leap& leap : quest_.gait->leaps) {
      if (leap.move != Move::Fly || quest_.mayFly) effort += tryLeap(grid, cell, leap, side);
    }
  }
  return effort;
}

void RouteFinder::tryWalking(const NavGrid& grid, Cell cell, int side) {
  for (int dy = -1; dy <= 1; ++dy) {
    const Cell to{cell.x + side, cell.y + dy};
    if (!grid.holds(to) || !grid.isOpen(to) || grid.fallFrom(to) != to) continue;
    offer(grid, cell, to, {}, quest_.gait->walkSeconds[grid.at(to).ground] * (dy == 0 ? 1 : 1.3));
  }
}

void RouteFinder::tryDigging(const NavGrid& grid, Cell cell, Cell to) {
  if (!grid.holds(to) || !grid.isOpen({to.x, -1})) return;
  const Spot& spot = grid.at(to);
  if (spot.hardest == material::empty || spot.hardest == material::plate) return;
  // The grid's body is smaller than the real one, which the plate would stop.
  for (const Cell beside : {Cell{to.x - 1, to.y}, Cell{to.x + 1, to.y}, Cell{to.x, to.y - 1}}) {
    if (grid.holds(beside) && grid.at(beside).hardest == material::plate) return;
  }
  // A thin vein of something hard goes with the rest.
  const double hardShare = std::min(3.0 * spot.samples / samplesPerSpot, 1.0);
  const auto& digSeconds = quest_.gait->digSeconds;
  const double seconds = std::lerp(digSeconds[material::sponge], digSeconds[spot.hardest], hardShare);
  offer(grid, cell, to, {.move = Move::Dig}, seconds * distance(centreOf(cell), centreOf(to)) / cellSide);
}

int RouteFinder::tryLeap(const NavGrid& grid, Cell cell, const Leap& leap, int side) {
  // A drop starts by stepping off an edge, and a jump needs headroom.
  Cell now = leap.rise == 0 ? Cell{cell.x + side, cell.y} : cell;
  if (leap.rise == 0 ? grid.fallFrom(now) == now || (side != 0 && !grid.isOpen(now))
                     : !grid.isOpen({cell.x, cell.y - 1}))
    return 0;

  int effort = 0;
  int covered = 0;
  for (int tick = 0; tick < static_cast<int>(leap.seconds.size()); ++tick, ++effort) {
    if (tick >= leap.rise) {
      const Cell next = grid.fallFrom(now);
      if (next == now) {
        offer(grid, cell, now, {.move = leap.move, .waitSeconds = leap.waitSeconds},
              leap.seconds[tick] + leap.extraSeconds);
        break;
      }
      now = next;
    } else if (grid.isOpen({now.x, now.y - 1})) {
      --now.y;
    } else {
      tick = leap.rise - 1;  // The head has met a ceiling, and the time at the top is lost.
      covered = leap.sideways[tick];
    }
    for (; covered < leap.sideways[tick]; ++covered) {
      if (grid.isOpen({now.x + side, now.y})) now.x += side;
    }
    if (leap.move == Move::Jump && tick == leap.rise - 2) tryNotch(grid, cell, now, side);
  }
  return effort;
}

void RouteFinder::tryNotch(const NavGrid& grid, Cell cell, Cell top, int side) {
  const Cell to{top.x + 2 * side, top.y};
  if (!grid.holds(to) || grid.isOpen({top.x + side, top.y}) || !grid.isOpen({to.x, -1})) return;
  const Spot& spot = grid.at(to);
  if (spot.hardest == material::empty || spot.hardest == material::plate || spot.ground == material::empty)
    return;
  offer(grid, cell, to, {.move = Move::Notch}, notchBlows * quest_.gait->digSeconds[spot.hardest] + 1);
}

void RouteFinder::offer(const NavGrid& grid, Cell from, Cell to, Waypoint how, double seconds) {
  const Vec2 place = centreOf(to);
  if (!grid.holds(to) || (place.y > quest_.custardY - drowningHeight && to.y > from.y)) return;
  Visit& visit = visits_[grid.indexOf(to)];
  const bool isKnown = visit.search == search_;
  if (isKnown && visit.isClosed) return;

  double total = visits_[grid.indexOf(from)].seconds + seconds * (1 + riskAt(place));
  for (const Vec2 snag : quest_.snags) {
    if (isWithin(place, snag, snagReach)) total += snagSeconds;
  }
  if (isKnown && visit.seconds <= total) return;
  visit = {search_, static_cast<float>(total),          grid.indexOf(from), how.move,
           false,   static_cast<float>(how.waitSeconds)};
  const double left = quest_.isFlight ? 0 : eagerness * distance(place, quest_.goal) / quest_.gait->speed;
  frontier_.emplace(static_cast<float>(total + left), grid.indexOf(to));
}

double RouteFinder::riskAt(Vec2 place) const {
  double risk = place.y > quest_.custardY - waryHeight ? 1 : 0;
  for (const Vec2 threat : quest_.threats) {
    if (isWithin(place, threat, threatReach)) risk += 1.5;
  }
  return risk;
}

// In pixels, as a place to end the route.
double RouteFinder::worthOf(Vec2 place, double seconds) const {
  const double dryness = std::min(quest_.custardY - place.y, 2 * waryHeight);
  if (!quest_.isFlight) {
    const bool isTried = std::any_of(quest_.snags.begin(), quest_.snags.end(),
                                     [place](Vec2 snag) { return isWithin(place, snag, deadEndReach); });
    return 2 * dryness - distance(place, quest_.goal) - 12 * seconds - (isTried ? 3 * deadEndReach : 0);
  }
  double room = 600;
  for (const Vec2 threat : quest_.threats) room = std::min(room, distance(place, threat));
  const double constancy = isWithin(place, quest_.goal, 120) ? 50 : 0;
  return room + 3 * dryness - 0.4 * place.y + constancy - 25 * seconds;
}

Route RouteFinder::routeTo(const NavGrid& grid, int index, bool arrives) const {
  Route route{.seconds = visits_[index].seconds, .arrives = arrives};
  for (; index >= 0; index = visits_[index].from)
    route.waypoints.push_back(
        {centreOf(grid.cellAt(index)), visits_[index].move, visits_[index].waitSeconds});
  std::reverse(route.waypoints.begin(), route.waypoints.end());
  return route;
}

}  // namespace recre::gouter::bots
