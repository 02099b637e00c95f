// recre camping balance: do games of `aggressive` against itself end, briskly and fairly?
#pragma once

#include <string>
#include <vector>

#include "engine/match/report.hpp"
#include "games/camping/service/workbench/workbench.hpp"

namespace recre::camping {

struct BalanceOptions : match::Series {
  BalanceOptions() : Series{.games = 2000} {}

  std::string cardsFile;
  bool json = false;
};

std::vector<match::Target> measureBalance(const Content& content, const match::Series& series);

int runBalance(const Workbench& bench, const BalanceOptions& options);

}  // namespace recre::camping
