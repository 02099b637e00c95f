// The recordings in the database.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/store/database.hpp"

namespace recre::gardiens::online {

// The values are stored.
enum class Shelf {
  Shared = 0,
  Trial = 1,
  Private = 2,  // Sent only to check a score: nobody may read it.
};

// What a list says of a game.
struct GameSummary {
  std::string id;
  Shelf shelf = Shelf::Shared;
  server::Time received;
  std::string level;
  std::string nickname;  // Its own or else its score's. It may be empty.
  std::string browser;
  int64_t steps = 0;
  int waves = 0;
  int kills = 0;
};

struct StoredGame {
  GameSummary summary;
  std::string text;    // As `writeRecording` gave it.
  std::string digest;  // Changes when an upload replaces it.
};

// Returns its id. An equal upload is kept once. One with the `uploadKey` of an earlier one (empty
// for none) takes its id, and its place too unless a score points to it.
std::string storeGame(server::Database& database, const GameSummary& summary, const std::string& text,
                      const std::string& uploadKey);

std::optional<StoredGame> findGame(server::Database& database, const std::string& id);

bool isUnchanged(server::Database& database, const StoredGame& game);

// Newest first. An empty `level` stands for all.
std::vector<GameSummary> latestGames(server::Database& database, Shelf shelf, const std::string& level,
                                     int count);

// Those that no score points to last a year, or a month when private.
void dropOldGames(server::Database& database, server::Time now);

}  // namespace recre::gardiens::online
