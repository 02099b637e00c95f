// recre duel balance: does any start, sorcerer, card or victory stand out?
#pragma once

#include <vector>

#include "engine/match/report.hpp"
#include "games/duel/service/match/match_command.hpp"

namespace recre::duel {

struct BalanceOptions : MatchOptions {
  BalanceOptions() : MatchOptions{{.games = 2000}, {Bot::Greedy, Bot::Greedy}} {}
};

// The start, the length and the victories; then each sorcerer; then each card.
std::vector<match::Target> measureBalance(const Content& content, const MatchOptions& options);

int runBalance(const Workbench& bench, const BalanceOptions& options);

}  // namespace recre::duel
