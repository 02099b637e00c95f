// A game wave by wave, as the balance workshop draws it. Simulated and real games get the same.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <tuple>
#include <vector>

#include "games/gardiens/bots/player.hpp"
#include "games/gardiens/bots/story/flexible_reader.hpp"

namespace recre::gardiens {

// The gold at the next launch is this one's, plus what was earned, less what is then spent.
struct WaveLedger {
  double closestCells = 0;          // From the gate.
  std::optional<double> fallCells;  // From the gate too: where its monsters fell, on average.
  int spent = 0;                    // Since the last launch, less refunds.
  int goldAtLaunch = 0;
  int bounties = 0;
  int bonus = 0;  // With the treasure of a blessing taken after it.
  int harvest = 0;
  double threat = 0;
  DamageTally damage;
  std::vector<GuardianSeen> guardians;     // At its launch,
  std::shared_ptr<const Numbers> numbers;  // with the blessings taken by then.
};

struct Ledger {
  Game end;
  std::vector<WaveLedger> waves;  // All that were launched.
  Departures departures;
  bool isFaithful = true;  // Each wave ended as the recording says.
};

Ledger ledgerOf(PlayerKind player, std::shared_ptr<const Setup> setup, uint32_t seed);

// As `FlexibleReader` plays it.
Ledger ledgerOf(const Recording& recording, std::shared_ptr<const Setup> setup);

// Measures defences on the training ground, and remembers.
class DefenceMeter {
 public:
  // Damage a second, against each kind of monster in proportion to its share of the wave's threat.
  double defenceIn(const Ledger& ledger, size_t wave);

 private:
  std::map<std::tuple<std::shared_ptr<const Numbers>, GuardianKind, int, MonsterKind>, double> known_;
};

}  // namespace recre::gardiens
