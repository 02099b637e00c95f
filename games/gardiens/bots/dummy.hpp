// The training ground: one guardian beside a straight path, and a file of monsters that cannot
// fall. The real rules play it, so flight time, armour, burrowing and dragon fire all count.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/gardiens/rules/game.hpp"

namespace recre::gardiens {

struct DummyResult {
  double damage = 0;           // To each monster, as it goes by.
  double damagePerSecond = 0;  // To the file, while some of it is in range.
  double lifeShare = 0;        // Of an ordinary one's life: at 1, this guardian beats it alone.
  double holdFactor = 1;       // How much longer than usual it stays in range.
};

DummyResult tryAgainstDummies(const Numbers& numbers, GuardianKind guardian, int level, MonsterKind monster);

// What the upgrade to `level` adds per coin, where a new guardian of the same kind adds 1: in gold
// for a harvester, else in life taken from all the monsters that are no boss.
double upgradeReturn(const Numbers& numbers, GuardianKind guardian, int level);

struct DummyRow {
  std::string id;
  int level = 1;
  int price = 0;
  std::optional<double> upgradeReturn;
  std::vector<DummyResult> against;  // By monster kind.
};

std::vector<DummyRow> tryEachLevel(const Numbers& numbers, GuardianKind guardian);

}  // namespace recre::gardiens
