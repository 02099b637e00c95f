// The scores in the database: most waves first, then most monsters beaten, then the earliest.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/store/database.hpp"

namespace recre::gardiens::online {

inline constexpr int scoresKept = 200;  // In each season.

struct Score {
  int64_t id = 0;
  int64_t season = 0;  // Its id.
  std::string nickname;
  int waves = 0;
  int kills = 0;
  server::Time ranked;
  std::string game;  // Its recording's id.
  bool isGameShown = true;
};

struct Standing {
  std::optional<int> place;  // From 1; empty past the scores kept.
  int total = 0;
};

// Best first.
std::vector<Score> scoresOf(server::Database& database, int64_t season);

// The score that this fight already has, in any season of the arena.
std::optional<Score> scoreOfFight(server::Database& database, const std::string& arena,
                                  const std::string& fight);

Standing standingOf(server::Database& database, const Score& score);

// Call it within a transaction. The score that falls past the last place is dropped.
Standing addScore(server::Database& database, Score score, const std::string& fight);

// Removes its recording too, unless another score points to it. False when there is no such score.
bool removeScore(server::Database& database, int64_t id);

struct Forgotten {
  int scores = 0;
  int recordings = 0;
};

// Removes the scores of a nickname, however it is capitalised, and takes it off the recordings.
Forgotten forgetNickname(server::Database& database, const std::string& nickname);

}  // namespace recre::gardiens::online
