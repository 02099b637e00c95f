// A season is one arena's leaderboard under fixed terms. None is ever erased.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "games/gardiens/service/online/referee.hpp"
#include "server/store/database.hpp"

namespace recre::gardiens::online {

// A second leaderboard on the first arena, which no page shows, for trying a server out.
inline constexpr const char* trialArena = "essai";

struct Season {
  int64_t id = 0;
  std::string arena;
  int number = 0;  // From 1 in each arena.
  server::Time started;
};

// What a season's games are played on.
struct Ground {
  Scenario scenario;
  Terms terms;
};

// By the name of their leaderboard.
using Arenas = std::map<std::string, Scenario>;

// Oldest first; empty for an unknown arena.
std::vector<Season> seasonsOf(server::Database& database, const std::string& arena);

// Read anew from what the season stored, so that it compares with games read by today's formats.
// Empty when this program can no longer read it.
std::optional<Ground> groundOf(server::Database& database, const Season& season);

// Returns its number.
int startSeason(server::Database& database, const std::string& arena, const Scenario& scenario,
                server::Time now);

// Starts one wherever there is none yet, or the terms have changed.
void renewSeasons(server::Database& database, const Arenas& arenas, server::Time now);

}  // namespace recre::gardiens::online
