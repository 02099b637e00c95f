// What many games have in common, level by level.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "games/gardiens/bots/story/story.hpp"

namespace recre::gardiens {

struct BlessingCount {
  int offered = 0;
  int taken = 0;
};

struct LevelSummary {
  std::string id;
  Text name;
  int games = 0;
  int won = 0;
  int lost = 0;  // The others were left unfinished.
  double medianWaves = 0;
  int mostWaves = 0;
  std::map<int, int> defeatsByWave;
  std::map<std::string, int> guardians;  // Standing at the end, over all the games.
  std::map<std::string, BlessingCount> blessings;
  Deeds deeds;
  std::vector<Dealer> dealers;  // Each game weighs the same: a long one does far more damage.
};

// In the order that the levels first appear. A story that diverged is not the player's game, and is left out.
std::vector<LevelSummary> summarise(const std::vector<const Story*>& stories);

}  // namespace recre::gardiens
