// /api/scores. Each class has its own connection, so it can have its own thread.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "games/gardiens/service/online/archive.hpp"
#include "games/gardiens/service/online/ranking.hpp"
#include "games/gardiens/service/online/seasons.hpp"
#include "server/api/route.hpp"

namespace recre::gardiens::online {

// Answers from memory, which it drops whenever any process has written to the database.
class Leaderboards {
 public:
  explicit Leaderboards(const std::filesystem::path& dataFolder);

  server::Answer get(const server::Call& call);

 private:
  struct Board {
    Season season;
    std::optional<std::vector<std::string>> scores;  // As JSON, once asked for.
  };

  // Null for an unknown arena.
  std::vector<Board>* boardsOf(const std::string& arena);

  server::Database database_;
  int64_t revision_ = 0;
  std::map<std::string, std::vector<Board>> boards_;
};

// Ranks a score once its game, played again, has given the same.
class ScoreDesk {
 public:
  ScoreDesk(const std::filesystem::path& dataFolder, const Arenas& arenas, server::Clock clock);

  server::Answer post(const server::Call& call);

 private:
  const std::optional<Ground>& cachedGround(const Season& season);
  // Of the seasons with these terms, the one under way when the game came in.
  std::optional<Season> seasonOf(const std::vector<Season>& seasons, const Terms& terms,
                                 server::Time received);
  server::Answer rank(const Score& score, const Season& season, const StoredGame& game,
                      const std::string& fight);

  server::Database database_;
  server::Clock clock_;
  std::map<int64_t, std::optional<Ground>> grounds_;  // By season.
};

}  // namespace recre::gardiens::online
