// /api/parties. Each class has its own connection, so it can have its own thread.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "games/gardiens/service/online/archive.hpp"
#include "games/gardiens/service/online/seasons.hpp"
#include "server/api/route.hpp"

namespace recre::gardiens::online {

inline constexpr uint64_t largestUploadBytes = uint64_t{500} * 1024;

class GameUploads {
 public:
  GameUploads(const std::filesystem::path& dataFolder, const std::vector<Scenario>& builtInLevels,
              server::Clock clock);

  server::Answer post(const server::Call& call);
  void tidy();
  // The levels whose games get an outcome, in place of the former ones.
  void know(const std::vector<Scenario>& levels);

 private:
  void addOutcome(GameSummary& summary, const RecordingFile& file) const;

  server::Database database_;
  std::map<std::string, Ground> levels_;  // By id.
  server::Clock clock_;
};

class GameDownloads {
 public:
  explicit GameDownloads(const std::filesystem::path& dataFolder);

  // One game, or a list.
  server::Answer get(const server::Call& call);

 private:
  server::Database database_;
};

}  // namespace recre::gardiens::online
