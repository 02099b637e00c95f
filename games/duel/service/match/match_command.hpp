// recre duel match. Its games are single rounds, between teams dealt at random.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/match/series.hpp"
#include "games/duel/bots/bots.hpp"
#include "games/duel/rules/match.hpp"
#include "games/duel/service/workbench/workbench.hpp"

namespace recre::duel {

struct MatchOptions : match::Series {
  std::array<Bot, 2> players = {Bot::Search, Bot::Greedy};  // By side.
  int sorcerers = Settings{}.sorcerers;
  int boardSize = Settings{}.boardSize;
  int iterations = searchIterations;
  std::string recordFile;
  bool json = false;
};

struct BotRound : match::Result {
  Victory victory = Victory::Life;
  Teams teams;
  std::vector<CardId> played;
};

std::vector<BotRound> playBotRounds(const Content& content, const MatchOptions& options);

// False, once it has said why, when the teams or the board cannot be had.
bool canBeSetUp(const Workbench& bench, const MatchOptions& options);

int runMatch(const Workbench& bench, const MatchOptions& options);

}  // namespace recre::duel
