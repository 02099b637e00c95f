// How a simulated player spends its gold between waves.
#pragma once

#include <map>
#include <vector>

#include "games/gardiens/bots/habits.hpp"
#include "games/gardiens/bots/seat.hpp"

namespace recre::gardiens {

// Damage a second, weighted for what the guardian's abilities add.
double powerOf(const GuardianStats& stats);

class Buyer {
 public:
  Buyer(const Habits& habits, const Game& game);

  void shop(Seat& seat);

 private:
  void planNewPedestals(const Game& game);
  void shopInPlanOrder(Seat& seat);
  void shopByWorth(Seat& seat);
  bool buyBestValue(Seat& seat, const Build* nextBuild);
  double worthOf(const Game& game, PedestalId pedestal, const GuardianStats& stats);
  double pathWithin(const Game& game, PedestalId pedestal, double range);

  Habits::Spending spending_;
  std::vector<GuardianKind> pattern_;
  std::vector<Build> plan_;
  std::vector<bool> isGoodPedestal_;
  std::map<std::pair<PedestalId, double>, double> pathWithinRange_;
};

}  // namespace recre::gardiens
