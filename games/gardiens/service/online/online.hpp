// The game's routes, with the threads that they run on.
#pragma once

#include <filesystem>
#include <vector>

#include "games/gardiens/service/online/game_routes.hpp"
#include "games/gardiens/service/online/score_routes.hpp"

namespace recre::gardiens::online {

struct Levels {
  std::vector<Scenario> builtIn;
  Arenas arenas;
};

// With a trial leaderboard on the first arena.
Loaded<Levels> loadLevels(const Content& content, const DataFolder& folder);

// The same, less whatever is broken.
Levels soundLevels(const DataFolder& folder);

struct OnlineOptions {
  std::filesystem::path dataFolder;
  // From one client; 0 sets no limit.
  int scoresPerMinute = 0;
  int recordingsPerMinute = 0;
  server::Clock clock = server::systemTime;
};

class Online {
 public:
  // Throws StoreError.
  Online(const Levels& levels, OnlineOptions options);

  // They last as long as this does.
  std::vector<server::Route> routes();

  // Goes over to other levels. An arena whose terms have changed starts a season. Throws StoreError.
  void follow(const Levels& levels);

 private:
  OnlineOptions options_;
  ScoreDesk desk_;
  Leaderboards leaderboards_;
  GameUploads uploads_;
  GameDownloads downloads_;
  server::Worker deskWorker_;
  server::Worker uploadWorker_;
  server::Worker downloadWorker_;
};

}  // namespace recre::gardiens::online
