#pragma once

#include <string>
#include <vector>

#include "games/duel/service/workbench/workbench.hpp"

namespace recre::duel {

struct CheckOptions {
  // A folder, or a file of cards, stands in for the built-in files that it has.
  std::vector<std::string> paths;
  bool json = false;
};

int runCheck(const Workbench& bench, const CheckOptions& options);

struct CardsOptions {
  std::string path;  // Likewise; empty for the built-in data.
  bool json = false;
};

// Prints the text of every sorcerer and card, as the page shows it.
int runCards(const Workbench& bench, const CardsOptions& options);

}  // namespace recre::duel
